#include "transform/component/usage.h"

#include "parser/vue3/parser.h"
#include "runtime-helpers/casing.h"
#include "support/unicode.h"

typedef struct {
    Arena *arena;
    TemplateUsage usage;
} Collector;

static void use(Collector *collector, Slice name)
{
    name_map_insert(collector->arena, &collector->usage.used, name);
}

static void use_expression(Collector *collector, const Ast3Expression *expression)
{
    if (expression && expression->is_identifier)
        use(collector, expression->text);
    else if (expression && expression->tree)
        usage_add_references(collector->arena, &collector->usage.used, expression->tree);
}

static void use_tag(Collector *collector, const Ast3Node *element)
{
    Slice rest = element->tag;
    Slice name = slice_take_until(&rest, '.');
    TagTraits traits = rest.bytes ? tag_traits(name) : element->tag_traits;
    if (traits & (TAG_HTML | TAG_SVG | TAG_MATHML) ||
        slice_is_one_of(name, "Transition|transition|TransitionGroup|transition-group"))
        return;
    name = camelize(collector->arena, name);
    use(collector, name);
    use(collector, capitalize(collector->arena, name));
}

static void use_loop(Collector *collector, const Ast3Loop *loop)
{
    use_expression(collector, loop->source);
    /* The reference misses the defaults of aliases, and so leaves their imports undefined. */
    if (loop->value && loop->value->tree)
        usage_add_references(collector->arena, &collector->usage.overlooked, loop->value->tree);
}

static void use_directive(Collector *collector, const Ast3Attribute *directive)
{
    Arena *arena = collector->arena;
    const Ast3Expression *expression = directive->expression;
    if (directive->directive == DIRECTIVE_CUSTOM || directive->directive == DIRECTIVE_IS) {
        Slice name = capitalize(arena, camelize(arena, directive->name));
        use(collector, ARENA_CONCAT(arena, SLICE("v"), name));
    }
    if (directive->directive == DIRECTIVE_MODEL && expression) {
        Slice target = js_trim(expression->text);
        if (vue3_is_simple_identifier(target) && !slice_is(target, "undefined"))
            name_map_insert(arena, &collector->usage.modeled, target);
    }
    use_expression(collector, directive->argument);
    if (directive->loop)
        use_loop(collector, directive->loop);
    else if (expression)
        use_expression(collector, expression);
    else if (directive->directive == DIRECTIVE_BIND && directive->argument)
        use(collector, camelize(arena, directive->argument->text));
}

static void use_children(Collector *collector, const Ast3Node *parent)
{
    for (const Ast3Node *node = parent->children; node; node = node->next) {
        if (node->kind == AST3_INTERPOLATION)
            use_expression(collector, node->expression);
        if (node->kind != AST3_ELEMENT)
            continue;
        use_tag(collector, node);
        for (const Ast3Attribute *item = node->attributes; item; item = item->next) {
            if (item->directive != DIRECTIVE_NONE)
                use_directive(collector, item);
            else if (slice_is(item->name, "ref") && item->value.length)
                use(collector, item->value);
        }
        use_children(collector, node);
    }
}

TemplateUsage usage_in_vue3_template(Compilation *compilation, const Component *component)
{
    Collector collector = {compilation->arena};
    use_children(&collector, component->template->element);
    return collector.usage;
}
