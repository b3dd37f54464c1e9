#include "cli/help.h"

#include <stdlib.h>
#include <string.h>

#include "cli/flags.h"
#include "cli/report.h"

enum { HELP_COLUMN = 29, LAST_COLUMN = 80, GAP = 2 };

static const char INTRODUCTION[] =
    "Compiles Vue 2 and Vue 3 templates to render functions.\n"
    "\n"
    "Usage: vuec [options] INPUT...\n"
    "\n"
    "An input is a file, a folder, or - for standard input.\n"
    "  Card.html, Card.vue        become the module Card.render.js\n"
    "  app.js, app.ts, a page     keep their names, with their templates precompiled\n"
    "\n"
    "Examples:\n"
    "  vuec -o out src            compile a folder\n"
    "  vuec --target vue3 a.html  print one module\n"
    "  vuec --check src           only look for errors\n"
    "\n"
    "Options:\n";

static const char ENDING[] =
    "\n"
    "Turn a switch off with --no-, as in --no-hoist-static.\n"
    "Exit status: 0 done, 1 errors in the input, 2 wrong use or an I/O failure.\n";

static void add_wrapped(Text *text, size_t column, const char *help)
{
    for (const char *word = help; *word;) {
        size_t length = strcspn(word, " ");
        if (word == help ? column + GAP > HELP_COLUMN : column + 1 + length > LAST_COLUMN) {
            text_add_byte(text, '\n');
            column = 0;
        }
        size_t blanks = column < HELP_COLUMN ? HELP_COLUMN - column : 1;
        text_repeat(text, ' ', blanks);
        text_add_bytes(text, word, length);
        column += blanks + length;
        word += length + strspn(word + length, " ");
    }
    text_add_byte(text, '\n');
}

static void add_flag(Text *text, const Flag *flag)
{
    size_t start = text->length;
    text_add(text, "  ");
    if (flag->letter)
        text_printf(text, "-%c, ", flag->letter);
    text_printf(text, "--%s", flag->name);
    if (flag->value)
        text_printf(text, " %s", flag->value);
    add_wrapped(text, text->length - start, flag->help);
}

void help_add(Text *text)
{
    Flags flags = flags_list();
    text_add(text, INTRODUCTION);
    for (size_t index = 0; index < flags.count; index++) {
        if (index == flags.main_count)
            text_add(text, "\nCompiler options:\n");
        add_flag(text, &flags.items[index]);
    }
    text_add(text, ENDING);
    free(flags.items);
}

static void add_code(Text *text, const vuec_diagnostic_kind *kind)
{
    text_printf(text, "%s\t%s\t", kind->code, kind->is_error ? "error" : "warning");
    if (kind->number >= 0)
        text_printf(text, "%d", kind->number);
    text_printf(text, "\t%s\t%s\n", kind->message, kind->hint);
}

void help_add_codes(Text *text)
{
    vuec_diagnostic_kind kind;
    for (size_t index = 0; vuec_diagnostic_kind_at(index, &kind); index++)
        add_code(text, &kind);
    for (int problem = PROBLEM_NONE + 1; problem < PROBLEM_COUNT; problem++)
        add_code(text, problem_kind((Problem)problem));
}
