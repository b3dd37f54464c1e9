#include "cli/report.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/code_frame.h"
#include "cli/files.h"
#include "cli/json.h"

/* A diagnostic about a whole file has the line zero. */
static bool is_located(const vuec_diagnostic *diagnostic)
{
    return diagnostic->start.line > 0;
}

static const char *severity(const vuec_diagnostic *diagnostic)
{
    return diagnostic->is_error ? "error" : "warning";
}

static void add_json_position(Text *text, const char *name, vuec_position position)
{
    text_printf(text, ",\"%s\":{\"line\":%u,\"column\":%u}", name, (unsigned)position.line,
                (unsigned)position.column);
}

static void add_json(Text *text, const char *path, const vuec_diagnostic *diagnostic)
{
    text_add(text, ",{\"file\":");
    json_quote(text, path);
    text_printf(text, ",\"severity\":\"%s\",\"code\":\"%s\"", severity(diagnostic),
                diagnostic->code);
    if (diagnostic->number >= 0)
        text_printf(text, ",\"number\":%d", diagnostic->number);
    text_add(text, ",\"message\":");
    json_quote_bytes(text, diagnostic->message.bytes, diagnostic->message.length);
    text_add(text, ",\"hint\":");
    json_quote(text, diagnostic->hint);
    if (is_located(diagnostic)) {
        add_json_position(text, "start", diagnostic->start);
        add_json_position(text, "end", diagnostic->end);
    }
    text_add_byte(text, '}');
}

static void add_heading(Text *text, const Palette *palette, const vuec_diagnostic *diagnostic)
{
    text_printf(text, "%s%s[%s]%s%s: ", diagnostic->is_error ? palette->error : palette->warning,
                severity(diagnostic), diagnostic->code, palette->plain, palette->strong);
    terminal_add(text, diagnostic->message.bytes, diagnostic->message.length);
    text_printf(text, "%s\n", palette->plain);
}

static void add_hint(Text *text, const Palette *palette, int margin, const char *hint)
{
    text_printf(text, "%*s %s=%s %shint%s: ", margin, "", palette->margin, palette->plain,
                palette->strong, palette->plain);
    terminal_add_string(text, hint);
    text_add_byte(text, '\n');
}

static void add_text(Text *text, const Palette *palette, const char *path, vuec_text source,
                     const vuec_diagnostic *diagnostic)
{
    int margin = code_frame_margin(diagnostic);
    add_heading(text, palette, diagnostic);
    text_printf(text, "%*s%s-->%s ", margin, "", palette->margin, palette->plain);
    terminal_add_string(text, path);
    if (is_located(diagnostic))
        text_printf(text, ":%u:%u", (unsigned)diagnostic->start.line,
                    (unsigned)diagnostic->start.column);
    text_add_byte(text, '\n');
    if (is_located(diagnostic) && source.length > 0)
        code_frame_add(text, palette, source, diagnostic);
    add_hint(text, palette, margin, diagnostic->hint);
    text_add_byte(text, '\n');
}

static void add(Report *report, const char *path, vuec_text source,
                const vuec_diagnostic *diagnostic)
{
    ++*(diagnostic->is_error ? &report->errors : &report->warnings);
    if (report->settings->quiet && !diagnostic->is_error)
        return;
    if (report->settings->json)
        add_json(&report->text, path, diagnostic);
    else
        add_text(&report->text, report->palette, path, source, diagnostic);
}

/* Diagnostics at one place keep their order. */
static int compare_places(const void *left, const void *right)
{
    const vuec_diagnostic *const *first = left, *const *second = right;
    if ((*first)->start.byte != (*second)->start.byte)
        return (*first)->start.byte < (*second)->start.byte ? -1 : 1;
    return (*first > *second) - (*first < *second);
}

void report_diagnostics(Report *report, const char *path, vuec_text source,
                        const vuec_diagnostic *diagnostics, size_t count)
{
    if (count == 0)
        return;
    const vuec_diagnostic **sorted = required(calloc(count, sizeof *sorted));
    for (size_t index = 0; index < count; index++)
        sorted[index] = &diagnostics[index];
    qsort(sorted, count, sizeof *sorted, compare_places);
    for (size_t index = 0; index < count; index++)
        add(report, path, source, sorted[index]);
    free(sorted);
}

static vuec_diagnostic diagnostic_of(Problem problem, const char *message)
{
    const vuec_diagnostic_kind *kind = problem_kind(problem);
    return (vuec_diagnostic){.is_error = kind->is_error,
                             .code = kind->code,
                             .number = kind->number,
                             .message = {message, strlen(message)},
                             .hint = kind->hint};
}

void report_problem(Report *report, Problem problem, const char *path, const char *detail)
{
    Text message = {0};
    text_printf(&message, problem_kind(problem)->message, detail);
    vuec_diagnostic diagnostic = diagnostic_of(problem, message.bytes);
    report->has_trouble |= diagnostic.is_error && problem != PROBLEM_MISSING_OPTION;
    add(report, path, (vuec_text){0}, &diagnostic);
    text_free(&message);
}

bool report_print(const Settings *settings, const Text *text)
{
    int error = file_write_descriptor(STDOUT_FILENO, text->bytes, text->length);
    if (!error)
        return true;
    Settings for_people = {0};
    Report report = {&for_people, terminal_palette(settings->color, STDERR_FILENO)};
    report_problem(&report, PROBLEM_CANNOT_WRITE, "standard output", strerror(error));
    terminal_flush(&report.text);
    return false;
}

void report_wrong_use(const Settings *settings, const char *message, const char *hint)
{
    const Palette *palette = terminal_palette(settings->color, STDERR_FILENO);
    vuec_diagnostic diagnostic = diagnostic_of(PROBLEM_WRONG_USE, message);
    Text text = {0};
    add_heading(&text, palette, &diagnostic);
    add_hint(&text, palette, 1, hint);
    terminal_flush(&text);
}
