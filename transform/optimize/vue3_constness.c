/* How constant a node is: no more than its least constant prop or child. */
#include "transform/optimize/vue3_static.h"

static bool only_normalizes(const Code *code)
{
    return code_is_call(code, HELPER_NORMALIZE_CLASS) || code_is_call(code, HELPER_NORMALIZE_STYLE);
}

/* Parity: a value that has names in it never counts, even if those are constant. */
static Constness value_constness(const Code *value)
{
    if (only_normalizes(value))
        value = value->items.items[0];
    return code_is_atom(value) ? value->constness : NOT_CONSTANT;
}

Constness vue3_props_constness(const VNode *vnode)
{
    Constness constness = CONSTANT_LITERAL;
    if (!vnode->props || vnode->props->kind != CODE_OBJECT)
        return constness;
    LIST_EACH (property, &vnode->props->properties) {
        constness = least_constness(constness, property->key->constness);
        constness = least_constness(constness, value_constness(property->value));
    }
    return constness;
}

static Constness element_constness(Template *template, Node *node)
{
    VNode *vnode = node->code->vnode;
    if (vnode->patch_flags || (vnode->is_block && !element_changes_namespace(node)))
        return NOT_CONSTANT;
    Constness constness = vue3_props_constness(vnode);
    for (uint32_t index = 0; constness && index < node->children.count; index++)
        constness =
            least_constness(constness, vue3_constness(template, node->children.items[index]));
    if (constness > CONSTANT_PER_INSTANCE && node_has(node, DIRECTIVE_BIND)) {
        LIST_EACH (prop, &node->props) {
            if (prop->directive == DIRECTIVE_BIND && prop->value)
                constness = least_constness(constness, prop->value->constness);
        }
    }
    if (!constness || !vnode->is_block)
        return constness;
    if (node->directives & ~(1U << DIRECTIVE_NONE))
        return NOT_CONSTANT;
    vnode_set_block(template->compilation->options, &template->helpers, vnode, false);
    return constness;
}

Constness vue3_constness(Template *template, Node *node)
{
    if (node->kind <= NODE_TEXT_CALL)
        return node->content->constness;
    if (node->kind == NODE_COMMENT)
        return CONSTANT_LITERAL;
    if (!node_is(node, ELEMENT_PLAIN) || node->code->kind != CODE_VNODE)
        return NOT_CONSTANT;
    if (!(node->flags & NODE_KNOWS_CONSTNESS)) {
        node->constness = element_constness(template, node);
        node->flags |= NODE_KNOWS_CONSTNESS;
    }
    return node->constness;
}
