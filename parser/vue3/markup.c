/* All that starts with `<`, apart from start tags. */
#include "parser/vue3/state.h"

/* Parity: a comment's span is taken to have `<!--` and `-->`, whether it has them or not. */
static void add_comment(Parser3 *parser, const char *start, const char *end)
{
    if (!parser->keeps_comments)
        return;
    const char *from = start - parser->start < 4 ? parser->start : start - 4;
    const char *to = parser->end - end < 3 ? parser->end : end + 3;
    while (from > parser->start && !is_ascii(*from))
        from--;
    while (to < parser->end && !is_ascii(to[-1]) && !is_ascii(*to))
        to++;
    Ast3Node *comment = parser3_add_node(parser, AST3_COMMENT, parser3_span(parser, from, to));
    comment->text = slice_between(start, end > start ? end : start);
}

static const char *find_text(const Parser3 *parser, const char *at, Slice text)
{
    uint32_t distance = slice_find(slice_between(at, parser->end), text, 0);
    return distance == NOT_FOUND ? parser->end : at + distance;
}

/* Parity: what follows the opening of a construct that has no `>` is text, and no error. */
static const char *rest_as_text(Parser3 *parser, const char *start)
{
    parser3_add_text(parser, start, parser->end);
    return parser->end;
}

/* The opening dashes count towards the closing ones, so `<!-->` is a whole comment. */
static const char *read_comment(Parser3 *parser, const char *start)
{
    const char *text = start + strlen("<!--");
    const char *end = find_text(parser, start + strlen("<!"), SLICE("-->"));
    if (text < parser->end)
        add_comment(parser, text, end);
    if (end < parser->end)
        return end + strlen("-->");
    parser3_report(parser, DIAGNOSTIC_VUE3_UNCLOSED_COMMENT, end, NO_SLICE);
    return end;
}

static bool is_in_html(const Parser3 *parser)
{
    return parser->parent->node->namespace == NAMESPACE_HTML;
}

static const char *read_cdata(Parser3 *parser, const char *start)
{
    const char *text = start + strlen("<![CDATA[");
    const char *end = find_text(parser, text, SLICE("]]>"));
    if (text < parser->end && is_in_html(parser))
        parser3_report(parser, DIAGNOSTIC_VUE3_CDATA_IN_HTML, start, NO_SLICE);
    else if (text < parser->end)
        parser3_add_decoded_text(parser, slice_between(text, end), parser3_span(parser, text, end));
    if (end < parser->end)
        return end + strlen("]]>");
    parser3_report(parser, DIAGNOSTIC_VUE3_UNCLOSED_CDATA, end, NO_SLICE);
    return end;
}

static const char *read_declaration(Parser3 *parser, const char *start)
{
    Slice rest = slice_between(start, parser->end);
    if (slice_starts_with(rest, "<!--"))
        return read_comment(parser, start);
    if (slice_starts_with(rest, "<![CDATA["))
        return read_cdata(parser, start);
    /* Parity: the character after `<!` or `<!-` does not end the declaration, even if it is `>`. */
    uint32_t skipped = slice_starts_with(rest, "<!-") ? 4 : 3;
    const char *end =
        skipped < rest.length ? parser3_find(parser, start + skipped, '>') : parser->end;
    return end < parser->end ? end + 1 : rest_as_text(parser, start + strlen("<!"));
}

static const char *read_processing_instruction(Parser3 *parser, const char *start)
{
    const char *end = parser3_find(parser, start, '>');
    if (end == parser->end)
        return rest_as_text(parser, start + strlen("<?"));
    if (is_in_html(parser))
        parser3_report(parser, DIAGNOSTIC_VUE3_PROCESSING_INSTRUCTION, start + 1, NO_SLICE);
    return end + 1;
}

static const char *end_before_tag_name(Parser3 *parser, const char *start)
{
    parser3_report(parser, DIAGNOSTIC_VUE3_UNFINISHED_TAG_NAME, parser->end, NO_SLICE);
    return rest_as_text(parser, start);
}

static Lanes scan_end_tag_name_stops(Bytes bytes)
{
    return scan_html_space(bytes) | (bytes == '>');
}

const char *parser3_read_end_tag_name(Parser3 *parser, const char *tag_start, const char *name)
{
    const char *name_end = scan_until(name, parser->end, scan_end_tag_name_stops);
    if (name_end == parser->end) {
        parser3_report(parser, DIAGNOSTIC_VUE3_UNFINISHED_TAG, name_end, NO_SLICE);
        return name_end;
    }
    const char *bracket = *name_end == '>' ? name_end : parser3_find(parser, name_end, '>');
    const char *end = bracket < parser->end ? bracket + 1 : bracket;
    parser3_close_element(parser, slice_between(name, name_end), tag_start, end);
    if (bracket == parser->end)
        parser3_add_last_character(parser);
    return end;
}

static const char *read_end_tag(Parser3 *parser, const char *start)
{
    /* Nearly every end tag is that of the innermost element, spelled alike. */
    Slice tag = parser->parent->node->tag;
    Slice rest = slice_between(start + strlen("</"), parser->end);
    if (tag.length && tag.length < rest.length && rest.bytes[tag.length] == '>' &&
        memcmp(rest.bytes, tag.bytes, tag.length) == 0) {
        const char *end = rest.bytes + tag.length + 1;
        parser3_close_innermost(parser, end);
        return end;
    }
    const char *name = parser3_skip_space(parser, start + strlen("</"));
    if (name == parser->end)
        return end_before_tag_name(parser, start);
    if (ascii_is_letter(*name))
        return parser3_read_end_tag_name(parser, start, name);
    const char *end = parser3_find(parser, name, '>');
    if (end == parser->end)
        return rest_as_text(parser, name);
    if (end == name)
        parser3_report(parser, DIAGNOSTIC_VUE3_EMPTY_END_TAG, name, NO_SLICE);
    else
        add_comment(parser, name, end);
    return end + 1;
}

const char *parser3_read_markup(Parser3 *parser, const char *at)
{
    if (at + 1 == parser->end)
        return end_before_tag_name(parser, at);
    if (ascii_is_letter(at[1]))
        return parser3_read_start_tag(parser, at);
    if (at[1] == '/')
        return read_end_tag(parser, at);
    if (at[1] == '!')
        return read_declaration(parser, at);
    if (at[1] == '?')
        return read_processing_instruction(parser, at);
    parser3_add_text(parser, at, at + 1);
    return at + 1;
}
