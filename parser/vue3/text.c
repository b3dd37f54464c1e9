/* Text, with its character references and interpolations. */
#include "parser/vue3/state.h"

#include "support/unicode.h"

static Lanes scan_text_stops(Bytes bytes)
{
    return (bytes == '<') | (bytes == '&') | (bytes == '{');
}

/* The next byte that may start a tag, a character reference or an interpolation. */
static inline const char *find_text_stop(const Parser3 *parser, const char *at)
{
    char opener = (char)(parser->open_delimiter.length ? parser->open_delimiter.bytes[0] : '{');
    if (opener == '{')
        return scan_until(at, parser->end, scan_text_stops);
    while (at < parser->end && *at != '<' && *at != '&' && *at != opener)
        at++;
    return at;
}

static uint32_t matching_length(const Parser3 *parser, const char *at, Slice delimiter)
{
    uint32_t length = 0;
    while (length < delimiter.length && parser3_has(parser, at + length, delimiter.bytes[length]))
        length++;
    return length;
}

/* Parity: the search goes on from a mismatch, so it misses a delimiter that overlaps a near one. */
static const char *find_close_delimiter(const Parser3 *parser, const char *at)
{
    Slice delimiter = parser->close_delimiter;
    if (delimiter.length == 0)
        return NULL;
    while ((at = parser3_find(parser, at, delimiter.bytes[0])) < parser->end) {
        uint32_t length = matching_length(parser, at, delimiter);
        if (length == delimiter.length)
            return at;
        at += length;
    }
    return NULL;
}

static const char *read_interpolation(Parser3 *parser, const char *start)
{
    const char *first = start + parser->open_delimiter.length;
    const char *last = find_close_delimiter(parser, first);
    if (!last) {
        parser3_add_text(parser, start, parser->end);
        parser3_report(parser, DIAGNOSTIC_VUE3_UNCLOSED_INTERPOLATION, start,
                       parser->close_delimiter);
        return parser->end;
    }
    const char *end = last + parser->close_delimiter.length;
    /* Parity: the two ends pass each other when there are only blanks between them. */
    while (first < parser->end && ascii_is_html_space(*first))
        first++;
    while (last > start && ascii_is_html_space(last[-1]))
        last--;
    Slice text = slice_between(first, last > first ? last : first);
    Ast3Node *node = parser3_add_node(parser, AST3_INTERPOLATION, parser3_span(parser, start, end));
    node->expression = parser3_expression(parser, parser3_decode(parser, text, ENTITY_IN_TEXT),
                                          parser3_span(parser, first, last), DIRECTIVE_NONE);
    return end;
}

/* A reference is all ASCII, and ends at its semicolon if it has one. */
static const char *read_reference(Parser3 *parser, const char *start)
{
    const char *end = start + 1;
    if (parser3_has(parser, end, '#'))
        end++;
    while (end < parser->end && (ascii_is_letter(*end) || ascii_is_digit(*end)))
        end++;
    if (end < parser->end && (*end == ';' || *end == '=') && end > start + 1)
        end++;
    parser3_check_reference(parser, slice_between(start, parser->end), ENTITY_IN_TEXT);
    Slice text = entities_decode(parser->arena, slice_between(start, end), ENTITY_IN_TEXT);
    if (text.bytes == start) {
        parser3_add_text(parser, start, start + 1);
        return start + 1;
    }
    parser3_add_decoded_text(parser, text, parser3_span(parser, start, end));
    return end;
}

/* Reads up to a `<`, or through the first interpolation. */
static inline const char *read_escapable_text(Parser3 *parser, const char *start,
                                              bool *met_delimiter)
{
    const char *at = start;
    while ((at = find_text_stop(parser, at)) < parser->end && *at != '<') {
        if (*at == '&') {
            parser3_add_text(parser, start, at);
            start = at = read_reference(parser, at);
            continue;
        }
        uint32_t length =
            parser->verbatim ? 0 : matching_length(parser, at, parser->open_delimiter);
        if (length && length == parser->open_delimiter.length) {
            parser3_add_text(parser, start, at);
            *met_delimiter = true;
            return read_interpolation(parser, at);
        }
        at += length ? length : 1;
        if ((*met_delimiter = length && parser->raw.tag.bytes))
            break;
    }
    parser3_add_text(parser, start, at);
    return at;
}

/* How far the text at a `<` agrees with the end tag of the raw text.
 * Parity: the text is folded to lower case but the name is not, so `<Docs>` never closes. */
static const char *match_end_tag(const Parser3 *parser, const char *at)
{
    if (!parser3_has(parser, ++at, '/'))
        return at;
    at++;
    Slice tag = parser->raw.tag;
    for (uint32_t index = 0; index < tag.length; index++, at++) {
        if (at == parser->end || (is_ascii(*at) ? *at | 0x20 : *at) != tag.bytes[index])
            break;
    }
    return at;
}

const char *parser3_read_raw_text(Parser3 *parser, const char *at)
{
    while (at < parser->end && !parser->compilation->halted) {
        const char *start = at;
        if (*at != '<' && parser->raw.is_escapable) {
            bool met_delimiter;
            at = read_escapable_text(parser, at, &met_delimiter);
            continue;
        }
        if (*at != '<') {
            at = parser3_find(parser, at, '<');
        } else if ((at = match_end_tag(parser, at)) < parser->end) {
            bool has_name = (size_t)(at - start) == strlen("</") + parser->raw.tag.length;
            if (has_name && (*at == '>' || ascii_is_html_space(*at))) {
                at = parser3_read_end_tag_name(parser, start, start + strlen("</"));
                parser->raw.tag = NO_SLICE;
                return at;
            }
            /* Parity: the character that breaks the match starts nothing but another tag. */
            if (!has_name && *at != '<' && is_ascii(*at))
                at++;
        }
        parser3_add_text(parser, start, at);
    }
    return at;
}

const char *parser3_read_text(Parser3 *parser, const char *at)
{
    if (*at == '\n' || *at == '\r') {
        const char *end = scan_until(at, parser->end, scan_not_html_space);
        if (parser3_has(parser, end, '<')) {
            parser3_add_blanks(parser, slice_between(at, end));
            return end;
        }
    }
    bool met_delimiter = false;
    at = read_escapable_text(parser, at, &met_delimiter);
    /* Parity: `<style </style>` leaves the raw text to start at the next delimiter. */
    return met_delimiter && parser->raw.tag.bytes ? parser3_read_raw_text(parser, at) : at;
}
