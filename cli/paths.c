#include "cli/paths.h"

#include <string.h>

void path_add(Text *path, const char *name)
{
    if (path->length > 0 && path->bytes[path->length - 1] != '/' && *name)
        text_add_byte(path, '/');
    text_add(path, name);
}

const char *path_plain(const char *path)
{
    return string_starts_with(path, "./") && path[2] && path[2] != '/' ? path + 2 : path;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path)
{
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

bool path_to_parent(Text *path)
{
    if (path->length <= 1)
        return false;
    size_t slash = (size_t)(path_name(path->bytes) - path->bytes) - 1;
    text_cut(path, slash > 0 ? slash : 1);
    return true;
}

static void follow(Text *place, const char *path)
{
    while (*path) {
        size_t length = strcspn(path, "/");
        if (length == 2 && path[0] == '.' && path[1] == '.') {
            path_to_parent(place);
        } else if (length > 1 || (length == 1 && path[0] != '.')) {
            if (place->length > 1)
                text_add_byte(place, '/');
            text_add_bytes(place, path, length);
        }
        path += length + (path[length] == '/');
    }
}

Text path_absolute(const char *working_folder, const char *path)
{
    Text place = {0};
    text_add_byte(&place, '/');
    if (path[0] != '/')
        follow(&place, working_folder);
    follow(&place, path);
    return place;
}

const char *path_below(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    if (strncmp(folder, path, length) != 0)
        return NULL;
    if (length == 1 || path[length] == '\0')
        return path + length;
    return path[length] == '/' ? path + length + 1 : NULL;
}

void path_add_relative(Text *text, const char *folder, const char *path)
{
    Text shared = path_absolute("/", folder);
    while (!path_below(shared.bytes, path) && path_to_parent(&shared))
        text_add(text, "../");
    text_add(text, path_below(shared.bytes, path));
    text_free(&shared);
}

static bool glob_matches(const char *path, const char *pattern)
{
    for (; *pattern != '*'; path++, pattern++) {
        if (*pattern == '\0' || *path == '\0')
            return *path == '\0' && (*pattern == '\0' || strcmp(pattern, "/") == 0);
        if (*pattern != *path && (*pattern != '?' || *path == '/'))
            return false;
    }

    size_t stars = strspn(pattern, "*");
    const char *rest = pattern + stars;
    if (stars > 1 && *rest == '/' && glob_matches(path, rest + 1))
        return true;
    for (; !glob_matches(path, rest); path++) {
        if (*path == '\0' || (*path == '/' && stars == 1))
            return false;
    }
    return true;
}

bool path_matches(const char *path, const char *pattern)
{
    const char *slash = strchr(pattern, '/');
    if (!slash || slash[1] == '\0')
        return glob_matches(path_name(path), pattern);
    return glob_matches(path, path_plain(pattern));
}
