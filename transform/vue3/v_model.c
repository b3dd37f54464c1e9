/* `v-model`: a value, the listener that writes it back, and for a form element a directive. */
#include "parser/vue3/parser.h"
#include "runtime-helpers/casing.h"
#include "support/js_string.h"
#include "support/unicode.h"
#include "transform/vue3/steps.h"

static bool is_assignable(Transform *transform, const Code *model, Slice spelling)
{
    if (!(model->flags & CODE_IS_NAME))
        return model->flags & CODE_IS_PATH;
    bool is_prefixed = model->text.length != spelling.length;
    return is_prefixed || is_variable_name(transform, model->text);
}

/* The fault in what is bound, or DIAGNOSTIC_KIND_COUNT. */
static DiagnosticId find_fault(Transform *transform, const Code *model, Slice spelling,
                               BindingType type)
{
    if (type == BINDING_PROPS || type == BINDING_PROPS_ALIASED)
        return DIAGNOSTIC_VUE3_MODEL_ON_PROP;
    if (binding_is_constant(type))
        return DIAGNOSTIC_VUE3_MODEL_ON_CONSTANT;
    bool may_be_ref = transform->options->is_inline && binding_may_be_ref(type);
    if (!may_be_ref && !is_assignable(transform, model, spelling))
        return DIAGNOSTIC_VUE3_MALFORMED_MODEL;
    if (scopes_level(&transform->scopes, spelling))
        return DIAGNOSTIC_VUE3_MODEL_ON_ALIAS;
    return DIAGNOSTIC_KIND_COUNT;
}

static Code *assignment(Transform *transform, Code *model, Slice spelling, BindingType type)
{
    Arena *arena = transform->arena;
    Code *event = event_parameter(transform);
    if (!transform->options->is_inline || !binding_may_be_ref(type)) {
        if (model->flags & CODE_MAY_BE_READ_ONLY)
            suspect(transform, DIAGNOSTIC_UNASSIGNABLE, model->span, spelling);
        return JOIN(arena, event, RAW(arena, " => (("), model, RAW(arena, ") = $event)"));
    }
    Code *variable = code_simple(arena, spelling, NOT_CONSTANT, model->span);
    if (type == BINDING_SETUP_REF)
        return JOIN(arena, event, RAW(arena, " => (("), variable, RAW(arena, ").value = $event)"));
    use_helper(transform, HELPER_IS_REF);
    Slice test = ARENA_CONCAT(arena, SLICE(" => (_isRef("), spelling, SLICE(") ? ("));
    Slice otherwise = type == BINDING_SETUP_LET ? ARENA_CONCAT(arena, spelling, SLICE(" = $event)"))
                                                : SLICE("null)");
    return JOIN(arena, event, code_raw(arena, test), variable, RAW(arena, ").value = $event : "),
                code_raw(arena, otherwise));
}

static Code *as_operand(Transform *transform, Code *argument)
{
    if (!(argument->flags & CODE_BINDS_LOOSELY))
        return argument;
    note_correction(transform, CORRECTION_PARENTHESES);
    return JOIN(transform->arena, RAW(transform->arena, "("), argument, RAW(transform->arena, ")"));
}

static Code *listener_name(Transform *transform, Code *argument)
{
    Arena *arena = transform->arena;
    if (!argument)
        return STRING(arena, "onUpdate:modelValue");
    if (argument->kind != CODE_STRING)
        return JOIN(arena, RAW(arena, "\"onUpdate:\" + "), as_operand(transform, argument));
    Slice name = ARENA_CONCAT(arena, SLICE("onUpdate:"), camelize(arena, argument->text));
    return code_string(arena, name, NO_SPAN);
}

static Code *modifiers_name(Transform *transform, Code *argument)
{
    Arena *arena = transform->arena;
    if (!argument)
        return STRING(arena, "modelModifiers");
    if (argument->kind != CODE_STRING)
        return JOIN(arena, as_operand(transform, argument), RAW(arena, " + \"Modifiers\""));
    return code_string(arena, ARENA_CONCAT(arena, argument->text, SLICE("Modifiers")), NO_SPAN);
}

static Code *modifiers_object(Transform *transform, const Prop *prop)
{
    Buffer *object = &transform->scratch;
    size_t start = object->length;
    for (const Ast3Modifier *modifier = prop_modifiers(prop); modifier; modifier = modifier->next) {
        buffer_add_string(object, object->length == start ? "{ " : ", ");
        add_property_name(transform->template->compilation, object, modifier->name);
        buffer_add_string(object, ": true");
    }
    buffer_add_string(object, " }");
    return code_simple(transform->arena, take_scratch(transform, start), CONSTANT_CACHEABLE,
                       prop_span(prop));
}

void v_model_compile(Transform *transform, const Node *node, Prop *prop, DirectiveResult *result)
{
    const Options *options = transform->options;
    Code *model = prop->value;
    if (!model) {
        report_prop(transform, DIAGNOSTIC_VUE3_MODEL_WITHOUT_EXPRESSION, prop);
        return;
    }
    Slice spelling = js_trim(prop->source->expression->text);
    BindingType type = binding_type(transform, spelling);
    DiagnosticId fault = find_fault(transform, model, spelling, type);
    if (fault != DIAGNOSTIC_KIND_COUNT) {
        report(transform, fault, model->span, spelling);
        return;
    }
    Code *listener = assignment(transform, model, spelling, type);
    if (options->prefix_identifiers && options->cache_handlers && !transform->in_once &&
        !mentions_scope(transform, model))
        listener = template_cache(transform->template, listener, 0);
    add_property(result, prop->argument ? prop->argument : STRING(transform->arena, "modelValue"),
                 model);
    add_property(result, listener_name(transform, prop->argument), listener);
    if (prop_modifiers(prop) && node_is(node, ELEMENT_COMPONENT))
        add_property(result, modifiers_name(transform, prop->argument),
                     modifiers_object(transform, prop));
}

/* Parity: only the element's first binding is looked at. */
static Helper choose_text_directive(Transform *transform, const Node *node)
{
    const Prop *binding = node_find_directive_with_value(node, DIRECTIVE_BIND);
    if (binding && code_is_string(binding->argument, "value") && transform->options->development)
        report_prop(transform, DIAGNOSTIC_VUE3_MODEL_WITH_VALUE, binding);
    return HELPER_MODEL_TEXT;
}

static Helper choose_input_directive(Transform *transform, const Node *node, const Prop *model)
{
    const Prop *type = node_find_prop_with_value(node, "type");
    if (type ? type->directive == DIRECTIVE_BIND : node_binds_unknown_names(node))
        return HELPER_MODEL_DYNAMIC;
    if (type && code_is_string(type->value, "radio"))
        return HELPER_MODEL_RADIO;
    if (type && code_is_string(type->value, "checkbox"))
        return HELPER_MODEL_CHECKBOX;
    if (!type || !code_is_string(type->value, "file"))
        return choose_text_directive(transform, node);
    report_prop(transform, DIAGNOSTIC_VUE3_MODEL_ON_FILE, model);
    return HELPER_NONE;
}

bool v_model_treats_as_input(const Transform *transform, const Node *node)
{
    return node_has_tag(node, "input") ||
           options_is_custom_element(transform->options, node->source->tag);
}

void v_model_choose_directive(Transform *transform, const Node *node, const Prop *prop,
                              DirectiveResult *result)
{
    if (prop->argument)
        report(transform, DIAGNOSTIC_VUE3_MODEL_ARGUMENT, prop->argument->span, NO_SLICE);
    if (v_model_treats_as_input(transform, node))
        result->runtime_helper = choose_input_directive(transform, node, prop);
    else if (node_has_tag(node, "select"))
        result->runtime_helper = HELPER_MODEL_SELECT;
    else if (node_has_tag(node, "textarea"))
        result->runtime_helper = choose_text_directive(transform, node);
    else
        report(transform, DIAGNOSTIC_VUE3_MODEL_ON_ELEMENT, prop_span(prop), node->source->tag);
    if (result->runtime_helper)
        use_helper(transform, result->runtime_helper);

    /* The directive carries the value. */
    if (code_is_string(result->properties[0].key, "modelValue")) {
        result->properties[0] = result->properties[1];
        result->count = 1;
    }
}
