#include "transform/component/usage.h"

#include "parser/js/parser.h"
#include "transform/js/scope.h"

void usage_add_references(Arena *arena, NameMap *names, JsTree *tree)
{
    js_resolve_scopes(arena, tree);
    for (const JsNode *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        if (js_is_free(node))
            name_map_insert(arena, names, js_string_value(arena, tree, node));
    }
}
