/* The server has no renderer to hand attributes and CSS variables down to a component's root, so
 * the root gets a `v-bind` for each. */
#include "transform/ssr/steps.h"

static void bind_object(Arena *arena, Node *node, Slice variable)
{
    static const Ast3Attribute nowhere = {.directive = DIRECTIVE_BIND};
    Code *object = code_simple(arena, variable, NOT_CONSTANT, NO_SPAN);
    node_add_prop(arena, node, (Prop){&nowhere, .value = object, .directive = DIRECTIVE_BIND});
}

static bool takes_props(const Node *node)
{
    return node_is(node, ELEMENT_PLAIN) || node_is(node, ELEMENT_COMPONENT);
}

static bool has_loop(const Node *node)
{
    return node_find_directive_with_value(node, DIRECTIVE_FOR);
}

static void inherit(Arena *arena, Node *node)
{
    if (takes_props(node) && !has_loop(node))
        bind_object(arena, node, SLICE("_attrs"));
}

static uint32_t count_content(const Node *parent, Node **last)
{
    uint32_t count = 0;
    LIST_EACH (child, &parent->children) {
        if (!node_is_comment_or_blank(*child)) {
            *last = *child;
            count++;
        }
    }
    return count;
}

/* Parity: a comment before the only child keeps it from inheriting. */
static void inherit_in_only_child(Arena *arena, const Node *parent)
{
    Node *only;
    if (count_content(parent, &only) == 1)
        inherit(arena, parent->children.items[0]);
}

static bool continues_chain(const Node *node)
{
    const Prop *branching = node_find_branching(node);
    return branching && branching->directive != DIRECTIVE_IF && !node_fills_slot(node);
}

/* Every branch inherits, if the root holds one `v-if` chain and nothing else. Parity: a nested
 * `v-else v-if` holds back the branches before it, and so does a comment its own branch. */
static void inherit_in_branches(Transform *transform, const NodeList *roots)
{
    uint32_t first_heir = 0;
    bool has_started = false;
    for (uint32_t index = 0; index < roots->count; index++) {
        const Node *node = roots->items[index];
        if (node_is_comment_or_blank(node))
            continue;
        if (has_started ? !continues_chain(node) : !node_has(node, DIRECTIVE_IF))
            return;
        has_started = true;
        first_heir = node_has(node, DIRECTIVE_IF) ? index : first_heir;
    }
    bool follows_comment = false;
    for (uint32_t index = 0; index < roots->count; index++) {
        Node *node = roots->items[index];
        if (node_is_comment_or_blank(node)) {
            follows_comment |= node->kind == NODE_COMMENT && transform->options->development;
            continue;
        }
        bool is_heir = index >= first_heir && !(follows_comment && continues_chain(node));
        if (is_heir && node_is(node, ELEMENT_TEMPLATE) && !has_loop(node))
            inherit_in_only_child(transform->arena, node);
        else if (is_heir)
            inherit(transform->arena, node);
        follows_comment = false;
    }
}

/* The reference goes by the tag alone, although `is="vue:Card"` makes any tag another component. */
static Helper find_built_in(Transform *transform, const Node *node)
{
    Helper built_in = takes_props(node) ? built_in_component(node->source->tag) : HELPER_NONE;
    if (!built_in || built_in == HELPER_TRANSITION_GROUP)
        return HELPER_NONE;
    if (built_in_component(component_name(node)) == built_in)
        return built_in;
    if (transform->options->ssr_css_variables.length || built_in == HELPER_TRANSITION ||
        built_in == HELPER_KEEP_ALIVE)
        note_correction(transform, CORRECTION_SERVER_CONTENT);
    return HELPER_NONE;
}

static void inherit_in_single_root(Transform *transform, Node *node)
{
    Arena *arena = transform->arena;
    Helper built_in = has_loop(node) ? HELPER_NONE : find_built_in(transform, node);
    bool is_wrapper = built_in == HELPER_TRANSITION || built_in == HELPER_KEEP_ALIVE;
    if (is_wrapper && node_is(node, ELEMENT_COMPONENT))
        inherit_in_only_child(arena, node);
    else
        inherit(arena, node);
}

static void bind_css_variables(Transform *transform, const Node *parent)
{
    LIST_EACH (child, &parent->children) {
        if (node_is(*child, ELEMENT_TEMPLATE) || find_built_in(transform, *child))
            bind_css_variables(transform, *child);
        else if (takes_props(*child))
            bind_object(transform->arena, *child, SLICE("_cssVars"));
    }
}

void server_inject_root_attributes(Transform *transform)
{
    const Node *root = transform->template->root;
    Node *only = NULL;
    if (count_content(root, &only) == 1 && only->kind == NODE_ELEMENT && !node_find_branching(only))
        inherit_in_single_root(transform, only);
    else
        inherit_in_branches(transform, &root->children);
    if (transform->options->ssr_css_variables.length)
        bind_css_variables(transform, root);
}
