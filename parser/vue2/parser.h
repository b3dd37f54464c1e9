/* Builds the syntax tree of Vue 2 markup. */
#ifndef PARSER_VUE2_PARSER_H
#define PARSER_VUE2_PARSER_H

#include "parser/vue2/ast.h"
#include "support/compilation.h"

typedef enum {
    MARKUP2_TEMPLATE, /* the text is trimmed first, and nesting is limited */
    MARKUP2_BLOCKS,   /* a .vue file: no void elements, implied end tags or interpolations */
} Markup2Rules;

/* The result is a nameless element that holds the top-level nodes. Nothing is reported but a
 * passed limit. */
const Ast2Element *vue2_parse(Compilation *compilation, Span range, Markup2Rules rules);

#endif
