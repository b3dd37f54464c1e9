#include "parser/js/literals.h"

#include "support/ascii.h"
#include "support/unicode.h"

/* Escapes */

typedef enum { ESCAPE_CHARACTER, ESCAPE_LINE_BREAK, ESCAPE_OCTAL, ESCAPE_INVALID } EscapeKind;

typedef struct {
    EscapeKind kind;
    uint32_t code_point;
    const char *end;
} Escape;

enum { LAST_CODE_POINT = 0x10FFFF };

static Escape read_hex_digits(const char *at, const char *end, int count)
{
    uint32_t value = 0;
    for (; count > 0; count--, at++) {
        if (at == end || ascii_hex_value(*at) < 0)
            return (Escape){ESCAPE_INVALID, 0, at};
        value = value * 16 + (uint32_t)ascii_hex_value(*at);
    }
    return (Escape){ESCAPE_CHARACTER, value, at};
}

/* What follows `\u`. */
static Escape read_unicode_escape(const char *at, const char *end)
{
    if (at == end || *at != '{')
        return read_hex_digits(at, end, 4);
    const char *digits = ++at;
    uint32_t value = 0;
    for (; at < end && ascii_hex_value(*at) >= 0 && value <= LAST_CODE_POINT; at++)
        value = value * 16 + (uint32_t)ascii_hex_value(*at);
    if (at == digits || at == end || *at != '}' || value > LAST_CODE_POINT)
        return (Escape){ESCAPE_INVALID, 0, at};
    return (Escape){ESCAPE_CHARACTER, value, at + 1};
}

static Escape read_digit_escape(const char *at, const char *end)
{
    if (*at == '0' && (at + 1 == end || !ascii_is_digit(at[1])))
        return (Escape){ESCAPE_CHARACTER, 0, at + 1};
    if (*at >= '8')
        return (Escape){ESCAPE_OCTAL, (uint32_t)*at, at + 1};
    uint32_t value = 0;
    for (int count = 0; count < 3 && at < end && *at >= '0' && *at <= '7' && value < 32; count++)
        value = value * 8 + (uint32_t)(*at++ - '0');
    return (Escape){ESCAPE_OCTAL, value, at};
}

static Escape read_escape(const char *backslash, const char *end)
{
    static const char letters[] = "bfnrtv";
    const char *at = backslash + 1;
    if (at == end)
        return (Escape){ESCAPE_INVALID, 0, at};
    if (*at == 'u')
        return read_unicode_escape(at + 1, end);
    if (*at == 'x')
        return read_hex_digits(at + 1, end, 2);
    if (ascii_is_digit(*at))
        return read_digit_escape(at, end);
    if (*at == '\r' && at + 1 < end && at[1] == '\n')
        return (Escape){ESCAPE_LINE_BREAK, 0, at + 2};
    if (js_line_break_length(at, end))
        return (Escape){ESCAPE_LINE_BREAK, 0, at + js_line_break_length(at, end)};
    const char *letter = memchr(letters, *at, sizeof letters - 1);
    if (letter)
        return (Escape){ESCAPE_CHARACTER, (uint32_t) "\b\f\n\r\t\v"[letter - letters], at + 1};
    uint32_t code_point = unicode_next(&at, end);
    return (Escape){ESCAPE_CHARACTER, code_point, at};
}

void js_add_unescaped(Buffer *value, Slice text)
{
    const char *end = slice_end(text);
    for (const char *at = text.bytes;;) {
        const char *stop = scan_until(at, end, scan_changed_in_literal);
        buffer_add(value, slice_between(at, stop));
        if (stop == end)
            return;
        if (*stop == '\r') {
            buffer_add_byte(value, '\n');
            at = stop + (stop + 1 < end && stop[1] == '\n' ? 2 : 1);
            continue;
        }
        Escape escape = read_escape(stop, end);
        if (escape.kind == ESCAPE_CHARACTER || escape.kind == ESCAPE_OCTAL)
            unicode_add(value, escape.code_point);
        at = escape.end;
    }
}

Slice js_string_value(Arena *arena, const JsTree *tree, const JsNode *node)
{
    Slice text = js_text(tree, node);
    if (node->kind == JS_STRING)
        text = slice_range(text, 1, text.length - 1);
    if (!scan_finds(text, scan_changed_in_literal))
        return text;
    Buffer value = {.arena = arena};
    js_add_unescaped(&value, text);
    return buffer_text(&value);
}

const char *js_skip_name(const char *start, const char *end)
{
    const char *at = start;
    while (at < end) {
        Escape next = {ESCAPE_CHARACTER, 0, at};
        if (*at == '\\' && at + 1 < end && at[1] == 'u')
            next = read_unicode_escape(at + 2, end);
        else
            next.code_point = unicode_next(&next.end, end);
        bool belongs = at == start ? unicode_is_identifier_start(next.code_point)
                                   : unicode_is_identifier_part(next.code_point);
        if (next.kind == ESCAPE_INVALID || !belongs)
            break;
        at = next.end;
    }
    return at;
}

/* Strings and templates */

static const char INVALID_ESCAPE[] = "this escape is malformed; write `\\\\` for a backslash";

static Lanes interrupts_string(Bytes bytes)
{
    return (bytes == '"') | (bytes == '\'') | (bytes == '\\') | (bytes == '\n') | (bytes == '\r');
}

void js_scan_string(JsParser *parser, const char *start)
{
    Span octal = {0, 0};
    const char *at = start + 1;
    for (;;) {
        at = scan_until(at, parser->end + SCAN_WIDTH, interrupts_string);
        if (at >= parser->end || *at == '\n' || *at == '\r') {
            js_fail_at(parser, span_between(parser, start, at),
                       "this string has no closing quote on its line");
            return;
        }
        if (*at == *start)
            break;
        if (*at != '\\') {
            at++;
            continue;
        }
        Escape escape = read_escape(at, parser->end);
        if (escape.kind == ESCAPE_INVALID) {
            js_fail_at(parser, span_between(parser, at, escape.end), INVALID_ESCAPE);
            return;
        }
        if (escape.kind == ESCAPE_OCTAL)
            octal = span_between(parser, at, escape.end);
        at = escape.end;
    }
    set_token(parser, TOKEN_STRING, start, at + 1);
    if (octal.end)
        js_fail_if_strict(parser, octal, "strict code has no octal escapes; use `\\x`");
}

bool js_scan_template_text(JsParser *parser, bool is_tagged)
{
    const char *start = parser->source + parser->token.end;
    const char *at = scan_until(start, parser->end, scan_special_in_template);
    while (at < parser->end && *at != '`' && !(at[0] == '$' && at[1] == '{')) {
        Escape escape = {ESCAPE_CHARACTER, 0, at + 1};
        if (*at == '\\')
            escape = read_escape(at, parser->end);
        if (escape.kind >= ESCAPE_OCTAL && !is_tagged) {
            js_fail_at(parser, span_between(parser, at, escape.end), INVALID_ESCAPE);
            return false;
        }
        at = scan_until(escape.end, parser->end, scan_special_in_template);
    }
    if (at == parser->end) {
        js_fail(parser, "this template literal has no closing backtick");
        return false;
    }
    add_leaf(parser, JS_TEMPLATE_TEXT, 0, span_between(parser, start, at));
    parser->token.end = (uint32_t)(at - parser->source) + (*at == '$' ? 2 : 1);
    js_advance(parser);
    return *at == '$';
}

/* Numbers */

static bool is_digit_of(char byte, int radix)
{
    return (unsigned)ascii_hex_value(byte) < (unsigned)radix;
}

/* A `_` counts only between two digits. */
static const char *skip_digits(const char *at, int radix)
{
    while (is_digit_of(*at, radix))
        at += at[1] == '_' && is_digit_of(at[2], radix) ? 2 : 1;
    return at;
}

static const char *skip_fraction_and_exponent(const char *at)
{
    if (*at == '.')
        at = skip_digits(at + 1, 10);
    if (ascii_lower(*at) != 'e')
        return at;
    const char *digits = at + (at[1] == '+' || at[1] == '-' ? 2 : 1);
    return ascii_is_digit(*digits) ? skip_digits(digits, 10) : at;
}

static int prefixed_radix(const char *start)
{
    char letter = (char)(start[0] == '0' ? ascii_lower(start[1]) : 0);
    int radix = letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 0;
    return radix && is_digit_of(start[2], radix) ? radix : 0;
}

/* `017` is octal and has no fraction; `019` is decimal. */
static const char *skip_legacy_number(const char *at)
{
    bool is_octal = true;
    for (; ascii_is_digit(*at); at++)
        is_octal &= *at < '8';
    return is_octal ? at : skip_fraction_and_exponent(at);
}

void js_scan_number(JsParser *parser, const char *start)
{
    JsTokenKind kind = TOKEN_NUMBER;
    bool is_legacy = start[0] == '0' && (ascii_is_digit(start[1]) || start[1] == '_');
    int radix = prefixed_radix(start);
    const char *at = radix ? skip_digits(start + 2, radix) : skip_digits(start, 10);
    if (is_legacy) {
        at = skip_legacy_number(start);
    } else if (*at == 'n') {
        kind = TOKEN_BIGINT;
        at++;
    } else if (!radix) {
        at = skip_fraction_and_exponent(at);
    }

    set_token(parser, kind, start, at);
    if (ascii_is_word(*at) || *at == '$' || (!is_ascii(*at) && js_skip_name(at, parser->end) > at))
        js_fail(parser, "a letter, a digit or `_` cannot follow this number");
    else if (is_legacy)
        js_fail_if_strict(parser, token_span(parser),
                          "strict code has no numbers with a leading 0");
}

/* Regular expressions */

static bool are_regexp_flags(Slice flags)
{
    static const char known[] = "uvdgimsy";
    enum { BOTH_UNICODE_MODES = 3 };
    unsigned seen = 0;
    for (uint32_t index = 0; index < flags.length; index++) {
        const char *flag = memchr(known, flags.bytes[index], sizeof known - 1);
        if (!flag || seen >> (flag - known) & 1)
            return false;
        seen |= 1U << (flag - known);
    }
    return (seen & BOTH_UNICODE_MODES) != BOTH_UNICODE_MODES;
}

void js_scan_regexp(JsParser *parser)
{
    const char *start = parser->source + parser->token.start;
    const char *at = start + 1;
    bool in_class = false;
    bool is_escaped = false;
    for (; is_escaped || in_class || *at != '/'; at++) {
        if (at >= parser->end || js_line_break_length(at, parser->end)) {
            js_fail_at(parser, span_between(parser, start, at),
                       "this regular expression has no closing `/` on its line");
            return;
        }
        if (!is_escaped && (*at == '[' || *at == ']'))
            in_class = *at == '[';
        is_escaped = !is_escaped && *at == '\\';
    }
    const char *flags = at + 1;
    const char *end = scan_until(flags, parser->end, scan_not_name);
    set_token(parser, TOKEN_SLASH, start, end);
    if (!are_regexp_flags(slice_between(flags, end)))
        js_fail_at(parser, span_between(parser, flags, end),
                   "a flag of this regular expression is unknown or repeated");
}
