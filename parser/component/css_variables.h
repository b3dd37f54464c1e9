/* The `v-bind()` calls in a style block. */
#ifndef PARSER_COMPONENT_CSS_VARIABLES_H
#define PARSER_COMPONENT_CSS_VARIABLES_H

#include "support/compilation.h"

/* Adds the expression of each call that is not in a comment. */
void css_variables_collect(Compilation *compilation, Slice css, NameMap *expressions);

#endif
