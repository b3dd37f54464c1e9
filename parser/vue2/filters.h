/* Vue 2's filters: `value | first | second(argument)`. */
#ifndef PARSER_VUE2_FILTERS_H
#define PARSER_VUE2_FILTERS_H

#include "support/arena.h"

typedef struct {
    /* `_f("second")(_f("first")(value),argument)`. Without filters, the text itself. */
    Slice code;
    bool splits_otherwise; /* than the reference does */
    bool ends_comment;     /* a line feed was added after a `//` comment in the value */
} Filtered;

bool vue2_may_have_filters(Slice text);

/* The text must be trimmed. */
Filtered vue2_apply_filters(Arena *arena, Slice text);

#endif
