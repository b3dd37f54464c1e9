#include "transform/component/usage.h"

#include "parser/js/parser.h"
#include "transform/js/scope.h"

void usage_add_references(Arena *arena, NameMap *names, JsTree *tree)
{
    js_resolve_scopes(arena, tree);
    for (const JsNode *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        if (node->kind == JS_IDENTIFIER && node->detail == JS_ROLE_REFERENCE &&
            !(node->flags & JS_LOCAL))
            name_map_insert(arena, names, js_string_value(arena, tree, node));
    }
}
