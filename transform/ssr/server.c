/* The order of the steps for an element that becomes markup. */
#include "transform/ssr/server.h"

#include "parser/vue3/parser.h"
#include "transform/ssr/steps.h"

static void compile_show(Transform *transform, const Prop *prop, DirectiveResult *result)
{
    Arena *arena = transform->arena;
    if (!prop->value) {
        report_prop(transform, DIAGNOSTIC_VUE3_SHOW_WITHOUT_EXPRESSION, prop);
        return;
    }
    Code *hidden = OBJECT_OF(arena, {STRING(arena, "display"), STRING(arena, "none")});
    add_property(result, STRING(arena, "style"),
                 choice_of(arena, prop->value, SIMPLE(arena, "null"), hidden));
}

static bool compile_directive(Transform *transform, Node *node, Prop *prop, DirectiveResult *result)
{
    switch (prop->directive) {
    case DIRECTIVE_BIND:
    case DIRECTIVE_ON:
        return client_side.compile_directive(transform, node, prop, result);
    case DIRECTIVE_MODEL:
        server_v_model_compile(transform, node, prop, result);
        return true;
    case DIRECTIVE_SHOW:
        compile_show(transform, prop, result);
        return true;
    default:
        return false;
    }
}

static Node *visit_content(Transform *transform, Node *node)
{
    process_directive_expressions(transform, node);
    Code *component = node_is(node, ELEMENT_COMPONENT) ? resolve_component(transform, node) : NULL;
    if (component)
        v_bind_static_style(transform, node);
    if (node_is(node, ELEMENT_SLOT))
        server_outlet_start(transform, node);
    asset_urls_import(transform, node);

    visit_element_children(transform, node);

    if (component)
        server_component_finish(transform, node, component);
    else if (node_is(node, ELEMENT_PLAIN))
        server_element_finish(transform, node);
    return node;
}

static Node *visit_element(Transform *transform, Node *node)
{
    v_bind_expand_shorthands(transform, node);
    Node *result = v_if_visit(transform, node);
    if (result == node)
        result = v_for_visit(transform, node);
    return result == node ? visit_in_slot_loop(transform, node, visit_content) : result;
}

static const Side server_side = {visit_element, compile_directive, .renders_markup = true};

static Code *declare_css_variables(Transform *transform)
{
    Arena *arena = transform->arena;
    Slice text = transform->options->ssr_css_variables;
    if (!text.length)
        return NULL;
    Code *variables = code_of_text(arena, CODE_SIMPLE, NOT_CONSTANT, text, NO_SPAN);
    variables->flags = vue3_is_simple_identifier(text) ? CODE_IS_NAME : 0;
    process_expression(transform, variables, USE_VALUE);
    return JOIN(arena, RAW(arena, "const _cssVars = { style: "), variables, RAW(arena, "}"));
}

Template *vue3_transform_for_server(Compilation *compilation, const Ast3Node *root)
{
    Transform transform = transform_start(compilation, root, &server_side);
    Template *template = transform.template;
    uint32_t mark = scopes_enter(&transform.scopes);
    scopes_declare(transform.arena, &transform.scopes, SLICE("_attrs"));
    if (transform.options->ssr_css_variables.length)
        scopes_declare(transform.arena, &transform.scopes, SLICE("_cssVars"));
    server_inject_root_attributes(&transform);
    visit_children(&transform, template->root);
    scopes_leave(&transform.scopes, mark);

    template->root->code = server_root_statements(&transform, declare_css_variables(&transform));
    template_restore_vnode_helper(template);
    return template;
}
