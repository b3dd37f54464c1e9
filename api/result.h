/* Turns what a job left behind into the public result. */
#ifndef API_RESULT_H
#define API_RESULT_H

#include "api/vuec.h"
#include "codegen/output.h"
#include "support/compilation.h"

/* The result lives in the compilation's arena and does not point into the source. */
void result_build(vuec_result *result, Compilation *compilation, const Output *output);

/* A result for work that was abandoned. It needs no memory beyond `diagnostic`. */
void result_build_abandoned(vuec_result *result, vuec_diagnostic *diagnostic, DiagnosticId reason);

#endif
