/* Start tags, and the raw text that some of them open. */
#include "parser/vue3/attribute.h"

static const RawText raw_elements[] = {
    {SLICE_INIT("script"), false},
    {SLICE_INIT("style"), false},
    {SLICE_INIT("title"), true},
    {SLICE_INIT("textarea"), true},
};

/* The raw-text element whose name starts with `tag`.
 * Parity: the first two letters must be in lower case, and the others need not be. */
static RawText raw_element_starting(Slice tag)
{
    if (tag.length < 2)
        return (RawText){0};
    for (size_t index = 0; index < ARRAY_COUNT(raw_elements); index++) {
        Slice name = raw_elements[index].tag;
        if (memcmp(tag.bytes, name.bytes, 2) == 0 && tag.length <= name.length &&
            slice_equal_ignoring_ascii_case(tag, slice_range(name, 0, tag.length)))
            return raw_elements[index];
    }
    return (RawText){0};
}

static bool has_raw_elements(const Parser3 *parser)
{
    return parser->mode != PARSE_MODE_BASE && !parser->in_foreign_content;
}

static void choose_text_mode(Parser3 *parser, Slice tag)
{
    if (parser3_at_top_of_file(parser)) {
        if (!slice_is(tag, "template"))
            parser->raw = (RawText){tag, false};
    } else if ((tag.bytes[0] == 's' || tag.bytes[0] == 't') && has_raw_elements(parser)) {
        RawText raw = raw_element_starting(tag);
        if (raw.tag.length == tag.length)
            parser->raw = raw;
        else if (parser->raw.tag.bytes && raw_element_starting((Slice){tag.bytes, 2}).tag.bytes)
            parser->raw.tag = NO_SLICE; /* Parity: a near miss ends what `<style </a>` left open. */
    }
}

static const char *end_inside_tag(Parser3 *parser)
{
    parser3_report(parser, DIAGNOSTIC_VUE3_UNFINISHED_TAG, parser->end, NO_SLICE);
    return parser->end;
}

/* Parity: a name that might yet have opened raw text becomes text, with no error. */
static const char *end_inside_name(Parser3 *parser, Slice tag)
{
    if (!parser3_at_top_of_file(parser)) {
        RawText raw = raw_element_starting(tag);
        if (!has_raw_elements(parser) || !(raw.tag.bytes || slice_is_one_of(tag, "s|t")))
            return end_inside_tag(parser);
        parser->raw = raw;
    }
    parser3_add_text(parser, tag.bytes, parser->end);
    return parser->end;
}

/* Returns the `>` that makes the tag self-closing, or else what follows the slash. */
static const char *read_slash(Parser3 *parser, StartTag *tag, const char *slash)
{
    if (!parser3_has(parser, slash + 1, '>'))
        parser3_report(parser, DIAGNOSTIC_VUE3_STRAY_SLASH, slash, NO_SLICE);
    if (slash == tag->slash_in_argument)
        parser3_report(parser, DIAGNOSTIC_VUE3_UNCLOSED_ARGUMENT, slash, NO_SLICE);
    const char *at = parser3_skip_space(parser, slash + 1);
    if (at == parser->end)
        parser3_add_last_character(parser);
    tag->element->is_self_closing = parser3_has(parser, at, '>');
    return at;
}

static const char *read_attributes(Parser3 *parser, Ast3Node *element, const char *at)
{
    StartTag tag = {.element = element, .tail = &element->attributes};
    while ((at = parser3_skip_space(parser, at + parser3_has(parser, at, ' '))) < parser->end) {
        /* Parity: after a bare name, the `<` of an end tag is one more name. */
        if (*at == '>' ||
            (*at == '<' && parser3_has(parser, at + 1, '/') && at != tag.after_bare_name))
            break;
        at = *at == '/' ? read_slash(parser, &tag, at) : parser3_read_attribute(parser, &tag, at);
    }
    return at;
}

static Lanes scan_tag_name_stops(Bytes bytes)
{
    return scan_html_space(bytes) | (bytes == '/') | (bytes == '>');
}

const char *parser3_read_start_tag(Parser3 *parser, const char *at)
{
    Slice tag = slice_between(at + 1, scan_until(at + 1, parser->end, scan_tag_name_stops));
    if (slice_end(tag) == parser->end)
        return end_inside_name(parser, tag);
    choose_text_mode(parser, tag);

    Ast3Node *element = ARENA_ARRAY(parser->arena, Ast3Node, 1);
    *element = (Ast3Node){
        .kind = AST3_ELEMENT,
        .namespace = parser3_namespace_of(parser->parent, tag),
        .tag_traits = tag_traits(tag),
        .span.start = parser3_offset(parser, at),
        .tag = tag,
    };
    at = read_attributes(parser, element, slice_end(tag));
    if (at == parser->end)
        return end_inside_tag(parser);
    parser3_open_element(parser, element, at);
    /* An end tag may stand in for the `>`, as it does while someone is typing. */
    if (*at == '<')
        return at;
    if (element->is_self_closing)
        parser->raw.tag = NO_SLICE;
    return parser->raw.tag.bytes ? parser3_read_raw_text(parser, at + 1) : at + 1;
}
