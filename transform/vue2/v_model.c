/* `v-model`: a bound value and a listener that writes it back, for each kind of field. */
#include "transform/vue2/lowering.h"

/* Spelled with other modifiers, `v-model` can repeat, and each one copies the bound values. */
enum { MOST_MODELS = 8 };

typedef struct {
    Visit2 *visit;
    Arena *arena;
    const Directive2 *directive;
    Target2 target;
} Model;

static bool has_modifier(const Model *model, const char *name)
{
    return vue2_has_modifier(&model->directive->modifiers, name);
}

static Code2 *fixed(const Model *model, const char *code)
{
    return code2_new(model->arena, slice_of(code), model->directive->value->origin);
}

static Code2 *assign(const Model *model, Code2 *value)
{
    return vue2_assignment(model->visit->lowering, &model->target, value);
}

static Code2 *as_number_if_asked(const Model *model, Code2 *value)
{
    return has_modifier(model, "number") ? CODE2_FILL(model->arena, "@_n(%0)", value) : value;
}

static Code2 *binding_or(const Model *model, Ast2Name name, const char *fallback)
{
    Code2 *value = vue2_take_binding(model->visit, name);
    return value ? value : fixed(model, fallback);
}

static void bind_property(const Model *model, Slice property, Code2 *value)
{
    vue2_add_property(model->visit, &model->visit->element->dom_properties,
                      (Property2){property, NULL, value});
}

/* It runs first, so that the user's own listeners see the new value. */
static void write_back_on(const Model *model, Slice event, Code2 *code)
{
    vue2_add_generated_listener(model->visit, (Event2){event}, code, HANDLER_RUNS_FIRST);
}

static void refuse(Visit2 *visit, DiagnosticId id, Span span)
{
    Diagnostic *fault = ARENA_NEW(visit->lowering->arena, Diagnostic);
    *fault = (Diagnostic){.id = id, .span = span};
    visit->element->model_fault = fault;
}

static void expand_checkbox(const Model *model)
{
    const Code2 *bound = model->directive->value;
    Code2 *value = binding_or(model, NAME2_VALUE, "null");
    Code2 *on = binding_or(model, NAME2_TRUE_VALUE, "true");
    Code2 *off = binding_or(model, NAME2_FALSE_VALUE, "false");
    const char *is_checked = on->form != CODE2_TEXT && slice_is(on->text, "true")
                                 ? "Array.isArray(%0)?@_i(%0,%1)>-1:(%0)"
                                 : "Array.isArray(%0)?@_i(%0,%1)>-1:@_q(%0,%2)";
    bind_property(model, SLICE("checked"), CODE2_FILL(model->arena, is_checked, bound, value, on));

    Code2 *item = as_number_if_asked(model, value);
    Code2 *add = assign(model, fixed(model, "$$a.concat([$$v])"));
    Code2 *remove = assign(model, fixed(model, "$$a.slice(0,$$i).concat($$a.slice($$i+1))"));
    Code2 *toggle = assign(model, fixed(model, "$$c"));
    write_back_on(model, SLICE("change"),
                  CODE2_FILL(model->arena,
                             "var $$a=%0,$$el=$event.target,$$c=$$el.checked?(%1):(%2);"
                             "if(Array.isArray($$a)){var $$v=%3,$$i=@_i($$a,$$v);"
                             "if($$el.checked){$$i<0&&(%4)}else{$$i>-1&&(%5)}}else{%6}",
                             bound, on, off, item, add, remove, toggle));
}

static void expand_radio(const Model *model)
{
    Code2 *value = as_number_if_asked(model, binding_or(model, NAME2_VALUE, "null"));
    bind_property(model, SLICE("checked"),
                  CODE2_FILL(model->arena, "@_q(%0,%1)", model->directive->value, value));
    write_back_on(model, SLICE("change"), assign(model, value));
}

static void expand_select(const Model *model)
{
    Code2 *option = as_number_if_asked(model, fixed(model, "val"));
    Code2 *write =
        assign(model, fixed(model, "$event.target.multiple ? $$selectedVal : $$selectedVal[0]"));
    write_back_on(model, SLICE("change"),
                  CODE2_FILL(model->arena,
                             "var $$selectedVal = Array.prototype.filter"
                             ".call($event.target.options,function(o){return o.selected})"
                             ".map(function(o){var val = \"_value\" in o ? o._value : o.value;"
                             "return %1}); %0",
                             write, option));
}

static void expand_text_field(const Model *model, bool is_range)
{
    Visit2 *visit = model->visit;
    const Ast2Attribute *rival = vue2_bound_attribute(visit->source, NAME2_VALUE);
    if (rival && !vue2_bound_attribute(visit->source, NAME2_TYPE))
        refuse(visit, DIAGNOSTIC_VUE2_MODEL_WITH_VALUE, rival->span);

    bool trims = has_modifier(model, "trim");
    Code2 *typed = fixed(model, trims ? "$event.target.value.trim()" : "$event.target.value");
    Code2 *write = assign(model, as_number_if_asked(model, typed));
    bind_property(model, SLICE("value"), CODE2_FILL(model->arena, "(%0)", model->directive->value));
    if (has_modifier(model, "lazy"))
        write_back_on(model, SLICE("change"), write);
    else if (is_range) /* the runtime picks the event that suits the browser */
        write_back_on(model, SLICE("__r"), write);
    else
        write_back_on(model, SLICE("input"),
                      CODE2_FILL(model->arena, "if($event.target.composing)return;%0", write));

    if (trims || has_modifier(model, "number")) {
        Code2 *refresh = CODE2_FILL(model->arena, "@$forceUpdate()", write);
        vue2_add_generated_listener(visit, (Event2){SLICE("blur")}, refresh, HANDLER_RUNS_LAST);
    }
}

static void expand_component(const Model *model)
{
    Code2 *emitted = fixed(
        model, has_modifier(model, "trim") ? "(typeof $$v === 'string'? $$v.trim(): $$v)" : "$$v");
    Model2 *lowered = arena_allocate(model->arena, sizeof *lowered);
    *lowered = (Model2){*model->directive, assign(model, as_number_if_asked(model, emitted))};
    model->visit->element->model = lowered;
}

static void refuse_alias(Visit2 *visit, const Ast2Attribute *attribute)
{
    for (const Element2 *each = visit->element; each && each->is_in_loop; each = each->parent) {
        if (each->loop && slice_equal(each->loop->value_alias, attribute->value)) {
            vue2_report(visit->lowering, DIAGNOSTIC_VUE2_MODEL_ON_ALIAS, attribute->span,
                        attribute->value);
        }
    }
}

void vue2_expand_model(Visit2 *visit, Directive2 *directive)
{
    Lowering2 *lowering = visit->lowering;
    Site2 site = site2_of(directive->source);
    refuse_alias(visit, directive->source);
    Model model = {visit, lowering->arena, directive,
                   vue2_assignment_target(lowering, directive->value, site)};

    Slice tag = element2_tag(visit->element);
    Slice type = visit->type;
    bool is_input = slice_is(tag, "input");
    if (is_input && slice_is(type, "file"))
        refuse(visit, DIAGNOSTIC_VUE2_MODEL_ON_FILE_INPUT, site.span);

    /* Parity: outside a browser, the reference takes any other element for a component. */
    bool is_field = is_input || slice_is(tag, "textarea") || slice_is(tag, "select");
    directive->is_compiled_away = visit->element->component || !is_field;
    if (!is_field && !element2_may_be_component(visit->element) && lowering->is_own_format)
        vue2_report(lowering, DIAGNOSTIC_VUE2_MODEL_ON_PLAIN_ELEMENT, site.span, tag);
    if (directive->is_compiled_away)
        expand_component(&model);
    else if (++visit->model_count > MOST_MODELS)
        vue2_report(lowering, DIAGNOSTIC_VUE2_DUPLICATE_ATTRIBUTE, site.span, SLICE("v-model"));
    else if (slice_is(tag, "select"))
        expand_select(&model);
    else if (is_input && slice_is(type, "checkbox"))
        expand_checkbox(&model);
    else if (is_input && slice_is(type, "radio"))
        expand_radio(&model);
    else
        expand_text_field(&model, slice_is(type, "range"));
}
