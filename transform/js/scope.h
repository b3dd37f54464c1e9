/* Which identifiers of a piece of code refer to variables that the code itself declares. */
#ifndef TRANSFORM_JS_SCOPE_H
#define TRANSFORM_JS_SCOPE_H

#include "parser/js/tree.h"
#include "support/list.h"

/* Sets JS_LOCAL on those references, by JavaScript's rules. Does nothing without bindings, and
 * may be repeated. Defaults in a root JS_PARAMETERS see the parameters. */
void js_resolve_scopes(Arena *arena, JsTree *tree);

/* Appends the names that a pattern or a JS_PARAMETERS declares, in source order. */
void js_collect_bindings(Arena *arena, const JsTree *tree, const JsNode *pattern, SliceList *names);

#endif
