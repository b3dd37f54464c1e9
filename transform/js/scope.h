/* Which identifiers of a piece of code refer to variables that the code itself declares. */
#ifndef TRANSFORM_JS_SCOPE_H
#define TRANSFORM_JS_SCOPE_H

#include "parser/js/tree.h"
#include "support/list.h"

/* Sets JS_LOCAL on those references, by JavaScript's rules. Does nothing without bindings, and
 * may be repeated. Defaults in a root JS_PARAMETERS see the parameters. */
void js_resolve_scopes(Arena *arena, JsTree *tree);

typedef struct {
    const JsNode *nodes;
    uint32_t *bindings; /* for each node, the index of its binding plus one, or zero */
} JsLinks;

/* Does the same, and records which binding each of those references means. A binding that some
 * reference writes to, or that is declared twice, gains JS_ASSIGNED. */
JsLinks js_link_references(Arena *arena, JsTree *tree);

/* The JS_ROLE_BINDING identifier that a reference means, or null for a global. Its parent tells
 * what declares it: a JS_DECLARATOR (past any JS_TYPE_WRAPPER), a JS_IMPORT_SPECIFIER... */
static inline const JsNode *js_binding_of(JsLinks links, const JsNode *reference)
{
    uint32_t binding = links.bindings[reference - links.nodes];
    return binding ? &links.nodes[binding - 1] : NULL;
}

/* Appends the names that a pattern or a JS_PARAMETERS declares, in source order. */
void js_collect_bindings(Arena *arena, const JsTree *tree, const JsNode *pattern, SliceList *names);

#endif
