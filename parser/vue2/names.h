/* Recognises the attribute names that mean something to Vue 2's compiler. */
#ifndef PARSER_VUE2_NAMES_H
#define PARSER_VUE2_NAMES_H

#include "parser/vue2/ast.h"

/* Takes a whole name, or what follows `:` or `v-bind:`. */
Ast2Name vue2_known_name(Slice name);

#endif
