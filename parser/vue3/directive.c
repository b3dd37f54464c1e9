/* The name of a directive: `v-name:argument.modifier`, or a shorthand in place of `v-name:`. */
#include "parser/vue3/attribute.h"

#include "support/unicode.h"

static const struct {
    char name[sizeof "else-if"];
    uint8_t length;
} directive_names[DIRECTIVE_CUSTOM] = {
#define NAMED(directive, name) [DIRECTIVE_##directive] = {name, sizeof(name) - 1}
    NAMED(BIND, "bind"), NAMED(ON, "on"),           NAMED(SLOT, "slot"),   NAMED(IF, "if"),
    NAMED(ELSE, "else"), NAMED(ELSE_IF, "else-if"), NAMED(FOR, "for"),     NAMED(MODEL, "model"),
    NAMED(SHOW, "show"), NAMED(HTML, "html"),       NAMED(TEXT, "text"),   NAMED(ONCE, "once"),
    NAMED(MEMO, "memo"), NAMED(PRE, "pre"),         NAMED(CLOAK, "cloak"), NAMED(IS, "is"),
#undef NAMED
};

static Slice name_of(Directive directive)
{
    return (Slice){directive_names[directive].name, directive_names[directive].length};
}

static Directive directive_named(Slice name)
{
    Directive directive = DIRECTIVE_BIND;
    for (; directive < DIRECTIVE_CUSTOM; directive++) {
        if (name.bytes[0] == directive_names[directive].name[0] &&
            slice_equal(name, name_of(directive)))
            break;
    }
    return directive;
}

/* `v-pre` also takes the meaning from the directives before it. */
static void make_verbatim(Parser3 *parser, Ast3Node *element)
{
    parser->verbatim = element;
    element->directives = 0;
    for (Ast3Attribute *attribute = element->attributes; attribute; attribute = attribute->next) {
        if (attribute->directive == DIRECTIVE_NONE)
            continue;
        const Ast3Expression *expression = attribute->expression;
        attribute->directive = DIRECTIVE_NONE;
        attribute->name = parser3_written_name(parser, attribute);
        attribute->value = expression ? expression->text : NO_SLICE;
        if (expression) {
            uint32_t quote = expression->span.end < attribute->span.end;
            attribute->value_span =
                (Span){expression->span.start - quote, expression->span.end + quote};
        }
    }
}

static Ast3Modifier *new_modifier(Parser3 *parser, Slice name, Span span)
{
    Ast3Modifier *modifier = ARENA_ARRAY(parser->arena, Ast3Modifier, 1);
    *modifier = (Ast3Modifier){name, span, NULL};
    return modifier;
}

static void read_shorthand(Parser3 *parser, Ast3Attribute *attribute, char sign)
{
    if (parser->verbatim)
        return;
    attribute->directive = sign == '@'   ? DIRECTIVE_ON
                           : sign == '#' ? DIRECTIVE_SLOT
                                         : DIRECTIVE_BIND;
    attribute->name = name_of(attribute->directive);
    if (sign == '.')
        attribute->modifiers = new_modifier(parser, SLICE("prop"), (Span){0, 0});
}

static Lanes scan_directive_name_stops(Bytes bytes)
{
    return scan_name_end(bytes) | (bytes == ':') | (bytes == '.');
}

static const char *read_long_name(Parser3 *parser, StartTag *tag, Ast3Attribute *attribute,
                                  const char *start)
{
    const char *name = start + strlen("v-");
    const char *end = scan_until(name, parser->end, scan_directive_name_stops);
    if (end == parser->end || parser->verbatim)
        return end;
    if (end == name) {
        parser3_report(parser, DIAGNOSTIC_VUE3_MISSING_DIRECTIVE_NAME, start, NO_SLICE);
        attribute->name = slice_between(start, end);
        return end;
    }
    attribute->name = slice_between(name, end);
    attribute->directive = directive_named(attribute->name);
    if (attribute->directive == DIRECTIVE_PRE)
        make_verbatim(parser, tag->element);
    return end;
}

static Lanes scan_argument_stops(Bytes bytes)
{
    return scan_name_end(bytes) | (bytes == '.') | (bytes == '[');
}

static Lanes scan_bracket_stops(Bytes bytes)
{
    return scan_name_end(bytes) | (bytes == ']');
}

static const char *find_argument_end(const Parser3 *parser, const char *at, bool *is_cut)
{
    while (at = scan_until(at, parser->end, scan_argument_stops), parser3_has(parser, at, '[')) {
        at = scan_until(at, parser->end, scan_bracket_stops);
        if (!parser3_has(parser, at, ']')) {
            *is_cut = true;
            break;
        }
    }
    return at;
}

/* Parity: a dynamic argument loses its last character, whether or not that is the `]`. */
static Ast3Expression *new_argument(Parser3 *parser, const char *start, const char *end)
{
    Span span = parser3_span(parser, start, end);
    if (*start == '[') {
        Slice text = slice_between(start + 1, unicode_previous(end));
        return parser3_expression(parser, text, span, DIRECTIVE_NONE);
    }
    Ast3Expression *argument = ARENA_ARRAY(parser->arena, Ast3Expression, 1);
    *argument = (Ast3Expression){slice_between(start, end), span, .is_static = true};
    return argument;
}

static Lanes scan_modifier_stops(Bytes bytes)
{
    return scan_name_end(bytes) | (bytes == '.');
}

/* A slot has no modifiers: its name may hold dots. */
static const char *read_rest_of_slot_name(Parser3 *parser, Ast3Expression *name, const char *at)
{
    const char *end = scan_until(at, parser->end, scan_name_end);
    if (name) {
        name->text = ARENA_CONCAT(parser->arena, name->text, slice_between(at, end));
        name->span.end = parser3_offset(parser, end);
    }
    return end;
}

static const char *read_modifiers(Parser3 *parser, Ast3Attribute *attribute, const char *at)
{
    if (attribute->directive == DIRECTIVE_NONE)
        return scan_until(at, parser->end, scan_name_end);
    if (attribute->directive == DIRECTIVE_SLOT)
        return read_rest_of_slot_name(parser, attribute->argument, at);
    Ast3Modifier **tail =
        attribute->modifiers ? &attribute->modifiers->next : &attribute->modifiers;
    while (parser3_has(parser, at, '.')) {
        const char *name = at + 1;
        at = scan_until(name, parser->end, scan_modifier_stops);
        *tail = new_modifier(parser, slice_between(name, at), parser3_span(parser, name, at));
        tail = &(*tail)->next;
    }
    return at;
}

const char *parser3_read_directive_name(Parser3 *parser, StartTag *tag, Ast3Attribute *attribute,
                                        const char *start, bool *is_cut)
{
    const char *at = start;
    if (*start == 'v')
        at = read_long_name(parser, tag, attribute, start);
    else
        read_shorthand(parser, attribute, *start);

    if (at == start || parser3_has(parser, at, ':')) {
        const char *argument = at + 1;
        at = find_argument_end(parser, argument, is_cut);
        if (at > argument && at < parser->end && attribute->directive != DIRECTIVE_NONE)
            attribute->argument = new_argument(parser, argument, at + *is_cut);
    }
    return parser3_has(parser, at, '.') ? read_modifiers(parser, attribute, at) : at;
}
