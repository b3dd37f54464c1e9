/* Takes one input all the way: compiles it, and puts the code and its map where they belong. */
#ifndef CLI_WORKER_H
#define CLI_WORKER_H

#include "cli/compiler.h"
#include "cli/output.h"
#include "cli/summary.h"

typedef struct {
    Compiler compiler;
    OutputFolder *folder;
    const char *working_folder;
    Text *printed; /* takes the code when there is no output folder */
    Summary summary;
    Text name, code, map;
} Worker;

InputFindings worker_process(Worker *worker, const Input *input, Report *report);
void worker_free(Worker *worker);

#endif
