#include "cli/flags.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "api/vuec.h"

static const Flag MAIN_FLAGS[] = {
    {"out-dir", 'o', "DIR", FLAG_OUT_DIR, NULL, "Mirror the inputs' tree in this folder"},
    {"target", 0, "vue2|vue3", FLAG_OPTION, "target",
     "The Vue version (default: the Vue in the nearest node_modules, else vue2)"},
    {"format", 0, "esm|cjs|script|function|sfc", FLAG_OPTION, "format",
     "The form of the code (default: esm; a script stays what it is)"},
    {"ssr", 0, NULL, FLAG_OPTION, "ssr", "Generate code for server rendering"},
    {"dev", 0, NULL, FLAG_OPTION, "dev", "Generate the development flavour"},
    {"source-map", 0, NULL, FLAG_OPTION, "sourceMap", "Write a source map for each output"},
    {"check", 0, NULL, FLAG_CHECK, NULL, "Report problems and write nothing"},
    {"watch", 'w', NULL, FLAG_WATCH, NULL, "Keep running, and compile what changes"},
    {"strict", 0, NULL, FLAG_OPTION, "strict",
     "Fail when a script's template has to be left for the runtime compiler"},
    {"page", 0, "FILE", FLAG_PAGE, NULL, "Another page whose x-templates the scripts use"},
    {"copy", 0, NULL, FLAG_COPY, NULL, "Copy the folders' other files too"},
    {"exclude", 0, "PATTERN", FLAG_EXCLUDE, NULL, "Skip what matches, as in '*.spec.js' or vendor"},
    {"as", 0, "template|component|script|page", FLAG_AS, NULL,
     "What the named files hold (default: by their names)"},
    {"bind", 0, "NAME:TYPE", FLAG_BIND, NULL,
     "Declare a name from the component's script, as in count:setup-ref", true},
    {"emit", 0, "code|ast|optimized-ast", FLAG_OPTION, "emit",
     "Write the tree after parsing or optimising as JSON, instead of code"},
    {"jobs", 'j', "N", FLAG_JOBS, NULL, "The number of threads (default: one for each core)"},
    {"json", 0, NULL, FLAG_JSON, NULL, "Print the report as JSON on standard output"},
    {"quiet", 'q', NULL, FLAG_QUIET, NULL, "Show errors only"},
    {"color", 0, "auto|always|never", FLAG_COLOR, NULL, "When to use colour"},
    {"list-codes", 0, NULL, FLAG_LIST_CODES, NULL, "List every diagnostic's code and meaning"},
    {"help", 'h', NULL, FLAG_HELP, NULL, "Show the help"},
    {"version", 'V', NULL, FLAG_VERSION, NULL, "Show the version"},
};

/* These serve host programs, which split .vue files and read or decode text for themselves. */
static const char *const HOST_OPTIONS[] = {
    "pageText", "markup", "allowSurrogates", "pad", "deindent", "keepEmpty", "range"};

static bool needs_flag(const char *option)
{
    for (size_t index = 0; index < COUNT_OF(MAIN_FLAGS); index++) {
        if (MAIN_FLAGS[index].option && strcmp(MAIN_FLAGS[index].option, option) == 0)
            return false;
    }
    for (size_t index = 0; index < COUNT_OF(HOST_OPTIONS); index++) {
        if (strcmp(HOST_OPTIONS[index], option) == 0)
            return false;
    }
    return true;
}

/* `hoistStatic` gives `hoist-static`, `isTS` gives `is-ts`, and TypeScript is one word. */
static void name_flag(Flag *flag, const char *option)
{
    size_t length = 0;
    for (const char *letter = option; *letter && length + 2 < FLAG_NAME_BYTES; letter++) {
        bool starts_word = isupper(*letter) && letter > option && !isupper(letter[-1]);
        if (starts_word &&
            !(string_starts_with(letter, "Script") && string_ends_with(flag->name, "type")))
            flag->name[length++] = '-';
        flag->name[length++] = (char)tolower(*letter);
    }
}

static Flag flag_for(const vuec_option_info *option)
{
    const char *const values[] = {
        [VUEC_OPTION_FLAG] = NULL,
        [VUEC_OPTION_CHOICE] = option->choices,
        [VUEC_OPTION_TEXT] = "TEXT",
        [VUEC_OPTION_LIST] = "A,B",
    };
    Flag flag = {.value = values[option->kind],
                 .action = FLAG_OPTION,
                 .option = option->name,
                 .help = option->help,
                 .is_list = option->kind == VUEC_OPTION_LIST};
    name_flag(&flag, option->name);
    return flag;
}

Flags flags_list(void)
{
    size_t option_count;
    const vuec_option_info *options = vuec_option_list(&option_count);
    Flags flags = {.count = COUNT_OF(MAIN_FLAGS), .main_count = COUNT_OF(MAIN_FLAGS)};
    flags.items = required(calloc(flags.count + option_count, sizeof(Flag)));
    memcpy(flags.items, MAIN_FLAGS, sizeof MAIN_FLAGS);
    for (size_t index = 0; index < option_count; index++) {
        if (needs_flag(options[index].name))
            flags.items[flags.count++] = flag_for(&options[index]);
    }
    return flags;
}
