/* Finds separators in text that is not one expression, such as `a | filter` and `x in list`. It
 * accepts anything: the pieces are parsed, and their errors reported, afterwards. */
#include "parser/js/literals.h"
#include "support/ascii.h"
#include "support/unicode.h"

typedef struct {
    const char *at, *end;
    uint32_t depth;
    bool after_operand; /* so a `/` divides */
    bool after_dot;     /* so a keyword is a property */
    uint32_t template_count;
    uint32_t template_depths[LIMIT_EXPRESSION_DEPTH]; /* `depth` outside each open `${` */
} Stepper;

static bool has_next(const Stepper *stepper, const char *text)
{
    return slice_starts_with(slice_between(stepper->at, stepper->end), text);
}

/* A string or a regular expression. */
static void skip_delimited(Stepper *stepper)
{
    char delimiter = *stepper->at++;
    bool in_class = false;
    while (stepper->at < stepper->end) {
        char byte = *stepper->at++;
        if (byte == '\\' && stepper->at < stepper->end)
            stepper->at++;
        else if (delimiter == '/' && (byte == '[' || byte == ']'))
            in_class = byte == '[';
        else if (byte == delimiter && !in_class)
            break;
    }
    stepper->after_operand = true;
}

/* From a backtick or a `}` to the next backtick or `${`. */
static void skip_template_text(Stepper *stepper)
{
    for (stepper->at++; stepper->at < stepper->end;) {
        if (has_next(stepper, "${") && stepper->template_count < LIMIT_EXPRESSION_DEPTH) {
            stepper->template_depths[stepper->template_count++] = stepper->depth++;
            stepper->at += 2;
            stepper->after_operand = false;
            return;
        }
        char byte = *stepper->at++;
        if (byte == '`')
            break;
        if (byte == '\\' && stepper->at < stepper->end)
            stepper->at++;
    }
    stepper->after_operand = true;
}

static bool skip_comment(Stepper *stepper)
{
    Slice rest = slice_between(stepper->at, stepper->end);
    if (!has_next(stepper, "//") && !has_next(stepper, "/*"))
        return false;
    Slice closer = rest.bytes[1] == '/' ? SLICE("\n") : SLICE("*/");
    uint32_t close = slice_find(rest, closer, 2);
    stepper->at = close == NOT_FOUND ? stepper->end : rest.bytes + close + closer.length;
    return true;
}

static bool skip_word(Stepper *stepper)
{
    const char *start = stepper->at;
    const char *end = scan_until(start, stepper->end, scan_not_name);
    if (end < stepper->end && !is_ascii(*end) && !ascii_is_digit(*start))
        end = js_skip_name(start, stepper->end);
    if (end == start)
        return false;
    JsTokenKind kind = stepper->after_dot ? TOKEN_NAME : js_word_kind(start, (size_t)(end - start));
    stepper->after_operand = kind < TOKEN_FIRST_RESERVED || kind == TOKEN_THIS ||
                             kind == TOKEN_NULL || kind == TOKEN_BOOLEAN;
    stepper->at = end;
    return true;
}

/* `|`, `||` and `||=` are three different tokens, as are `=`, `==` and `=>`. */
static void skip_operator(Stepper *stepper)
{
    char first = *stepper->at++;
    const char *second = stepper->at;
    if (first && strchr("|&?*+-<>=", first)) {
        while (stepper->at < stepper->end && *stepper->at == first && stepper->at - second < 2)
            stepper->at++;
    }
    bool is_update = (first == '+' || first == '-') && stepper->at > second;
    if (first && !is_update && strchr("|&?*+-<>=!/%^", first) &&
        has_next(stepper, first == '=' ? ">" : "="))
        stepper->at++;
    if (!is_update && first != '!')
        stepper->after_operand = false;
}

static void skip_closer(Stepper *stepper)
{
    stepper->depth -= stepper->depth > 0;
    if (*stepper->at == '}' && stepper->template_count &&
        stepper->template_depths[stepper->template_count - 1] == stepper->depth) {
        stepper->template_count--;
        skip_template_text(stepper);
        return;
    }
    stepper->at++;
    stepper->after_operand = true;
}

static void skip_token(Stepper *stepper)
{
    char byte = *stepper->at;
    if (byte == '"' || byte == '\'' || (byte == '/' && !stepper->after_operand)) {
        skip_delimited(stepper);
    } else if (byte == '`') {
        skip_template_text(stepper);
    } else if (byte == ')' || byte == ']' || byte == '}') {
        skip_closer(stepper);
    } else if (skip_word(stepper)) {
        return;
    } else if (!is_ascii(byte)) {
        unicode_next(&stepper->at, stepper->end);
    } else {
        stepper->depth += byte == '(' || byte == '[' || byte == '{';
        skip_operator(stepper);
    }
}

uint32_t js_find_top_level(Slice text, uint32_t from, Slice token)
{
    Stepper stepper;
    stepper.at = text.bytes + from;
    stepper.end = slice_end(text);
    stepper.depth = stepper.template_count = 0;
    stepper.after_operand = stepper.after_dot = false;
    while (stepper.at < stepper.end) {
        const char *start = stepper.at;
        if (ascii_is_js_space(*start)) {
            stepper.at++;
        } else if (*start != '/' || !skip_comment(&stepper)) {
            bool is_candidate = stepper.depth == 0 && !(stepper.after_dot && ascii_is_word(*start));
            skip_token(&stepper);
            if (is_candidate && slice_equal(slice_between(start, stepper.at), token))
                return (uint32_t)(start - text.bytes);
            stepper.after_dot = *start == '.' && !(start > text.bytes && ascii_is_digit(start[-1]));
        }
    }
    return NOT_FOUND;
}
