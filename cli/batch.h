#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "cli/inputs.h"

/* Compiles every input that is not current, on several threads, and reports on them in their order
 * whichever finishes first. Returns the exit status. */
int batch_run(const Settings *settings, Inputs *inputs, const char *working_folder);

#endif
