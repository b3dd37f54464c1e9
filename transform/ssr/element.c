/* A plain element on the server. If it may have any attribute at all, the runtime renders them
 * from one merged object; otherwise attributes.c writes them out. */
#include "runtime-helpers/markup.h"
#include "transform/ssr/steps.h"

void server_replace_children(Transform *transform, Node *node, Code *expression)
{
    Node *child = node_new(transform->arena, NODE_INTERPOLATION, expression->span);
    child->code = child->content = code_interpolation(transform->arena, expression);
    node->children = node_list_of(transform->arena, child);
}

Code *server_text_content(Transform *transform, const Node *node)
{
    LIST_EACH (child, &node->children) {
        if (!node_is_text(*child) && (*child)->kind != NODE_COMMENT)
            return NULL;
    }
    Code *run = code_of_items(transform->arena, CODE_TEXT_RUN, NULL, 0);
    LIST_EACH (child, &node->children) {
        if ((*child)->kind == NODE_INTERPOLATION)
            use_helper(transform, HELPER_TO_DISPLAY_STRING);
        if (node_is_text(*child))
            code_append(transform->arena, run, (*child)->content);
    }
    if (run->items.count == 0)
        return STRING(transform->arena, "");
    const Code *first = run->items.items[0];
    bool is_plain = run->items.count == 1 && first->kind == CODE_STRING;
    return is_plain ? code_string(transform->arena, first->text, NO_SPAN) : run;
}

static Slice new_temporary(Transform *transform)
{
    return numbered_name(transform->arena, SLICE("_temp"), transform->template->temporary_count++);
}

static Code *around(Arena *arena, const char *before, Slice temporary, const char *after)
{
    Slice text = ARENA_CONCAT(arena, slice_of(before), temporary, slice_of(after));
    return code_simple(arena, text, NOT_CONSTANT, NO_SPAN);
}

static Code *assign(Arena *arena, Slice temporary, Code *value)
{
    return JOIN(arena, around(arena, "", temporary, " = "), value);
}

static bool has_content_directive(const Node *node)
{
    return node_find_directive_with_value(node, DIRECTIVE_TEXT) ||
           node_find_directive_with_value(node, DIRECTIVE_HTML);
}

/* A textarea's `value` is its content, and may be among the merged props. */
static Code *read_textarea_value(Transform *transform, Node *node, Code *props)
{
    Arena *arena = transform->arena;
    if (has_content_directive(node) ||
        (node->children.count && node->children.items[0]->kind == NODE_INTERPOLATION))
        return props;
    Code *text = server_text_content(transform, node);
    if (!text || node->children.count > 1)
        note_correction(transform, CORRECTION_SERVER_CONTENT);
    if (!text)
        return props;
    Slice temporary = new_temporary(transform);
    node->parts->content = CALL(transform, HELPER_SSR_INTERPOLATE,
                                choice_of(arena, around(arena, "\"value\" in ", temporary, ""),
                                          around(arena, "", temporary, ".value"), text));
    return assign(arena, temporary, props);
}

/* What `v-model` renders depends on the `type` among the merged props. */
static Code *add_model_props(Transform *transform, Slice temporary, Code *props, Code *model)
{
    Arena *arena = transform->arena;
    Code *variable = code_raw(arena, temporary);
    use_helper(transform, HELPER_MERGE_PROPS);
    Code *merged = CALL(transform, HELPER_MERGE_PROPS, variable,
                        CALL(transform, HELPER_SSR_GET_DYNAMIC_MODEL_PROPS, variable, model));
    return JOIN(arena, RAW(arena, "("), assign(arena, temporary, props), RAW(arena, ", "), merged,
                RAW(arena, ")"));
}

/* A custom directive may give an empty element its content. */
static Code *directive_content(Transform *transform, Slice temporary)
{
    Arena *arena = transform->arena;
    return choice_of(
        arena, around(arena, "\"textContent\" in ", temporary, ""),
        CALL(transform, HELPER_SSR_INTERPOLATE, around(arena, "", temporary, ".textContent")),
        around(arena, "", temporary, ".innerHTML ?? ''"));
}

static Code *read_back_props(Transform *transform, Node *node, Code *props, bool has_directives)
{
    const Prop *model = node_find_directive_with_value(node, DIRECTIVE_MODEL);
    Slice temporary = NO_SLICE;
    if (model && v_model_treats_as_input(transform, node)) {
        temporary = new_temporary(transform);
        props = add_model_props(transform, temporary, props, model->value);
    }
    if (!has_directives || node->children.count || node_has_tag(node, "input") ||
        has_content_directive(node))
        return props;
    if (!temporary.bytes) {
        temporary = new_temporary(transform);
        props = assign(transform->arena, temporary, props);
    }
    node->parts->content = directive_content(transform, temporary);
    return props;
}

static void add_merged_attributes(Transform *transform, Node *node)
{
    v_bind_static_style(transform, node);
    Props props;
    props_build(transform, node, node->props, PROPS_FOR_MARKUP, &props);
    Code *merged = server_merged_props(transform, &props);
    if (!merged)
        return;
    use_helper(transform, HELPER_SSR_RENDER_ATTRS);
    if (node_has_tag(node, "textarea"))
        merged = read_textarea_value(transform, node, merged);
    else
        merged = read_back_props(transform, node, merged, props.runtime_directives.count);
    Code *call = CALL(transform, HELPER_SSR_RENDER_ATTRS, merged);
    Code *tag = server_tag_argument(transform, node);
    if (tag)
        code_append(transform->arena, call, tag);
    LIST_PUSH(transform->arena, &node->parts->start_tag, call);
}

/* Hiding has the last word on the style. */
static void move_show_last(Arena *arena, Node *node)
{
    Prop *show = node_find_directive(node, DIRECTIVE_SHOW);
    if (show)
        node_add_prop(arena, node, node_take_prop(node, show));
}

void server_element_finish(Transform *transform, Node *node)
{
    Arena *arena = transform->arena;
    node->parts = ARENA_NEW(arena, ServerParts);
    LIST_RESERVE(arena, &node->parts->start_tag, node->props.count);
    move_show_last(arena, node);
    bool are_merged = node_binds_unknown_names(node) || node_has(node, DIRECTIVE_CUSTOM) ||
                      node_has(node, DIRECTIVE_IS);
    if (are_merged)
        add_merged_attributes(transform, node);
    server_add_attributes(transform, node, are_merged);
    if (transform->options->scope_id.length) {
        Slice scope = ARENA_CONCAT(arena, SLICE(" "), transform->options->scope_id);
        LIST_PUSH(arena, &node->parts->start_tag, code_raw(arena, scope));
    }
}
