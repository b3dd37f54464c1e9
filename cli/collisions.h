#ifndef CLI_COLLISIONS_H
#define CLI_COLLISIONS_H

#include "cli/inputs.h"

/* Gives a problem to each input whose output another input would write too. */
void collisions_mark(const Settings *settings, Inputs *inputs);

#endif
