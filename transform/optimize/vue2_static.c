#include "transform/optimize/vue2_static.h"

static bool is_repeated_by_template(const Element2 *element)
{
    for (const Element2 *each = element->parent; each && each->is_template; each = each->parent) {
        if (each->loop)
            return true;
    }
    return false;
}

/* Parity: SVG and MathML are never static, and a `<template>` is only inside `v-pre`. */
static bool is_static_itself(const Element2 *element)
{
    if (element->has_v_pre)
        return true;
    if (element->has_bindings || element2_may_be_component(element) || element->is_foreign)
        return false;
    bool has_control_flow =
        element->loop || element->branches.count || element->is_else || element->is_once;
    bool has_slots = element->slot_target || element->slot_scope || element->scoped_slots ||
                     element->is_inline_template;
    bool has_live_data = element->key || element->ref || element->class_binding ||
                         element->style_binding || element->dom_properties.count;
    return !has_control_flow && !has_slots && !has_live_data &&
           (!element->is_template || element->is_raw) && !is_repeated_by_template(element);
}

/* What a component is given stays unmarked, since the component may change those nodes. */
static bool may_hold_static_nodes(const Element2 *element)
{
    return (element->source->node.flags & AST2_PLATFORM_TAG) || element->is_outlet ||
           ast2_attribute(element->source, NAME2_INLINE_TEMPLATE);
}

static void mark_static(Element2 *element)
{
    bool is_static = is_static_itself(element);
    if (may_hold_static_nodes(element)) {
        LIST_EACH (child, &element->children) {
            Element2 *inner = node2_element(*child);
            if (inner)
                mark_static(inner);
            is_static &= inner ? inner->is_static : (*child)->kind != NODE2_INTERPOLATED;
        }
        for (uint32_t index = 1; index < element->branches.count; index++)
            mark_static(element->branches.items[index].element);
    }
    element->is_static = is_static;
}

/* An element that holds only text is cheaper to render again than to keep. */
static bool is_worth_hoisting(const Element2 *element)
{
    return element->children.count > 1 ||
           (element->children.count == 1 && element->children.items[0]->kind != NODE2_TEXT &&
            element->children.items[0]->kind != NODE2_COMMENT);
}

static void mark_roots(Element2 *element, bool in_loop)
{
    element->is_static_in_loop = in_loop && (element->is_static || element->is_once);
    element->is_static_root = element->is_static && is_worth_hoisting(element);
    if (element->is_static_root)
        return;
    LIST_EACH (child, &element->children) {
        if (node2_element(*child))
            mark_roots(node2_element(*child), in_loop || element->loop);
    }
    for (uint32_t index = 1; index < element->branches.count; index++)
        mark_roots(element->branches.items[index].element, in_loop);
}

void vue2_mark_static(Element2 *root)
{
    mark_static(root);
    mark_roots(root, false);
}
