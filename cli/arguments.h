#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli/settings.h"

/* On wrong use, says what is wrong and returns false. */
bool arguments_read(Settings *settings, int count, char **arguments);

#endif
