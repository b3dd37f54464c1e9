/* The trees of a Vue 2 template as JSON. */
#ifndef CODEGEN_VUE2_JSON_H
#define CODEGEN_VUE2_JSON_H

#include "transform/vue2/tree.h"

Slice vue2_syntax_json(Compilation *compilation, const Ast2Element *document, Span range);

/* `root` may be null. */
Slice vue2_tree_json(Compilation *compilation, const Element2 *root, Span range);

#endif
