#include "parser/component/css_variables.h"

#include "support/ascii.h"
#include "support/unicode.h"

/* Each such call is read to the end of the text, so only a few are put up with. */
enum { MOST_UNCLOSED_CALLS = 16 };

static bool is_quote(char byte)
{
    return byte == '"' || byte == '\'';
}

static bool is_line_end(char byte)
{
    return byte == '\n' || byte == '\r';
}

/* The functions that skip may return an offset past the end of the text. */
static uint32_t skip_string(Slice css, uint32_t at)
{
    char quote = css.bytes[at++];
    while (at < css.length && css.bytes[at] != quote && !is_line_end(css.bytes[at])) {
        if (css.bytes[at] == '\\')
            at += slice_starts_with(slice_from(css, at), "\\\r\n") ? 2 : 1;
        at++;
    }
    return at + 1;
}

static bool opens_url(Slice css, uint32_t parenthesis)
{
    if (parenthesis < strlen("url"))
        return false;
    uint32_t name = parenthesis - strlen("url");
    char before = (char)(name ? css.bytes[name - 1] : ' ');
    return slice_equal_ignoring_ascii_case(slice_range(css, name, parenthesis), SLICE("url")) &&
           is_ascii(before) && !ascii_is_word(before) && before != '-' && before != '\\';
}

/* A URL without quotes may hold what looks like a comment. */
static uint32_t skip_url(Slice css, uint32_t at)
{
    while (at < css.length && ascii_is_html_space(css.bytes[at]))
        at++;
    if (at < css.length && is_quote(css.bytes[at]))
        return at;
    while (at < css.length && css.bytes[at] != ')')
        at += css.bytes[at] == '\\' ? 2 : 1;
    return at;
}

static uint32_t skip_token(Slice css, uint32_t at)
{
    if (is_quote(css.bytes[at]))
        return skip_string(css, at);
    if (css.bytes[at] == '(' && opens_url(css, at))
        return skip_url(css, at + 1);
    return at + (css.bytes[at] == '\\' ? 2 : 1);
}

/* Returns `at` if no comment starts there, and NOT_FOUND if it never ends. */
static uint32_t skip_comment(Slice css, uint32_t at, bool has_line_comments)
{
    if (slice_starts_with(slice_from(css, at), "/*")) {
        uint32_t end = slice_find(css, SLICE("*/"), at + 2);
        return end == NOT_FOUND ? end : end + 2;
    }
    if (has_line_comments && slice_starts_with(slice_from(css, at), "//")) {
        while (at < css.length && !is_line_end(css.bytes[at]))
            at++;
    }
    return at;
}

/* Parity: Vue 2 knows nothing of strings, URLs, line comments and unclosed comments. */
static Slice without_comments(Arena *arena, Slice css, bool is_vue3)
{
    Buffer kept = {.arena = arena};
    uint32_t copied = 0;
    for (uint32_t at = 0; at < css.length;) {
        uint32_t end = skip_comment(css, at, is_vue3);
        if (end == at) {
            at = is_vue3 ? skip_token(css, at) : at + 1;
            continue;
        }
        if (end == NOT_FOUND && !is_vue3)
            break;
        end = end == NOT_FOUND ? css.length : end;
        buffer_add(&kept, slice_range(css, copied, at));
        copied = at = end;
    }
    buffer_add(&kept, slice_from(css, copied));
    return buffer_text(&kept);
}

/* `call` starts with `(`. Absent if nothing closes it. */
static Slice argument_of(Slice call)
{
    uint32_t depth = 0;
    char quote = 0;
    for (uint32_t at = 0; at < call.length; at++) {
        char byte = call.bytes[at];
        if (quote)
            quote = (char)(byte == quote ? 0 : quote);
        else if (is_quote(byte))
            quote = byte;
        else if (byte == '(')
            depth++;
        else if (byte == ')' && --depth == 0)
            return slice_range(call, 1, at);
    }
    return NO_SLICE;
}

static Slice unquoted(Slice text)
{
    bool is_quoted =
        text.length >= 2 && is_quote(text.bytes[0]) && slice_end(text)[-1] == text.bytes[0];
    return is_quoted ? slice_range(text, 1, text.length - 1) : text;
}

void css_variables_collect(Compilation *compilation, Slice css, NameMap *expressions)
{
    const Slice name = SLICE("v-bind");
    if (slice_find(css, name, 0) == NOT_FOUND)
        return;
    css = without_comments(compilation->arena, css, compilation->options->target == TARGET_VUE3);
    unsigned unclosed = 0;
    for (uint32_t at; (at = slice_find(css, name, 0)) != NOT_FOUND;) {
        css = js_trim_start(slice_from(css, at + name.length));
        if (!slice_starts_with(css, "("))
            continue;
        Slice argument = argument_of(css);
        if (!argument.bytes && ++unclosed > MOST_UNCLOSED_CALLS)
            return;
        if (!argument.bytes)
            continue;
        name_map_insert(compilation->arena, expressions, unquoted(js_trim(argument)));
        css = slice_from(css, argument.length + 1);
    }
}
