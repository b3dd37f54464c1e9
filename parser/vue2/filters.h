/* Vue 2's filters: `value | first | second(argument)`. */
#ifndef PARSER_VUE2_FILTERS_H
#define PARSER_VUE2_FILTERS_H

#include "support/compilation.h"

/* The trimmed text as JavaScript: `_f("second")(_f("first")(value),argument)`. Without filters,
 * that is the text itself. */
Slice vue2_apply_filters(Compilation *compilation, Slice text);

#endif
