#include "parser/vue3/attribute.h"

#include "runtime-helpers/markup.h"
#include "support/unicode.h"

enum { MOST_SEARCHED_ATTRIBUTES = 32 };

typedef struct {
    Slice text; /* decoded */
    Span span;  /* without the quotes */
    bool is_quoted;
} Value;

static Lanes scan_plain_name_stops(Bytes bytes)
{
    return scan_name_end(bytes) | (bytes == '"') | (bytes == '\'') | (bytes == '<');
}

/* The first character is part of the name, whatever it is. */
static const char *read_plain_name(Parser3 *parser, const char *at)
{
    if (*at == '=')
        parser3_report(parser, DIAGNOSTIC_VUE3_MISSING_ATTRIBUTE_NAME, at, NO_SLICE);
    while ((at = scan_until(at + 1, parser->end, scan_plain_name_stops)) < parser->end &&
           (*at == '"' || *at == '\'' || *at == '<'))
        parser3_report(parser, DIAGNOSTIC_VUE3_BAD_ATTRIBUTE_NAME, at, (Slice){at, 1});
    return at;
}

static bool starts_directive(const Parser3 *parser, const char *at)
{
    return *at == ':' || *at == '@' || *at == '#' || *at == '.' ||
           (*at == 'v' && parser3_has(parser, at + 1, '-'));
}

static bool is_among_many(Parser3 *parser, StartTag *tag, Slice name)
{
    if (tag->names.entries.count == 0) {
        for (const Ast3Attribute *other = tag->element->attributes; other; other = other->next)
            name_map_insert(parser->arena, &tag->names, parser3_written_name(parser, other))
                ->value++;
    }
    return name_map_insert(parser->arena, &tag->names, name)->value++ > 0;
}

static bool is_duplicate(Parser3 *parser, StartTag *tag, Slice name)
{
    if (tag->element->attribute_count > MOST_SEARCHED_ATTRIBUTES)
        return is_among_many(parser, tag, name);
    uint64_t bit = name_mark(name);
    bool may_repeat = tag->name_filter & bit;
    tag->name_filter |= bit;
    if (!may_repeat)
        return false;
    for (const Ast3Attribute *other = tag->element->attributes; other; other = other->next) {
        if (slice_equal(name, parser3_written_name(parser, other)))
            return true;
    }
    return false;
}

static const char *read_name(Parser3 *parser, StartTag *tag, Ast3Attribute *attribute,
                             const char *start)
{
    bool is_cut = false;
    const char *end = starts_directive(parser, start)
                          ? parser3_read_directive_name(parser, tag, attribute, start, &is_cut)
                          : read_plain_name(parser, start);
    if (end == parser->end)
        return end;
    Slice name = slice_between(start, end);
    if (!attribute->name.bytes)
        attribute->name = name;
    Span span = parser3_span(parser, start, end);
    attribute->span = span;
    attribute->name_span = span;
    if (is_duplicate(parser, tag, name))
        parser3_report(parser, DIAGNOSTIC_VUE3_DUPLICATE_ATTRIBUTE, start, name);
    /* Parity: a stray slash is reported before the argument that it cuts short. */
    if (is_cut && *end == '/')
        tag->slash_in_argument = end;
    else if (is_cut)
        parser3_report(parser, DIAGNOSTIC_VUE3_UNCLOSED_ARGUMENT, end, NO_SLICE);
    return end;
}

static Lanes scan_double_quoted_stops(Bytes bytes)
{
    return (bytes == '"') | (bytes == '&');
}

static const char *find_unquoted_value_end(Parser3 *parser, const char *at)
{
    for (; at < parser->end && *at != '>' && !ascii_is_html_space(*at); at++) {
        if (*at == '"' || *at == '\'' || *at == '<' || *at == '=' || *at == '`')
            parser3_report(parser, DIAGNOSTIC_VUE3_BAD_UNQUOTED_VALUE, at, (Slice){at, 1});
    }
    return at;
}

/* Null if the input ends inside the value. */
static const char *read_value(Parser3 *parser, const char *at, Value *value)
{
    char quote = *at;
    value->is_quoted = quote == '"' || quote == '\'';
    const char *start = at + value->is_quoted;
    const char *end =
        quote == '"' ? scan_until(start, parser->end, scan_double_quoted_stops) : start;
    bool is_plain = quote == '"' && parser3_has(parser, end, '"');
    if (!is_plain)
        end = value->is_quoted ? parser3_find(parser, end, quote)
                               : find_unquoted_value_end(parser, end);
    if (end == parser->end)
        return NULL;
    value->text = slice_between(start, end);
    value->span = parser3_span(parser, start, end);
    if (!is_plain)
        value->text = parser3_decode(parser, value->text, ENTITY_IN_ATTRIBUTE);
    return end + value->is_quoted;
}

static bool names_template_language(const Parser3 *parser, const Ast3Node *element,
                                    const Ast3Attribute *attribute)
{
    return parser3_at_top_of_file(parser) && slice_is(element->tag, "template") &&
           slice_is(attribute->name, "lang") && attribute->value.length &&
           !slice_is(attribute->value, "html");
}

static void set_value(Parser3 *parser, const Ast3Node *element, Ast3Attribute *attribute,
                      const Value *value)
{
    if (attribute->directive != DIRECTIVE_NONE) {
        attribute->expression =
            parser3_expression(parser, value->text, value->span, attribute->directive);
        if (attribute->directive == DIRECTIVE_FOR)
            attribute->loop = parser3_loop(parser, attribute->expression);
        return;
    }
    attribute->value = slice_is(attribute->name, "class")
                           ? js_trim(markup_condense(parser->arena, value->text))
                           : value->text;
    attribute->value_span =
        (Span){value->span.start - value->is_quoted, value->span.end + value->is_quoted};
    if (!value->is_quoted && attribute->value.length == 0)
        parser3_report(parser, DIAGNOSTIC_VUE3_MISSING_ATTRIBUTE_VALUE,
                       parser->source + value->span.end, attribute->name);
    if (names_template_language(parser, element, attribute))
        parser->raw = (RawText){element->tag, false};
}

static bool is_stripped(const Parser3 *parser, const Ast3Attribute *attribute)
{
    const SliceList *patterns = &parser->options->stripped_attributes;
    if (patterns->count == 0 || parser3_at_top_of_file(parser))
        return false;
    if (attribute->directive == DIRECTIVE_NONE)
        return options_list_matches(patterns, attribute->name);
    return attribute->directive == DIRECTIVE_BIND && attribute->argument &&
           attribute->argument->is_static &&
           options_list_matches(patterns, attribute->argument->text);
}

const char *parser3_read_attribute(Parser3 *parser, StartTag *tag, const char *at)
{
    Ast3Attribute *attribute = ARENA_NEW(parser->arena, Ast3Attribute);
    at = read_name(parser, tag, attribute, at);
    /* Nearly every value follows its name at once. */
    bool is_tight = parser->end - at >= 2 && memcmp(at, "=\"", 2) == 0;
    if (!is_tight)
        at = parser3_skip_space(parser, at);
    if (at == parser->end)
        return at;
    if (*at == '=') {
        Value value;
        at = is_tight ? at + 1 : parser3_skip_space(parser, at + 1);
        if (at == parser->end || !(at = read_value(parser, at, &value)))
            return parser->end;
        attribute->span.end = parser3_offset(parser, at);
        set_value(parser, tag->element, attribute, &value);
    } else {
        tag->after_bare_name = at;
    }
    if (attribute->directive != DIRECTIVE_PRE && !is_stripped(parser, attribute)) {
        *tag->tail = attribute;
        tag->tail = &attribute->next;
        tag->element->attribute_count++;
        if (attribute->directive != DIRECTIVE_NONE)
            tag->element->directives |= 1U << attribute->directive;
    }
    return at;
}
