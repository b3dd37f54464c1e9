/* What went wrong with one input, as text for people or as JSON. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "cli/problems.h"
#include "cli/settings.h"

typedef struct {
    const Settings *settings;
    const Palette *palette;
    Text text; /* in JSON, each diagnostic has a comma before it */
    size_t errors, warnings;
    bool has_trouble; /* an error that is no fault of the input's text */
} Report;

void report_diagnostics(Report *report, const char *path, vuec_text source,
                        const vuec_diagnostic *diagnostics, size_t count);

/* `detail` fills the `%s` of the problem's message. */
void report_problem(Report *report, Problem problem, const char *path, const char *detail);

/* Writes to standard output. If that fails, says so at once and returns false. */
bool report_print(const Settings *settings, const Text *text);

/* Prints at once. */
void report_wrong_use(const Settings *settings, const char *message, const char *hint);

#endif
