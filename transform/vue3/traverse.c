/* The walk over the nodes, and the steps in it that the client and the server share. */
#include "transform/vue3/steps.h"

static inline Node *visit(Transform *transform, Node *node)
{
    switch (node->kind) {
    case NODE_ELEMENT:
        return transform->side->visit_element(transform, node);
    case NODE_INTERPOLATION:
        process_expression(transform, node->content->inner, USE_VALUE);
        node->content->constness = node->content->inner->constness;
        if (!transform->side->renders_markup)
            use_helper(transform, HELPER_TO_DISPLAY_STRING);
        return node;
    case NODE_COMMENT:
        if (!transform->side->renders_markup)
            use_helper(transform, HELPER_CREATE_COMMENT);
        return node;
    default:
        return node;
    }
}

void visit_children(Transform *transform, Node *parent)
{
    if (parent->children.count == 0)
        return;
    Siblings *outer = transform->siblings;
    Siblings siblings = {.parent = parent, .outer = outer};
    transform->siblings = &siblings;
    for (; siblings.current < parent->children.count; siblings.current++) {
        Node *result = visit(transform, parent->children.items[siblings.current]);
        if (result)
            parent->children.items[siblings.kept++] = result;
    }
    parent->children.count = siblings.kept;
    transform->siblings = outer;
}

void visit_element_children(Transform *transform, Node *node)
{
    bool takes_slots = node_is(node, ELEMENT_COMPONENT) || node_is(node, ELEMENT_TEMPLATE);
    const Prop *slot = takes_slots ? node_find_directive_with_value(node, DIRECTIVE_SLOT) : NULL;
    if (!slot) {
        visit_children(transform, node);
        return;
    }
    uint32_t mark = scopes_enter(&transform->scopes);
    declare_parameters(transform, slot->source->expression);
    transform->slot_depth++;
    visit_children(transform, node);
    transform->slot_depth--;
    scopes_leave(&transform->scopes, mark);
}

static ExpressionUse use_of(const Prop *prop)
{
    if (prop->directive == DIRECTIVE_SLOT)
        return USE_PARAMETERS;
    bool is_condition = prop->directive == DIRECTIVE_IF || prop->directive == DIRECTIVE_ELSE_IF;
    return is_condition ? USE_CONDITION : USE_VALUE;
}

void process_directive_expressions(Transform *transform, Node *node)
{
    if (node->directives <= 1U << DIRECTIVE_NONE)
        return;
    LIST_EACH (prop, &node->props) {
        if (prop->directive == DIRECTIVE_NONE || prop->directive == DIRECTIVE_FOR)
            continue;
        bool is_handler = prop->directive == DIRECTIVE_ON && prop->argument;
        if (prop->value && prop->value->kind == CODE_SIMPLE && !is_handler)
            process_expression(transform, prop->value, use_of(prop));
        if (prop->argument && prop->argument->kind == CODE_SIMPLE)
            process_expression(transform, prop->argument, USE_VALUE);
    }
}
