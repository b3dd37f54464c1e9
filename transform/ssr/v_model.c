/* `v-model` on the server renders the current value into the form element. */
#include "runtime-helpers/markup.h"
#include "transform/ssr/steps.h"

static void check_no_value(Transform *transform, const Node *node)
{
    const Prop *value = node_find_prop_with_value(node, "value");
    if (value)
        report_prop(transform, DIAGNOSTIC_VUE3_MODEL_WITH_VALUE, value);
}

/* `ssrRenderDynamicModel(type, model, value, trueValue)` */
static Code *render_by_type(Transform *transform, const Node *node, Code *type, Code *model,
                            Code *value)
{
    Code *call = CALL(transform, HELPER_SSR_RENDER_DYNAMIC_MODEL, type, model, value);
    const Prop *true_value = node_find_prop_with_value(node, "true-value");
    if (true_value)
        code_append(transform->arena, call, value_of(transform->arena, true_value));
    return call;
}

static void compile_input(Transform *transform, const Node *node, const Prop *prop,
                          DirectiveResult *result)
{
    Arena *arena = transform->arena;
    const Prop *type = node_find_prop_with_value(node, "type");
    const Prop *own = node_find_prop_with_value(node, "value");
    Code *value = own ? value_of(arena, own) : SIMPLE(arena, "undefined");
    if (!type && node_binds_unknown_names(node))
        return;
    if (type && (type->directive == DIRECTIVE_BIND || code_is_string(type->value, "checkbox"))) {
        result->markup = render_by_type(transform, node, value_of(arena, type), prop->value, value);
    } else if (type && code_is_string(type->value, "radio")) {
        add_property(result, STRING(arena, "checked"),
                     CALL(transform, HELPER_SSR_LOOSE_EQUAL, prop->value, value));
    } else if (type && code_is_string(type->value, "file")) {
        report_prop(transform, DIAGNOSTIC_VUE3_MODEL_ON_FILE, prop);
    } else {
        check_no_value(transform, node);
        add_property(result, STRING(arena, "value"), prop->value);
    }
}

static Slice collapse_blanks(Arena *arena, Slice text)
{
    text = markup_condense(arena, text);
    text = slice_from(text, slice_starts_with(text, " "));
    return slice_range(text, 0, text.length - slice_ends_with(text, " "));
}

/* Without a `value`, an option's value is its text, as in the browser. */
static Code *option_value(Transform *transform, const Node *option)
{
    Arena *arena = transform->arena;
    const Prop *value = node_find_prop(option, "value");
    if (value && value->value)
        return value_of(arena, value);
    bool has_other_source = value || node_binds_unknown_names(option) || option->parts->content;
    Code *text = has_other_source ? NULL : server_text_content(transform, option);
    if (!text)
        return SIMPLE(arena, "null");
    note_correction(transform, CORRECTION_SERVER_CONTENT);
    if (text->kind == CODE_STRING)
        return code_string(arena, collapse_blanks(arena, text->text), NO_SPAN);
    return JOIN(arena, RAW(arena, "("), text,
                RAW(arena, ").replace(/[\\t\\n\\f\\r ]+/g, \" \").replace(/^ | $/g, \"\")"));
}

static void select_option(Transform *transform, Node *option, Code *model)
{
    LIST_EACH (prop, &option->props) {
        if (slice_is(prop->source->name, "selected"))
            return;
    }
    Code *value = option_value(transform, option);
    use_helper(transform, HELPER_SSR_INCLUDE_BOOLEAN_ATTR);
    Code *is_multiple = CALL(transform, HELPER_IS_ARRAY, model);
    Code *contains = CALL(transform, HELPER_SSR_LOOSE_CONTAIN, model, value);
    Code *equals = CALL(transform, HELPER_SSR_LOOSE_EQUAL, model, value);
    Code *matches = choice_of(transform->arena, is_multiple, contains, equals);
    matches->flags = CODE_ON_NEW_LINE;
    Code *test = CALL(transform, HELPER_SSR_INCLUDE_BOOLEAN_ATTR, matches);
    LIST_PUSH(transform->arena, &option->parts->start_tag,
              boolean_attribute(transform, SLICE("selected"), test));
}

static void select_options(Transform *transform, const Node *parent, Code *model)
{
    LIST_EACH (item, &parent->children) {
        Node *child = *item;
        if (node_is(child, ELEMENT_PLAIN) && node_has_tag(child, "option"))
            select_option(transform, child, model);
        else if (child->kind != NODE_ELEMENT || node_has_tag(child, "optgroup"))
            select_options(transform, child, model);
    }
}

void server_v_model_compile(Transform *transform, Node *node, Prop *prop, DirectiveResult *result)
{
    if (!node_is(node, ELEMENT_PLAIN)) {
        v_model_compile(transform, node, prop, result);
        return;
    }
    bool is_input = v_model_treats_as_input(transform, node);
    if (!is_input && !node_has_tag(node, "textarea") && !node_has_tag(node, "select")) {
        report(transform, DIAGNOSTIC_VUE3_MODEL_ON_ELEMENT, prop_span(prop), node->source->tag);
    } else if (!prop->value) {
        report_prop(transform, DIAGNOSTIC_VUE3_MODEL_WITHOUT_EXPRESSION, prop);
        note_correction(transform, CORRECTION_INVALID_CODE);
    } else if (is_input) {
        compile_input(transform, node, prop, result);
    } else if (node_has_tag(node, "select")) {
        select_options(transform, node, prop->value);
    } else {
        check_no_value(transform, node);
        server_replace_children(transform, node, prop->value);
    }
}
