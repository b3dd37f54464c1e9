/* Reads the command line into settings, and explains wrong use. */
#include "cli/arguments.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "cli/files.h"
#include "cli/flags.h"
#include "cli/report.h"
#include "cli/suggestion.h"

/* What getopt_long returns: these, a flag's letter, or FIRST_LONG and up for `names`. */
enum { OPERAND = 1, MISSING_VALUE = ':', FIRST_LONG = 256 };

typedef struct {
    Settings *settings;
    Flags flags;
    Strings names; /* two for each flag: its name, and its `no-` name or an empty one */
    Text fault, hint;
} Reader;

/* Notes the wrong use, in which `%s` stands for the subject, and returns false. */
static bool refuse(Reader *reader, const char *fault, const char *subject, const char *hint)
{
    text_printf(&reader->fault, fault, subject);
    text_add(&reader->hint, hint);
    return false;
}

static bool refuse_flag(Reader *reader, const char *typed)
{
    char *flag = string_copy(typed, strcspn(typed, "="));
    const char *meant = suggestion_find(flag, &reader->names);
    if (meant && *meant)
        text_printf(&reader->hint, "did you mean `--%s`? ", meant);
    refuse(reader, "there is no flag `%s`", flag, "`vuec --help` lists the flags");
    free(flag);
    return false;
}

static bool read_choice(Reader *reader, const Flag *flag, const char *value, size_t *choice)
{
    Strings choices = strings_split(flag->value ? flag->value : "false|true", "|");
    for (*choice = 0; *choice < choices.count && strcmp(choices.items[*choice], value) != 0;)
        ++*choice;
    bool is_known = *choice < choices.count;
    if (!is_known) {
        const char *meant = suggestion_find(value, &choices);
        text_printf(&reader->fault, "`--%s` cannot be `%s`", flag->name, value);
        if (meant)
            text_printf(&reader->hint, "did you mean `%s`? ", meant);
        for (size_t index = 0; index < choices.count; index++)
            text_printf(&reader->hint, "%s%s", index ? ", " : "its values are ",
                        choices.items[index]);
    }
    strings_free(&choices);
    return is_known;
}

static bool read_jobs(Reader *reader, const char *value)
{
    char *end;
    long count = strtol(value, &end, 10);
    if (*end || count < 1)
        return refuse(reader, "`%s` is not a number of threads", value, "give 1 or more");
    reader->settings->jobs = count < UINT16_MAX ? (unsigned)count : UINT16_MAX;
    return true;
}

static bool read_binding(Reader *reader, const char *binding)
{
    vuec_options *trial = required(vuec_options_new());
    bool is_valid = settings_apply_binding(trial, binding);
    vuec_options_free(trial);
    strings_add(&reader->settings->bindings, binding);
    return is_valid || refuse(reader, "`%s` is not a binding", binding,
                              "write NAME:TYPE with one of Vue's binding types, such as setup-ref, "
                              "setup-const, props or data; or NAME:props-aliased:PROP");
}

static bool read_option(Reader *reader, const Flag *flag, const char *value)
{
    if (!string_is_utf8(value))
        return refuse(reader, "the value of `--%s` is not UTF-8", flag->name,
                      "set the terminal's encoding to UTF-8");
    strings_add(&reader->settings->option_names, flag->option);
    strings_add(&reader->settings->option_values, value);
    return true;
}

/* A switch comes with the value "true" or "false". */
static bool read_value(Reader *reader, const Flag *flag, const char *value)
{
    Settings *settings = reader->settings;
    size_t choice = 0;
    if ((!flag->value || strchr(flag->value, '|')) && !read_choice(reader, flag, value, &choice))
        return false;

    bool *const switches[] = {
        [FLAG_CHECK] = &settings->check, [FLAG_WATCH] = &settings->watch,
        [FLAG_COPY] = &settings->copy,   [FLAG_JSON] = &settings->json,
        [FLAG_QUIET] = &settings->quiet,
    };
    switch (flag->action) {
    case FLAG_OPTION:
        return read_option(reader, flag, value);
    case FLAG_JOBS:
        return read_jobs(reader, value);
    case FLAG_BIND:
        return read_binding(reader, value);
    case FLAG_OUT_DIR:
        settings->out_dir = value;
        break;
    case FLAG_AS:
        settings->named_kind = (InputKind)choice;
        break;
    case FLAG_COLOR:
        settings->color = (ColorChoice)choice;
        break;
    case FLAG_EXCLUDE:
        strings_add(&settings->excluded, value);
        break;
    case FLAG_PAGE:
        strings_add(&settings->pages, value);
        break;
    case FLAG_LIST_CODES:
        settings->command = COMMAND_LIST_CODES;
        break;
    case FLAG_HELP:
        settings->command = COMMAND_HELP;
        break;
    case FLAG_VERSION:
        settings->command = COMMAND_VERSION;
        break;
    default:
        *switches[flag->action] = choice;
    }
    return true;
}

static bool read_flag(Reader *reader, const Flag *flag, const char *value)
{
    if (!flag->is_list)
        return read_value(reader, flag, value ? value : "true");
    Strings items = strings_split(value, ", ");
    bool is_valid = items.count > 0 || refuse(reader, "`--%s` needs a value", flag->name,
                                              "separate the items with commas");
    for (size_t index = 0; is_valid && index < items.count; index++)
        is_valid = read_value(reader, flag, items.items[index]);
    strings_free(&items);
    return is_valid;
}

static bool read_long_flag(Reader *reader, size_t index, const char *typed)
{
    /* getopt_long takes abbreviations, which a later flag could make ambiguous. */
    if (strcspn(typed + 2, "=") != strlen(reader->names.items[index]))
        return refuse_flag(reader, typed);
    return read_flag(reader, &reader->flags.items[index / 2], index % 2 ? "false" : optarg);
}

static bool read_argument(Reader *reader, int found, const char *typed)
{
    if (found == OPERAND) {
        strings_add(&reader->settings->inputs, optarg);
        return true;
    }
    if (found == MISSING_VALUE)
        return refuse(reader, "`%s` needs a value", typed, "`vuec --help` shows what it takes");
    if (found >= FIRST_LONG)
        return read_long_flag(reader, (size_t)(found - FIRST_LONG), typed);
    for (size_t index = 0; index < reader->flags.count; index++) {
        if (reader->flags.items[index].letter == found)
            return read_flag(reader, &reader->flags.items[index], optarg);
    }
    return refuse_flag(reader, typed);
}

/* Fills in `names`, and gives the flags in the form that getopt_long takes. */
static struct option *describe_flags(Reader *reader, Text *letters)
{
    struct option *table = required(calloc(2 * reader->flags.count + 1, sizeof *table));
    struct option *row = table;
    Strings *names = &reader->names;
    text_add(letters, "-:");
    for (size_t index = 0; index < reader->flags.count; index++) {
        const Flag *flag = &reader->flags.items[index];
        int number = FIRST_LONG + (int)names->count;
        char negation[sizeof "no-" + FLAG_NAME_BYTES] = "no-";
        bool is_negatable = !flag->value && flag->action == FLAG_OPTION;
        memcpy(negation + strlen(negation), flag->name, FLAG_NAME_BYTES);
        strings_add(names, flag->name);
        strings_add(names, is_negatable ? negation : "");

        int takes = flag->value ? required_argument : optional_argument;
        *row++ = (struct option){names->items[2 * index], takes, NULL, number};
        if (is_negatable)
            *row++ = (struct option){names->items[2 * index + 1], no_argument, NULL, number + 1};
        if (flag->letter)
            text_add_bytes(letters, (char[]){flag->letter, ':'}, flag->value ? 2 : 1);
    }
    return table;
}

static bool read_all(Reader *reader, int count, char **arguments)
{
    Text letters = {0};
    struct option *table = describe_flags(reader, &letters);
    bool is_valid = true;
    opterr = 0;
    while (is_valid && optind < count) {
        const char *typed = arguments[optind];
        int found = getopt_long(count, arguments, letters.bytes, table, NULL);
        if (found == -1)
            break;
        is_valid = read_argument(reader, found, typed);
    }
    for (int index = optind; index < count; index++)
        strings_add(&reader->settings->inputs, arguments[index]);
    free(table);
    text_free(&letters);
    return is_valid;
}

static bool check_combination(Reader *reader)
{
    const Settings *settings = reader->settings;
    const Strings *inputs = &settings->inputs;
    const char *nowhere = "name an output folder with `-o DIR`, or pass `--check` to write nothing";
    size_t delimiters = strings_count(&settings->option_names, "delimiters");
    if (inputs->count == 0)
        return refuse(reader, "there is no %s", "input", "try `vuec -o out src`, or `vuec --help`");
    if (strings_count(inputs, "") || (settings->out_dir && !*settings->out_dir))
        return refuse(reader, "a %s is empty", "path", "write `.` for the current folder");
    if (delimiters != 0 && delimiters != 2)
        return refuse(reader, "`%s` needs an opening and a closing delimiter", "--delimiters",
                      "write them as in --delimiters '[[,]]'");
    if (settings->watch && strings_count(inputs, "-"))
        return refuse(reader, "`%s` cannot watch standard input", "--watch", "name a file");
    if (settings->out_dir || settings->check)
        return true;
    if (inputs->count > 1)
        return refuse(reader, "several inputs cannot all go to %s", "standard output", nowhere);
    if (strcmp(inputs->items[0], "-") != 0 && file_is_folder(inputs->items[0]))
        return refuse(reader, "the folder `%s` cannot go to standard output", inputs->items[0],
                      nowhere);
    return true;
}

bool arguments_read(Settings *settings, int count, char **arguments)
{
    *settings = (Settings){.named_kind = KIND_OTHER};
    Reader reader = {.settings = settings, .flags = flags_list()};
    bool is_valid = read_all(&reader, count, arguments) &&
                    (settings->command != COMMAND_COMPILE || check_combination(&reader));
    settings->emits_tree =
        settings_option(settings, "emit") && !settings_option_is(settings, "emit", "code");
    settings->source_map =
        settings_option_is(settings, "sourceMap", "true") && !settings->emits_tree;
    if (!is_valid)
        report_wrong_use(settings, reader.fault.bytes, reader.hint.bytes);

    free(reader.flags.items);
    strings_free(&reader.names);
    text_free(&reader.fault);
    text_free(&reader.hint);
    return is_valid;
}
