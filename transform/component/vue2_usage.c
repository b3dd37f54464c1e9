/* Parity: Vue 2 takes every word of an expression for a use, even the name of a property. It
 * parses only code that may have TypeScript's types in it. */
#include "transform/component/usage.h"

#include "parser/js/parser.h"
#include "parser/loop_syntax.h"
#include "parser/vue2/filters.h"
#include "parser/vue2/interpolation.h"
#include "parser/vue2/parser.h"
#include "runtime-helpers/casing.h"
#include "support/ascii.h"

typedef struct {
    Compilation compilation; /* a copy, since compiling the template will report its faults */
    bool is_typescript;
    TemplateUsage usage;
} Collector;

static void add_words(Arena *arena, NameMap *names, Slice text)
{
    for (uint32_t at = 0; at < text.length; at++) {
        uint32_t start = at;
        while (at < text.length && ascii_may_be_in_name(text.bytes[at]))
            at++;
        if (at > start)
            name_map_insert(arena, names, slice_range(text, start, at));
    }
}

static void use_words(Collector *collector, Slice text)
{
    add_words(collector->compilation.arena, &collector->usage.used, text);
}

/* Where the string, or the piece of a template literal, that starts at `at` ends. */
static uint32_t end_of_literal(Slice code, uint32_t at, char quote)
{
    while (++at < code.length && code.bytes[at] != quote) {
        if (quote == '`' && slice_starts_with(slice_from(code, at), "${"))
            return at + 1;
        at += code.bytes[at] == '\\';
    }
    return at;
}

static void use_words_outside_strings(Collector *collector, Slice code)
{
    LIST_OF(bool) braces = {0}; /* for each open one, whether it is that of a `${` */
    uint32_t start = 0;
    for (uint32_t at = 0; at < code.length; at++) {
        char byte = code.bytes[at];
        if (byte == '{')
            LIST_PUSH(collector->compilation.arena, &braces, false);
        else if (byte == '}' && braces.count && braces.items[--braces.count])
            byte = '`';
        if (byte != '\'' && byte != '"' && byte != '`')
            continue;
        uint32_t end = end_of_literal(code, at, byte);
        if (end >= code.length)
            break;
        if (code.bytes[end] == '{')
            LIST_PUSH(collector->compilation.arena, &braces, true);
        use_words(collector, slice_range(code, start, at));
        start = at = end;
    }
    use_words(collector, slice_from(code, start));
}

static bool may_have_types(const Collector *collector, Slice code)
{
    if (!collector->is_typescript)
        return false;
    uint32_t angle = slice_find_byte(code, '<');
    return slice_has_byte(code, ':') || slice_contains(code, " as ") ||
           (angle != NOT_FOUND && slice_has_byte(slice_from(code, angle), '>'));
}

static void use_code(Collector *collector, Slice code, JsGoal goal, bool is_parsed)
{
    Arena *arena = collector->compilation.arena;
    JsTree *tree = is_parsed ? js_parse(arena, code, goal, JS_SYNTAX_TYPESCRIPT) : NULL;
    if (tree && !tree->error.message)
        usage_add_references(arena, &collector->usage.used, tree);
    else
        use_words_outside_strings(collector, code);
}

static void use_value(Collector *collector, Slice directive, Slice value)
{
    bool is_parsed = may_have_types(collector, value);
    LoopSyntax loop;
    if (is_parsed && slice_is(directive, "for") &&
        loop_syntax_split(&collector->compilation, value, &loop)) {
        use_code(collector, loop.aliases, JS_GOAL_PARAMETERS,
                 may_have_types(collector, loop.aliases));
        use_code(collector, loop.source, JS_GOAL_EXPRESSION,
                 may_have_types(collector, loop.source));
    } else {
        JsGoal goal = slice_is(directive, "slot") ? JS_GOAL_PARAMETERS : JS_GOAL_EXPRESSION;
        use_code(collector, value, goal, is_parsed);
    }
}

/* With its argument and modifiers, unless it is one of the three that have a shorthand. */
static Slice directive_of(const Ast2Attribute *attribute)
{
    Slice name = attribute->name;
    if (attribute->known == NAME2_V_SLOT)
        return SLICE("slot");
    if (name.bytes[0] == '@' || slice_starts_with(name, "v-on:"))
        return SLICE("on");
    if (name.bytes[0] != 'v' || slice_starts_with(name, "v-bind:"))
        return SLICE("bind");
    return slice_from(name, strlen("v-"));
}

static void use_attribute(Collector *collector, const Ast2Attribute *attribute)
{
    Arena *arena = collector->compilation.arena;
    if (attribute->known == NAME2_REF)
        use_words(collector, attribute->value);
    if (!attribute->is_directive)
        return;
    Slice directive = directive_of(attribute);
    if (!slice_is_one_of(directive, "bind|on|if|for|slot|else|else-if|model|show|html|text|once|"
                                    "memo|cloak|is")) {
        Slice name = capitalize(arena, camelize(arena, directive));
        use_words(collector, ARENA_CONCAT(arena, SLICE("v"), name));
    }
    /* The reference misses a dynamic argument, and so leaves its imports undefined. */
    uint32_t bracket = slice_find_byte(attribute->name, '[');
    if (bracket != NOT_FOUND)
        add_words(arena, &collector->usage.overlooked, slice_from(attribute->name, bracket));
    if (attribute->value.length)
        use_value(collector, directive, attribute->value);
}

static void use_text(Collector *collector, Slice text)
{
    Delimiters delimiters = vue2_delimiters(collector->compilation.options);
    bool is_parsed = may_have_types(collector, text);
    for (Interpolation found; vue2_take_interpolation(&text, &delimiters, &found);) {
        Slice code = vue2_apply_filters(collector->compilation.arena, found.content).code;
        use_code(collector, code, JS_GOAL_EXPRESSION, is_parsed);
    }
}

static void use_tag(Collector *collector, const Ast2Node *node)
{
    if (node->flags & AST2_PLATFORM_TAG ||
        slice_equal_ignoring_ascii_case(node->text, SLICE("slot")) ||
        slice_equal_ignoring_ascii_case(node->text, SLICE("component")))
        return;
    Slice name = camelize(collector->compilation.arena, node->text);
    use_words(collector, name);
    use_words(collector, capitalize(collector->compilation.arena, name));
}

static void use_children(Collector *collector, const Ast2Element *parent)
{
    for (const Ast2Node *node = parent->first_child; node; node = node->next) {
        if (node->kind == AST2_TEXT)
            use_text(collector, node->text);
        if (node->kind != AST2_ELEMENT)
            continue;
        const Ast2Element *element = ast2_as_element(node);
        use_tag(collector, node);
        for (const Ast2Attribute *item = element->first_attribute; item; item = item->next)
            use_attribute(collector, item);
        use_children(collector, element);
    }
}

static bool is_typescript(const Block *script)
{
    return script && slice_is_one_of(script->lang, "ts|tsx");
}

TemplateUsage usage_in_vue2_template(Compilation *compilation, const Component *component)
{
    Collector collector = {
        .compilation = {compilation->arena, compilation->options, compilation->source},
        .is_typescript = is_typescript(component->script) || is_typescript(component->script_setup),
    };
    Span range = component->template->content;
    use_children(&collector, vue2_parse(&collector.compilation, range, MARKUP2_TEMPLATE));
    return collector.usage;
}
