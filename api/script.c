#include "api/jobs.h"

void job_script(Compilation *compilation, Output *output)
{
    (void)output;
    compilation_halt(compilation, DIAGNOSTIC_NOT_BUILT, (Span){0, 0});
}
