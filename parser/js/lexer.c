/* Cuts the next token from the text, on demand. The padding after the text makes it safe to look
 * a vector ahead without checking for the end. */
#include "parser/js/literals.h"
#include "support/ascii.h"
#include "support/unicode.h"

static inline Lanes ends_indentation(Bytes bytes)
{
    return (bytes != ' ') & (bytes != '\t') & (bytes != '\n');
}

/* For runs that a zero ends, so that the padding stops them. */
ALWAYS_INLINE const char *skip_until(const char *at, Lanes (*stops)(Bytes))
{
    for (;;) {
        unsigned lane = scan_first_lane(stops(scan_load(at)));
        at += lane;
        if (lane < SCAN_WIDTH)
            return at;
    }
}

/* Comments */

static inline Lanes may_break_line(Bytes bytes)
{
    return (bytes == '\n') | (bytes == '\r') | (bytes == SEPARATOR_LEAD);
}

static const char *find_line_break(const char *at, const char *end)
{
    at = scan_until(at, end, may_break_line);
    while (at < end && !js_line_break_length(at, end))
        at = scan_until(at + 1, end, may_break_line);
    return at;
}

static const char *skip_line_comment(JsParser *parser, const char *start)
{
    const char *end = find_line_break(start, parser->end);
    parser->last_line_comment = span_between(parser, start, end);
    return end;
}

static const char *skip_block_comment(JsParser *parser, const char *start)
{
    for (const char *at = start + 3; at < parser->end; at++) {
        at = scan_to_byte(at, parser->end, '/');
        if (at < parser->end && at[-1] == '*') {
            if (!parser->token.after_newline)
                parser->token.after_newline = find_line_break(start, at) < at;
            return at + 1;
        }
    }
    js_fail_at(parser, span_between(parser, start, start + 2), "this comment has no closing `*/`");
    return parser->end;
}

static const char *skip_html_comment(JsParser *parser, const char *start)
{
    js_fail_if_strict(parser, span_between(parser, start, start + 3),
                      "modules have no HTML comments; use `//`");
    return has_failed(parser) ? parser->end : skip_line_comment(parser, start);
}

/* Null unless white space or a comment starts here. */
static const char *skip_rare_blank(JsParser *parser, const char *at)
{
    if (at[0] == '/' && at[1] == '/')
        return skip_line_comment(parser, at);
    if (at[0] == '/' && at[1] == '*')
        return skip_block_comment(parser, at);
    if (at[0] == '<' || at[0] == '-') {
        bool starts_line = parser->token.after_newline || parser->previous_end == 0;
        bool is_comment = memcmp(at, "<!--", 4) == 0 ||
                          (starts_line && parser->goal == JS_GOAL_FILE && !memcmp(at, "-->", 3));
        return is_comment ? skip_html_comment(parser, at) : NULL;
    }
    if (at[0] == '#' && at[1] == '!' && at == parser->source && parser->goal == JS_GOAL_FILE)
        return skip_line_comment(parser, at);
    if (is_ascii(*at))
        return ascii_is_js_space(*at) ? at + 1 : NULL;
    parser->token.after_newline |= js_line_break_length(at, parser->end) > 0;
    return unicode_is_js_space(unicode_next(&at, parser->end)) ? at : NULL;
}

/* Words */

static void scan_unusual_word(JsParser *parser, const char *start)
{
    bool is_private = *start == '#';
    const char *name = start + is_private;
    const char *end = js_skip_name(name, parser->end);
    if (end == name) {
        const char *next = start;
        unicode_next(&next, parser->end);
        js_fail_at(parser, span_between(parser, start, next),
                   "this character has no meaning in JavaScript");
    } else if (is_private) {
        set_token(parser, TOKEN_PRIVATE_NAME, start, end);
    } else if (slice_has_byte(slice_between(start, end), '\\')) {
        set_token(parser, TOKEN_ESCAPED_NAME, start, end);
    } else {
        set_token(parser, js_word_kind(start, (size_t)(end - start)), start, end);
    }
}

static inline void scan_word_token(JsParser *parser, const char *start)
{
    const char *end = skip_until(start, scan_not_name);
    if (!is_ascii(*end) || *end == '\\')
        scan_unusual_word(parser, start);
    else
        set_token(parser, js_word_kind(start, (size_t)(end - start)), start, end);
}

/* Punctuators */

static inline void set_operator(JsParser *parser, JsTokenKind kind, JsOperator operation,
                                const char *start, unsigned length)
{
    parser->token.operation = (uint8_t)operation;
    set_token(parser, kind, start, start + length);
}

/* An operator that a following `=` turns into an assignment. */
static inline void set_assignable(JsParser *parser, JsTokenKind kind, JsOperator operation,
                                  const char *start, unsigned length)
{
    if (start[length] == '=')
        set_operator(parser, TOKEN_COMPOUND_ASSIGN, operation, start, length + 1);
    else
        set_operator(parser, kind, operation, start, length);
}

/* One of `* & |`, which doubling turns into another operator. */
static inline void set_doubling(JsParser *parser, JsTokenKind kind, JsOperator single,
                                JsOperator doubled, const char *at)
{
    if (at[1] == at[0])
        set_assignable(parser, TOKEN_BINARY, doubled, at, 2);
    else
        set_assignable(parser, kind, single, at, 1);
}

static inline void set_sign(JsParser *parser, JsTokenKind kind, JsOperator single,
                            JsOperator doubled, const char *at)
{
    if (at[1] == at[0])
        set_operator(parser, TOKEN_UPDATE, doubled, at, 2);
    else
        set_assignable(parser, kind, single, at, 1);
}

static inline void scan_equals(JsParser *parser, const char *at)
{
    if (at[1] == '>')
        set_token(parser, TOKEN_ARROW, at, at + 2);
    else if (at[1] != '=')
        set_operator(parser, TOKEN_ASSIGN, JS_OPERATOR_ASSIGN, at, 1);
    else if (at[2] == '=')
        set_operator(parser, TOKEN_BINARY, JS_OPERATOR_STRICT_EQUAL, at, 3);
    else
        set_operator(parser, TOKEN_BINARY, JS_OPERATOR_EQUAL, at, 2);
}

static inline void scan_exclamation(JsParser *parser, const char *at)
{
    if (at[1] != '=')
        set_operator(parser, TOKEN_NOT, JS_OPERATOR_NOT, at, 1);
    else if (at[2] == '=')
        set_operator(parser, TOKEN_BINARY, JS_OPERATOR_STRICT_NOT_EQUAL, at, 3);
    else
        set_operator(parser, TOKEN_BINARY, JS_OPERATOR_NOT_EQUAL, at, 2);
}

static inline void scan_question(JsParser *parser, const char *at)
{
    if (at[1] == '?')
        set_assignable(parser, TOKEN_BINARY, JS_OPERATOR_NULLISH, at, 2);
    else if (at[1] == '.' && !ascii_is_digit(at[2]))
        set_token(parser, TOKEN_QUESTION_DOT, at, at + 2);
    else
        set_token(parser, TOKEN_QUESTION, at, at + 1);
}

static inline void scan_dot(JsParser *parser, const char *at)
{
    if (ascii_is_digit(at[1]))
        js_scan_number(parser, at);
    else if (at[1] == '.' && at[2] == '.')
        set_token(parser, TOKEN_ELLIPSIS, at, at + 3);
    else
        set_token(parser, TOKEN_DOT, at, at + 1);
}

static void scan_less(JsParser *parser, const char *at)
{
    if (at[1] == '<')
        set_assignable(parser, TOKEN_BINARY, JS_OPERATOR_SHIFT_LEFT, at, 2);
    else if (at[1] == '=')
        set_operator(parser, TOKEN_BINARY, JS_OPERATOR_LESS_EQUAL, at, 2);
    else
        set_operator(parser, TOKEN_LESS, JS_OPERATOR_LESS, at, 1);
}

void js_extend_greater(JsParser *parser)
{
    const char *at = parser->source + parser->token.start;
    if (at[1] == '=')
        set_operator(parser, TOKEN_BINARY, JS_OPERATOR_GREATER_EQUAL, at, 2);
    else if (at[1] == '>' && at[2] == '>')
        set_assignable(parser, TOKEN_BINARY, JS_OPERATOR_SHIFT_RIGHT_UNSIGNED, at, 3);
    else if (at[1] == '>')
        set_assignable(parser, TOKEN_BINARY, JS_OPERATOR_SHIFT_RIGHT, at, 2);
}

/* What is left when no other token starts here, and no white space or comment. */
static void scan_rare_token(JsParser *parser, const char *at)
{
    if (at == parser->end)
        set_token(parser, TOKEN_END, at, at);
    else if (*at == '/')
        set_assignable(parser, TOKEN_SLASH, JS_OPERATOR_DIVIDE, at, 1);
    else if (*at == '-')
        set_sign(parser, TOKEN_MINUS, JS_OPERATOR_MINUS, JS_OPERATOR_DECREMENT, at);
    else if (*at == '<')
        scan_less(parser, at);
    else
        scan_unusual_word(parser, at);
}

/* Returns false for the first bytes that may also begin white space or a comment. */
static inline bool scan_operator_or_literal(JsParser *parser, const char *at)
{
    switch (*at) {
    case '.':
        scan_dot(parser, at);
        break;
    case '=':
        scan_equals(parser, at);
        break;
    case '!':
        scan_exclamation(parser, at);
        break;
    case '?':
        scan_question(parser, at);
        break;
    case '+':
        set_sign(parser, TOKEN_PLUS, JS_OPERATOR_PLUS, JS_OPERATOR_INCREMENT, at);
        break;
    case '*':
        set_doubling(parser, TOKEN_STAR, JS_OPERATOR_MULTIPLY, JS_OPERATOR_POWER, at);
        break;
    case '&':
        set_doubling(parser, TOKEN_AMPERSAND, JS_OPERATOR_BIT_AND, JS_OPERATOR_AND, at);
        break;
    case '|':
        set_doubling(parser, TOKEN_BAR, JS_OPERATOR_BIT_OR, JS_OPERATOR_OR, at);
        break;
    case '%':
        set_assignable(parser, TOKEN_BINARY, JS_OPERATOR_REMAINDER, at, 1);
        break;
    case '^':
        set_assignable(parser, TOKEN_BINARY, JS_OPERATOR_BIT_XOR, at, 1);
        break;
    case '~':
        set_operator(parser, TOKEN_TILDE, JS_OPERATOR_BIT_NOT, at, 1);
        break;
    case '>':
        set_operator(parser, TOKEN_GREATER, JS_OPERATOR_GREATER, at, 1);
        break;
    case '"':
    case '\'':
        js_scan_string(parser, at);
        break;
    case '0' ... '9':
        js_scan_number(parser, at);
        break;
    default:
        return false;
    }
    return true;
}

/* The token that each byte is by itself, or TOKEN_NAME if it begins a word. */
static const uint8_t FIRST_BYTES[256] = {
    ['('] = TOKEN_OPEN_PAREN,    [')'] = TOKEN_CLOSE_PAREN,  ['['] = TOKEN_OPEN_BRACKET,
    [']'] = TOKEN_CLOSE_BRACKET, ['{'] = TOKEN_OPEN_BRACE,   ['}'] = TOKEN_CLOSE_BRACE,
    [','] = TOKEN_COMMA,         [';'] = TOKEN_SEMICOLON,    [':'] = TOKEN_COLON,
    ['`'] = TOKEN_BACKTICK,      ['@'] = TOKEN_AT,           ['$'] = TOKEN_NAME,
    ['_'] = TOKEN_NAME,          ['a' ... 'z'] = TOKEN_NAME, ['A' ... 'Z'] = TOKEN_NAME,
};

void js_advance(JsParser *parser)
{
    const char *at = parser->source + parser->token.end;
    parser->previous_end = parser->token.end;
    parser->token.after_newline = false;
    for (;;) {
        at += *at == ' ';
        JsTokenKind kind = FIRST_BYTES[(unsigned char)*at];
        if (kind == TOKEN_NAME) {
            scan_word_token(parser, at);
            return;
        }
        if (kind) {
            set_token(parser, kind, at, at + 1);
            return;
        }
        if (*at == '\n' || *at == '\r') {
            parser->token.after_newline = true;
            at = skip_until(at + 1, ends_indentation);
            continue;
        }
        if (scan_operator_or_literal(parser, at))
            return;
        const char *next = at == parser->end ? NULL : skip_rare_blank(parser, at);
        if (!next) {
            scan_rare_token(parser, at);
            return;
        }
        at = next;
    }
}

JsToken js_peek(JsParser *parser)
{
    JsToken token = parser->token;
    uint32_t previous_end = parser->previous_end;
    js_advance(parser);
    JsToken next = parser->token;
    if (!has_failed(parser)) {
        parser->token = token;
        parser->previous_end = previous_end;
    }
    return next;
}
