/* The compiler options that Vue would have compiled a component's template with. */
#ifndef TRANSFORM_MODULE_SETTINGS_H
#define TRANSFORM_MODULE_SETTINGS_H

#include "transform/module/script.h"

typedef struct {
    Options options;
    Slice dynamic_option; /* the name of one that is only known at run time, if any */
} Settings;

typedef struct {
    const JsNode *property; /* null if the option is not found */
    bool has_source;        /* the search went through a spread or a base */
    bool has_unseen_source; /* one that this script does not define */
} OptionSearch;

/* Looks in the object, in what it spreads and, for Vue 2, in what it inherits from. */
OptionSearch settings_find_option(Script *script, const JsNode *object, const char *name);

/* The runtime's defaults, with the application-wide options that vuec was given. */
Settings settings_of_application(const Options *options);

/* Takes in `app.config.compilerOptions.name = value` and its like. Returns whether that differs
 * from what vuec was given. */
bool settings_set_for_application(Script *script, Settings *settings, Slice name,
                                  const JsNode *value);

/* `object` may be null, for a component that this script does not define. */
Settings settings_of_component(Script *script, const Settings *application, const JsNode *object);

#endif
