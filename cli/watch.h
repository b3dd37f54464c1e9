#ifndef CLI_WATCH_H
#define CLI_WATCH_H

#include "cli/settings.h"

/* Compiles everything, then whatever changes, until a signal ends the program. */
_Noreturn void watch_run(const Settings *settings, const char *working_folder);

#endif
