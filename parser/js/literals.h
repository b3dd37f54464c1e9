/* Reading numbers, strings, template text, regular expressions and escapes. Each scanner takes
 * the start of its literal and sets the parser's token, or fails. */
#ifndef PARSER_JS_LITERALS_H
#define PARSER_JS_LITERALS_H

#include "parser/js/state.h"
#include "support/scan.h"
#include "support/unicode.h"

void js_scan_number(JsParser *parser, const char *start);
void js_scan_string(JsParser *parser, const char *start);

/* Extends the `/` token over the whole regular expression. */
void js_scan_regexp(JsParser *parser);

/* Adds the JS_TEMPLATE_TEXT that follows the token, a backtick or a `}`, and consumes it with its
 * terminator. Returns whether that was `${`. */
bool js_scan_template_text(JsParser *parser, bool is_tagged);

/* The end of a name that may hold escapes and any script; `start` itself if there is none. */
const char *js_skip_name(const char *start, const char *end);

/* The length of the line break at `at`, or zero. */
static inline unsigned js_line_break_length(const char *at, const char *end)
{
    if (*at == '\n' || *at == '\r')
        return 1;
    return unicode_starts_with_separator(slice_between(at, end)) ? strlen("\u2028") : 0;
}

static inline void set_token(JsParser *parser, JsTokenKind kind, const char *start, const char *end)
{
    parser->token.kind = (uint8_t)kind;
    parser->token.start = (uint32_t)(start - parser->source);
    parser->token.end = (uint32_t)(end - parser->source);
}

static inline Span span_between(const JsParser *parser, const char *start, const char *end)
{
    return (Span){(uint32_t)(start - parser->source), (uint32_t)(end - parser->source)};
}

#endif
