#include "cli/target.h"

#include <string.h>

#include "cli/files.h"
#include "cli/paths.h"

enum { MANIFEST_BYTES = 1 << 20 };

const char *target_name(Target target)
{
    return target == TARGET_VUE3 ? "vue3" : "vue2";
}

/* Vue's package.json has no other key of this name. */
static Target target_of_manifest(const char *manifest)
{
    const char *key = strstr(manifest, "\"version\"");
    if (!key)
        return TARGET_UNKNOWN;
    const char *value = key + strlen("\"version\"");
    value += strspn(value, ": \t\r\n\"");
    return string_starts_with(value, "2.")   ? TARGET_VUE2
           : string_starts_with(value, "3.") ? TARGET_VUE3
                                             : TARGET_UNKNOWN;
}

Target target_installed_in(const char *folder)
{
    Text path = {0}, manifest = {0};
    text_add(&path, folder);
    path_add(&path, "node_modules/vue/package.json");
    Target target = TARGET_UNKNOWN;
    if (file_read(path.bytes, &manifest, MANIFEST_BYTES) == 0)
        target = target_of_manifest(manifest.bytes);
    text_free(&path);
    text_free(&manifest);
    return target;
}

Target target_nearest(const char *folder)
{
    Text place = {0};
    text_add(&place, folder);
    Target target = target_installed_in(place.bytes);
    while (target == TARGET_UNKNOWN && path_to_parent(&place))
        target = target_installed_in(place.bytes);
    text_free(&place);
    return target;
}
