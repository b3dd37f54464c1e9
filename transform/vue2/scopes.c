/* Finds the local variables of a piece of code, and notices where the reference would not. */
#include "transform/js/scope.h"
#include "transform/vue2/lowering.h"

/* The reference knows a function's parameters, and what a block's own statements declare. Gives
 * the node within which it knows this binding, or null. */
static const JsNode *scope_known_to_reference(const JsNode *binding)
{
    const JsNode *declarer = js_parent(binding);
    while (js_is_part_of_pattern(declarer))
        declarer = js_parent(declarer);
    if (declarer->kind == JS_PARAMETERS)
        return js_parent(declarer) ? js_parent(declarer) : declarer;
    if (declarer->kind == JS_DECLARATOR)
        declarer = js_parent(declarer);
    else if (!(declarer->flags & JS_DECLARATION))
        return NULL;
    const JsNode *block = js_parent(declarer);
    return block->kind == JS_BLOCK || block->kind == JS_PROGRAM ? block : NULL;
}

static bool reference_prefixes_local(JsLinks links, const JsNode *node)
{
    const JsNode *binding = node;
    if (node->detail == JS_ROLE_BINDING) {
        /* It takes these places for uses, unless it knows the name. */
        JsKind parent = js_parent(node)->kind;
        if (parent != JS_PROPERTY && parent != JS_DEFAULT)
            return false;
    } else if (node->detail != JS_ROLE_REFERENCE || !(binding = js_binding_of(links, node))) {
        return false;
    }
    const JsNode *scope = scope_known_to_reference(binding);
    return !scope || !js_contains(scope, node);
}

static void refuse_hidden_prefix(Lowering2 *lowering, const JsTree *tree, const JsNode *binding,
                                 Site2 site)
{
    Slice name = js_text(tree, binding);
    if (js_root(tree)->kind == JS_PARAMETERS || !slice_is_one_of(name, "_vm|_setup"))
        return;
    compilation_correct(lowering->compilation, CORRECTION_NAME_CLASH);
    vue2_report(lowering, DIAGNOSTIC_RESERVED_NAME, site.span, name);
}

void vue2_resolve_scopes(Lowering2 *lowering, JsTree *tree, Code2 *code, Site2 site)
{
    JsLinks links = js_link_references(lowering->arena, tree);
    if (!vue2_strips_with(lowering->options))
        return;
    for (const JsNode *node = tree->nodes; node < js_root(tree); node++) {
        if (node->kind != JS_IDENTIFIER)
            continue;
        if (reference_prefixes_local(links, node))
            code2_correct(code, CORRECTION_SCOPE);
        if (node->detail == JS_ROLE_BINDING && tree->text.bytes[node->span.start] == '_')
            refuse_hidden_prefix(lowering, tree, node, site);
    }
}
