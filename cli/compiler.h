/* Compiles one input at a time, with the options that suit it. One for each thread. */
#ifndef CLI_COMPILER_H
#define CLI_COMPILER_H

#include "cli/report.h"
#include "cli/source.h"

/* Starts as zeros but for the first two. */
typedef struct {
    const Settings *settings;
    const Strings *pages; /* the texts in which scripts look for x-templates */
    vuec_compiler *library;
    vuec_options *options[KIND_PAGE + 1]; /* for each kind, made when first needed */
    Text storage;
} Compiler;

/* Reports whatever is wrong. The result is null if there was nothing to compile or an error;
 * otherwise it and the source last until the next call. */
const vuec_result *compiler_run(Compiler *compiler, const Input *input, Source *source,
                                Report *report);

void compiler_free(Compiler *compiler);

#endif
