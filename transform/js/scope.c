#include "transform/js/scope.h"

#include "parser/js/declarations.h"
#include "parser/js/parser.h"

void js_resolve_scopes(Arena *arena, JsTree *tree)
{
    if (tree->has_bindings && !tree->has_scopes && tree->count)
        js_match_declarations(arena, tree, NULL);
}

JsLinks js_link_references(Arena *arena, JsTree *tree)
{
    JsLinks links = {tree->nodes, arena_allocate_zeroed(arena, tree->count * sizeof(uint32_t))};
    js_match_declarations(arena, tree, links.bindings);
    return links;
}

void js_collect_bindings(Arena *arena, const JsTree *tree, const JsNode *pattern, SliceList *names)
{
    /* Going backwards lets one step skip a default value's own functions. */
    uint32_t first = names->count;
    for (uint32_t distance = 0; distance < pattern->size;) {
        const JsNode *node = pattern - distance;
        if (node->kind == JS_IDENTIFIER && node->detail == JS_ROLE_BINDING)
            LIST_PUSH(arena, names, js_string_value(arena, tree, node));
        bool has_own_names = js_is_function(node) || node->kind == JS_CLASS;
        distance += has_own_names ? node->size : 1;
    }
    for (uint32_t low = first, high = names->count; low + 1 < high; low++, high--) {
        Slice name = names->items[low];
        names->items[low] = names->items[high - 1];
        names->items[high - 1] = name;
    }
}
