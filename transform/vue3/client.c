/* The order of the steps for an element that becomes a vnode. It decides the order of imports,
 * hoists and cache slots, so it is the reference's. */
#include "transform/vue3/client.h"

#include "runtime-helpers/nesting.h"
#include "runtime-helpers/patch_flags.h"
#include "transform/vue3/steps.h"

static bool compile_directive(Transform *transform, Node *node, Prop *prop, DirectiveResult *result)
{
    switch (prop->directive) {
    case DIRECTIVE_BIND:
        v_bind_compile(transform, prop, result);
        return true;
    case DIRECTIVE_ON:
        v_on_compile(transform, node, prop, result);
        return true;
    case DIRECTIVE_MODEL:
        v_model_compile(transform, node, prop, result);
        if (result->count && !node_is(node, ELEMENT_COMPONENT))
            v_model_choose_directive(transform, node, prop, result);
        return true;
    case DIRECTIVE_HTML:
        v_html_compile(transform, node, prop, result);
        return true;
    case DIRECTIVE_TEXT:
        v_text_compile(transform, node, prop, result);
        return true;
    case DIRECTIVE_SHOW:
        if (!prop->value)
            report_prop(transform, DIAGNOSTIC_VUE3_SHOW_WITHOUT_EXPRESSION, prop);
        result->runtime_helper = use_helper(transform, HELPER_SHOW);
        return true;
    default:
        return false;
    }
}

static bool drops_side_effect_tag(Transform *transform, const Node *node)
{
    if (!node_has_tag(node, "script") && !node_has_tag(node, "style"))
        return false;
    if (transform->in_server_slot)
        return false;
    if (transform->options->development)
        report(transform, DIAGNOSTIC_VUE3_SIDE_EFFECT_TAG, node->span, node->source->tag);
    return true;
}

static void check_nesting(Transform *transform, const Node *node)
{
    const Node *parent = transform->siblings->parent;
    if (!node_is(parent, ELEMENT_PLAIN) || nesting_is_valid(parent->source->tag, node->source->tag))
        return;
    report(transform, DIAGNOSTIC_VUE3_INVALID_NESTING, node->span,
           ARENA_CONCAT(transform->arena, SLICE("`<"), node->source->tag, SLICE(">` inside `<"),
                        parent->source->tag, SLICE(">`")));
}

static Node *visit_content(Transform *transform, Node *node)
{
    process_directive_expressions(transform, node);
    if (node_is(node, ELEMENT_SLOT))
        outlet_start(transform, node);
    if (node_is(node, ELEMENT_PLAIN) && drops_side_effect_tag(transform, node))
        return NULL;
    if (!node_is(node, ELEMENT_SLOT))
        v_bind_static_style(transform, node);
    if (node_is(node, ELEMENT_PLAIN) && transform->options->development)
        check_nesting(transform, node);
    asset_urls_import(transform, node);

    visit_element_children(transform, node);

    if (node_is(node, ELEMENT_COMPONENT))
        transition_finish(transform, node);
    merge_texts(transform, node);
    if (node_is(node, ELEMENT_SLOT))
        outlet_finish(transform, node);
    else if (!node_is(node, ELEMENT_TEMPLATE))
        element_finish(transform, node);
    return node;
}

static Node *visit_directed_element(Transform *transform, Node *node)
{
    bool is_once = v_once_enter(transform, node);
    Node *result = v_if_visit(transform, node);
    if (result == node) {
        bool is_memo = v_memo_enter(transform, node);
        result = v_for_visit(transform, node);
        if (result == node)
            result = visit_in_slot_loop(transform, node, visit_content);
        if (is_memo && result)
            v_memo_leave(transform, node, result);
    }
    /* Parity: an element that leaves its place, as `v-else` does, never ends its `v-once`. */
    if (is_once && result)
        v_once_leave(transform, result);
    return result;
}

static Node *visit_element(Transform *transform, Node *node)
{
    const uint32_t structural = 1U << DIRECTIVE_ONCE | 1U << DIRECTIVE_MEMO | 1U << DIRECTIVE_IF |
                                1U << DIRECTIVE_ELSE_IF | 1U << DIRECTIVE_ELSE |
                                1U << DIRECTIVE_FOR;
    v_bind_expand_shorthands(transform, node);
    return node->directives & structural ? visit_directed_element(transform, node)
                                         : visit_content(transform, node);
}

const Side client_side = {visit_element, compile_directive, .renders_markup = false};

Template *vue3_transform(Compilation *compilation, const Ast3Node *root)
{
    Transform transform = transform_start(compilation, root, &client_side);
    visit_children(&transform, transform.template->root);
    merge_texts(&transform, transform.template->root);
    return transform.template;
}

Node *vue3_single_root_element(const Template *template)
{
    Node *only = node_only_child_beside_comments(template->root);
    return only && only->kind == NODE_ELEMENT && !node_is(only, ELEMENT_SLOT) ? only : NULL;
}

static void drop_absorbed(NodeList *nodes)
{
    uint32_t kept = 0;
    LIST_EACH (node, nodes) {
        if ((*node)->kind != NODE_ABSORBED)
            nodes->items[kept++] = *node;
    }
    nodes->count = kept;
}

void vue3_finish_root(Template *template)
{
    const Options *options = template->compilation->options;
    Transform transform = {template->compilation->arena, options, template, &template->helpers};
    Node *root = template->root;
    drop_absorbed(&root->children);
    if (root->children.count > 1) {
        bool has_one_root = options->development && node_only_child_beside_comments(root);
        int flags = PATCH_STABLE_FRAGMENT | (has_one_root ? PATCH_DEV_ROOT_FRAGMENT : 0);
        Code *children = code_children(transform.arena, root->children);
        root->code = fragment_code(&transform, NULL, children, flags, NO_SPAN);
    } else if (root->children.count == 1) {
        const Node *only = root->children.items[0];
        root->code = code_of_node(template->compilation, only);
        if (only->kind == NODE_ELEMENT && root->code->kind == CODE_VNODE)
            vnode_set_block(options, &template->helpers, root->code->vnode, true);
    }
    template_restore_vnode_helper(template);
}
