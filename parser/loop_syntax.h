/* The parts of a `v-for` value, which both Vue versions spell alike. */
#ifndef PARSER_LOOP_SYNTAX_H
#define PARSER_LOOP_SYNTAX_H

#include "support/compilation.h"

/* `(value, key, index) in source`. The parts are trimmed slices of the text; an alias that is left
 * out is absent, and one that is left blank is empty. */
typedef struct {
    Slice value, key, index, source;
    Slice aliases; /* all three, without the parentheses but with any blanks inside them */
    Slice keyword;
} LoopSyntax;

/* False without an `in` or `of` between blanks. Names a correction where the references would
 * split inside a string or brackets. */
bool loop_syntax_split(Compilation *compilation, Slice text, LoopSyntax *parts);

#endif
