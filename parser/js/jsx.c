/* JSX. Only the JavaScript inside it gets nodes. */
#include "parser/js/grammar.h"
#include "parser/js/literals.h"
#include "support/ascii.h"

/* Extends a word over the hyphens that JSX names may hold. Returns whether there were any. */
static bool extend_name(JsParser *parser)
{
    if (!token_is_word(parser->token))
        js_fail_expecting(parser, TOKEN_NAME);
    const char *at = parser->source + parser->token.end;
    bool has_hyphen = *at == '-';
    while (*at == '-' || ascii_is_word(*at) || *at == '$')
        at = js_skip_name(at + 1, parser->end);
    parser->token.end = (uint32_t)(at - parser->source);
    return has_hyphen;
}

/* `a-b`, `a:b` or `A.b.c`, as written. The last kind, and `A`, read a variable. */
static Slice parse_name(JsParser *parser, bool is_opening_tag)
{
    bool is_variable = !extend_name(parser) && !looking_at(parser, TOKEN_THIS);
    Span first = token_span(parser);
    js_advance(parser);
    is_variable &= looking_at(parser, TOKEN_DOT) || (!ascii_is_lower(parser->source[first.start]) &&
                                                     !looking_at(parser, TOKEN_COLON));
    if (is_variable && is_opening_tag)
        add_leaf(parser, JS_IDENTIFIER, JS_ROLE_REFERENCE, first);
    while (accept(parser, TOKEN_DOT) || accept(parser, TOKEN_COLON)) {
        extend_name(parser);
        js_advance(parser);
    }
    return (Slice){parser->source + first.start, parser->previous_end - first.start};
}

/* Stops at the `}`, since text may follow it. */
static void parse_container(JsParser *parser)
{
    js_advance(parser);
    if (looking_at(parser, TOKEN_ELLIPSIS))
        js_parse_spreadable(parser);
    else if (!looking_at(parser, TOKEN_CLOSE_BRACE))
        js_parse_expression(parser, 0);
    if (!looking_at(parser, TOKEN_CLOSE_BRACE))
        js_fail_expecting(parser, TOKEN_CLOSE_BRACE);
}

/* At the `=`. Quoted values have no escapes, and may span lines. */
static void parse_attribute_value(JsParser *parser)
{
    const char *at = parser->source + parser->token.end;
    while (ascii_is_js_space(*at))
        at++;
    if (*at == '"' || *at == '\'') {
        const char *close = memchr(at + 1, *at, (size_t)(parser->end - at - 1));
        if (close)
            parser->token.end = (uint32_t)(close + 1 - parser->source);
        else
            js_fail(parser, "this attribute's value has no closing quote");
        js_advance(parser);
        return;
    }
    js_advance(parser);
    if (looking_at(parser, TOKEN_LESS)) {
        js_parse_jsx(parser);
    } else if (looking_at(parser, TOKEN_OPEN_BRACE)) {
        parse_container(parser);
        js_advance(parser);
    } else if (!accept(parser, TOKEN_STRING)) {
        js_fail(parser, "expected a quoted value or `{`");
    }
}

static void parse_attributes(JsParser *parser)
{
    if (looking_at_type_arguments(parser) && in_typescript(parser)) {
        JsTypeText types = js_begin_type_text(parser);
        js_parse_type_arguments(parser);
        js_drop_type_text(parser, types);
    }
    while (before(parser, TOKEN_GREATER) && !looking_at(parser, TOKEN_SLASH)) {
        if (looking_at(parser, TOKEN_OPEN_BRACE)) {
            parse_container(parser);
            js_advance(parser);
            continue;
        }
        parse_name(parser, false);
        if (looking_at(parser, TOKEN_ASSIGN))
            parse_attribute_value(parser);
    }
}

static Lanes ends_text(Bytes bytes)
{
    return (bytes == '<') | (bytes == '{');
}

static void parse_element(JsParser *parser, JsMark start);

/* From the `>` of the opening tag to the `/` of the closing one. */
static void parse_children(JsParser *parser, JsMark element)
{
    while (!has_failed(parser)) {
        const char *at = scan_until(parser->source + parser->token.end, parser->end, ends_text);
        if (at == parser->end) {
            js_fail_at(parser, (Span){element.offset, element.offset + 1},
                       "this element has no closing tag");
            return;
        }
        set_token(parser, *at == '<' ? TOKEN_LESS : TOKEN_OPEN_BRACE, at, at + 1);
        if (*at == '{') {
            parse_container(parser);
            continue;
        }
        JsMark child = mark(parser);
        js_advance(parser);
        if (looking_at(parser, TOKEN_SLASH))
            return;
        parse_element(parser, child);
    }
}

static void require_greater(JsParser *parser)
{
    if (!looking_at(parser, TOKEN_GREATER))
        js_fail_expecting(parser, TOKEN_GREATER);
}

/* From after the `<` to the last `>`, which stays the token since text may follow it. */
static void parse_element(JsParser *parser, JsMark start)
{
    descend(parser);
    Slice name = looking_at(parser, TOKEN_GREATER) ? NO_SLICE : parse_name(parser, true);
    parse_attributes(parser);
    if (!accept(parser, TOKEN_SLASH)) {
        require_greater(parser);
        parse_children(parser, start);
        js_advance(parser);
        Span span = token_span(parser);
        Slice closing = looking_at(parser, TOKEN_GREATER) ? NO_SLICE : parse_name(parser, false);
        if (!slice_equal(name, closing))
            js_fail_at(parser, span, "this closing tag does not match the opening one");
    }
    require_greater(parser);
    ascend(parser);
    finish(parser, start, JS_JSX_ELEMENT, 0)->span.end = parser->token.end;
}

void js_parse_jsx(JsParser *parser)
{
    JsMark start = mark(parser);
    js_advance(parser);
    parse_element(parser, start);
    js_advance(parser);
}
