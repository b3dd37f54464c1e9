/* `v-bind` with an argument, and its `.sync`. */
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

void vue2_lower_binding(Visit2 *visit, const Ast2Attribute *attribute,
                        const Directive2Syntax *syntax)
{
    Lowering2 *lowering = visit->lowering;
    Element2 *element = visit->element;
    Site2 site = site2_of(attribute);
    Slice text = js_trim(attribute->value);
    Property2 property = {syntax->argument};
    if (syntax->is_dynamic)
        property.dynamic_name = vue2_dynamic_argument(lowering, syntax->argument, attribute);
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
