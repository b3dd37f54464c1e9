/* `v-bind`, and the directives that have no file of their own. */
#include "parser/vue2/names.h"
#include "runtime-helpers/casing.h"
#include "support/unicode.h"
#include "transform/vue2/lowering.h"

/* Attributes that only give an initial state, so that a binding has to set the property. */
static bool needs_dom_property(const Visit2 *visit, Slice name)
{
    const Element2 *element = visit->element;
    Slice tag = element2_tag(element);
    if (element2_may_be_component(element))
        return false;
    if (slice_is(name, "value")) {
        return slice_is_one_of(tag, "input|textarea|option|select|progress") &&
               !slice_is(visit->type, "button");
    }
    return (slice_is(name, "selected") && slice_is(tag, "option")) ||
           (slice_is(name, "checked") && slice_is(tag, "input")) ||
           (slice_is(name, "muted") && slice_is(tag, "video"));
}

static const Code2 *lower_dynamic_argument(Lowering2 *lowering, const Directive2Syntax *syntax,
                                           Site2 site)
{
    if (!syntax->is_dynamic)
        return NULL;
    return vue2_dynamic_argument(lowering, syntax->argument, site.attribute);
}

static void add_sync_listeners(Visit2 *visit, const Property2 *property, Site2 site)
{
    Lowering2 *lowering = visit->lowering;
    Arena *arena = lowering->arena;
    Target2 target = vue2_assignment_target(lowering, property->value, site);
    Code2 *code = vue2_assignment(lowering, &target, &(Code2){.text = SLICE("$event")});
    if (property->dynamic_name) {
        Code2 *name = CODE2_FILL(lowering->arena, "\"update:\"+(%0)", property->dynamic_name);
        vue2_add_generated_listener(visit, (Event2){name->text, name}, code, HANDLER_RUNS_LAST);
        return;
    }
    Slice spellings[] = {camelize(arena, property->name), hyphenate(arena, property->name)};
    size_t count = slice_equal(spellings[0], spellings[1]) ? 1 : 2;
    for (size_t index = 0; index < count; index++) {
        Event2 event = {ARENA_CONCAT(arena, SLICE("update:"), spellings[index])};
        vue2_add_generated_listener(visit, event, code, HANDLER_RUNS_LAST);
    }
}

static void lower_binding(Visit2 *visit, const Ast2Attribute *attribute,
                          const Directive2Syntax *syntax)
{
    Lowering2 *lowering = visit->lowering;
    Element2 *element = visit->element;
    Site2 site = site2_of(attribute);
    Slice text = js_trim(attribute->value);
    Property2 property = {syntax->argument, lower_dynamic_argument(lowering, syntax, site)};
    if (text.length) {
        property.value = vue2_filtered_expression(lowering, text, site);
    } else {
        vue2_report(lowering, DIAGNOSTIC_VUE2_MISSING_EXPRESSION, site.span, attribute->name);
        property.value = code2_new(lowering->arena, text, site.span.start);
    }

    bool is_dom_property = vue2_has_modifier(&syntax->modifiers, "prop");
    if (is_dom_property && !syntax->is_dynamic) {
        property.name = camelize(lowering->arena, property.name);
        if (slice_is(property.name, "innerHtml"))
            property.name = SLICE("innerHTML");
    }
    if (vue2_has_modifier(&syntax->modifiers, "camel") && !syntax->is_dynamic)
        property.name = camelize(lowering->arena, property.name);
    if (vue2_has_modifier(&syntax->modifiers, "sync") && text.length)
        add_sync_listeners(visit, &property, site);
    is_dom_property = is_dom_property || needs_dom_property(visit, property.name);
    vue2_add_property(visit, is_dom_property ? &element->dom_properties : &element->attributes,
                      property);
}

/* These two cannot do without a value, except on tags that have no data object. */
static bool needs_value(const Element2 *element, Slice name)
{
    return (slice_is(name, "model") || slice_is(name, "bind")) && !element->is_outlet &&
           !element->is_template;
}

static void lower_named_directive(Visit2 *visit, const Ast2Attribute *attribute,
                                  const Directive2Syntax *syntax)
{
    Lowering2 *lowering = visit->lowering;
    Site2 site = site2_of(attribute);
    static const Code2 no_value = {.text = SLICE_INIT("")};
    Directive2 directive = {
        .source = attribute,
        .name = syntax->name,
        .argument = syntax->argument,
        .value = &no_value,
        .modifiers = syntax->modifiers,
    };
    if (syntax->argument.length)
        directive.dynamic_argument = lower_dynamic_argument(lowering, syntax, site);
    /* The reference calls the member as the directive's compiler. Two of them happen to work. */
    if (vue2_known_name(directive.name) == NAME2_OBJECT_MEMBER &&
        !slice_is_one_of(directive.name, "constructor|toString"))
        compilation_correct(lowering->compilation, CORRECTION_NAME_CLASH);
    if (slice_is(directive.name, "cloak"))
        vue2_accept_unusual(lowering, site, attribute->value);
    else if (attribute->value.length || needs_value(visit->element, directive.name))
        directive.value = vue2_expression(lowering, attribute->value, site);
    if (visit->element->directives.capacity == 0)
        LIST_RESERVE(lowering->arena, &visit->element->directives, 1);
    LIST_PUSH(lowering->arena, &visit->element->directives, directive);
}

void vue2_lower_directive(Visit2 *visit, const Ast2Attribute *attribute)
{
    Directive2Syntax syntax;
    vue2_split_directive(visit->lowering->arena, attribute->name, &syntax);
    visit->element->has_bindings = true;
    if (syntax.kind == DIRECTIVE2_BIND)
        lower_binding(visit, attribute, &syntax);
    else if (syntax.kind == DIRECTIVE2_ON)
        vue2_lower_listener(visit, attribute, &syntax);
    else
        lower_named_directive(visit, attribute, &syntax);
}

static void add_content_property(Visit2 *visit, Slice name, const Directive2 *directive)
{
    if (directive->value->text.length == 0)
        return;
    Code2 *value = CODE2_FILL(visit->lowering->arena, "@_s(%0)", directive->value);
    vue2_add_property(visit, &visit->element->dom_properties, (Property2){name, NULL, value});
}

static void set_listener_object(Visit2 *visit, const Directive2 *directive)
{
    visit->element->listener_object = directive;
    if (directive->modifiers.count && visit->lowering->is_own_format) {
        vue2_report(visit->lowering, DIAGNOSTIC_VUE2_LISTENER_OBJECT_MODIFIERS,
                    directive->source->span, NO_SLICE);
    }
}

/* Runs after all attributes, because what it adds comes after what they add. */
void vue2_expand_directives(Visit2 *visit)
{
    Element2 *element = visit->element;
    LIST_EACH (directive, &element->directives) {
        directive->is_compiled_away = true;
        if (slice_is(directive->name, "model"))
            vue2_expand_model(visit, directive);
        else if (slice_is(directive->name, "html"))
            add_content_property(visit, SLICE("innerHTML"), directive);
        else if (slice_is(directive->name, "text"))
            add_content_property(visit, SLICE("textContent"), directive);
        else if (slice_is(directive->name, "bind"))
            element->bound_object = directive;
        else if (slice_is(directive->name, "on"))
            set_listener_object(visit, directive);
        else
            directive->is_compiled_away = slice_is(directive->name, "cloak");
    }
}
