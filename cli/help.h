/* What the program prints about itself. The man page is made from the help. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/text.h"

void help_add(Text *text);

/* A line for each diagnostic: its code, severity, Vue 3's number, message and hint, with tabs. */
void help_add_codes(Text *text);

#endif
