/* What the user asked for, and the library's options that follow from it. */
#ifndef CLI_SETTINGS_H
#define CLI_SETTINGS_H

#include "api/vuec.h"
#include "cli/terminal.h"

/* The first four are in the order of the choices of --as. */
typedef enum {
    KIND_TEMPLATE,
    KIND_COMPONENT,
    KIND_SCRIPT,
    KIND_PAGE,
    KIND_MARKUP, /* a template or a page: its text decides */
    KIND_OTHER,
} InputKind;

typedef enum { COMMAND_COMPILE, COMMAND_HELP, COMMAND_VERSION, COMMAND_LIST_CODES } Command;

typedef struct {
    Command command;
    Strings inputs, excluded, pages;
    Strings option_names, option_values; /* pairs, in the order given */
    Strings bindings;                    /* NAME:TYPE, or NAME:props-aliased:PROP */
    const char *out_dir;
    InputKind named_kind; /* KIND_OTHER unless --as was given */
    unsigned jobs;        /* zero for one on each core */
    ColorChoice color;
    bool check, watch, copy, json, quiet;
    bool source_map, emits_tree; /* the options that change which files are written */
} Settings;

/* The last value given for one of the library's options, or null. */
const char *settings_option(const Settings *settings, const char *name);
bool settings_option_is(const Settings *settings, const char *name, const char *value);

/* False if the binding is malformed or has no known type. */
bool settings_apply_binding(vuec_options *options, const char *binding);

/* A render module has defaults of its own. A script follows the runtime compiler's instead. */
vuec_options *settings_new_options(const Settings *settings, bool for_render_module);

/* False for a bad value. */
bool settings_set(vuec_options *options, const char *name, const char *value);

void settings_free(Settings *settings);

#endif
