/* Finds the word that a mistyped one was meant to be. */
#ifndef CLI_SUGGESTION_H
#define CLI_SUGGESTION_H

#include "cli/text.h"

/* Null if no candidate is close. Case, dashes and underscores make no difference. */
const char *suggestion_find(const char *typed, const Strings *candidates);

#endif
