#include "api/jobs.h"

void job_vue2_template(Compilation *compilation, Span range, Output *output)
{
    (void)range;
    (void)output;
    compilation_halt(compilation, DIAGNOSTIC_NOT_BUILT, (Span){0, 0});
}
