/* Hands each directive to its step, and lowers those that need none: `v-html`, `v-text`, `v-show`,
 * the object forms of `v-bind` and `v-on`, and custom ones. */
#include "parser/vue2/names.h"
#include "transform/vue2/lowering.h"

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
    if (syntax->argument.length && syntax->is_dynamic)
        directive.dynamic_argument = vue2_dynamic_argument(lowering, syntax->argument, attribute);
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
        vue2_lower_binding(visit, attribute, &syntax);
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
