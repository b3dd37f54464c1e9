#include "cli/settings.h"

#include <string.h>

const char *settings_option(const Settings *settings, const char *name)
{
    for (size_t index = settings->option_names.count; index-- > 0;) {
        if (strcmp(settings->option_names.items[index], name) == 0)
            return settings->option_values.items[index];
    }
    return NULL;
}

bool settings_option_is(const Settings *settings, const char *name, const char *value)
{
    const char *given = settings_option(settings, name);
    return given && strcmp(given, value) == 0;
}

static bool succeeded(vuec_set_status status)
{
    if (status == VUEC_NO_MEMORY)
        end_without_memory();
    return status == VUEC_SET;
}

bool settings_set(vuec_options *options, const char *name, const char *value)
{
    return succeeded(vuec_options_set(options, name, value));
}

bool settings_apply_binding(vuec_options *options, const char *binding)
{
    Strings parts = strings_split(binding, ":=");
    char **part = parts.items;
    bool is_alias = parts.count == 3 && strcmp(part[1], "props-aliased") == 0;
    bool is_valid = (parts.count == 2 || is_alias) &&
                    succeeded(vuec_options_bind(options, part[0], part[1])) &&
                    (!is_alias || succeeded(vuec_options_alias(options, part[0], part[2])));
    strings_free(&parts);
    return is_valid;
}

static void set_module_defaults(const Settings *settings, vuec_options *options)
{
    settings_set(options, "format", "esm");
    settings_set(options, "hoistStatic", "true");
    if (!settings_option_is(settings, "format", "function"))
        settings_set(options, "prefixIdentifiers", "true");
}

vuec_options *settings_new_options(const Settings *settings, bool for_render_module)
{
    vuec_options *options = required(vuec_options_new());
    if (for_render_module)
        set_module_defaults(settings, options);
    for (size_t index = 0; index < settings->option_names.count; index++)
        settings_set(options, settings->option_names.items[index],
                     settings->option_values.items[index]);
    for (size_t index = 0; index < settings->bindings.count; index++)
        settings_apply_binding(options, settings->bindings.items[index]);
    return options;
}

void settings_free(Settings *settings)
{
    strings_free(&settings->inputs);
    strings_free(&settings->excluded);
    strings_free(&settings->pages);
    strings_free(&settings->option_names);
    strings_free(&settings->option_values);
    strings_free(&settings->bindings);
}
