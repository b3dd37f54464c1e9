#include "parser/vue2/interpolation.h"

#include "parser/vue2/filters.h"
#include "support/scan.h"
#include "support/unicode.h"

static Lanes may_be_barrier(Bytes bytes)
{
    return (bytes == '\r') | (bytes == SEPARATOR_LEAD);
}

/* Parity: the content may hold `\n` and, between the default delimiters, `\r\n`, but no other line
 * break. Gives the first other one, or null. */
static const char *find_barrier(Slice content, bool allows_crlf)
{
    const char *end = slice_end(content);
    for (const char *at = content.bytes; (at = scan_until(at, end, may_be_barrier)) < end; at++) {
        Slice rest = slice_between(at, end);
        if (*at == '\r' ? !(allows_crlf && slice_starts_with(rest, "\r\n"))
                        : unicode_starts_with_separator(rest))
            return at;
    }
    return NULL;
}

bool vue2_take_interpolation(Slice *rest, const Delimiters *delimiters, Interpolation *found)
{
    Slice text = *rest;
    uint32_t close = 0;
    const char *barrier = NULL;
    for (uint32_t open = 0; (open = slice_find(text, delimiters->open, open)) != NOT_FOUND;
         open++) {
        uint32_t start = open + delimiters->open.length;
        if (start == text.length)
            return false;
        if (close <= start && (close = slice_find(text, delimiters->close, start + 1)) == NOT_FOUND)
            return false;
        Slice content = slice_range(text, start, close);
        if (!barrier || barrier < content.bytes)
            barrier = find_barrier(content, !delimiters->is_custom);
        if (!barrier) {
            *found = (Interpolation){slice_range(text, 0, open), content};
            *rest = slice_from(text, close + delimiters->close.length);
            return true;
        }
    }
    return false;
}

const char *vue2_find_open_interpolation(Slice text, const Delimiters *delimiters)
{
    for (uint32_t at = 0; (at = slice_find(text, delimiters->open, at)) != NOT_FOUND;) {
        uint32_t start = at + delimiters->open.length;
        uint32_t close = slice_find(text, delimiters->close, start);
        if (close == NOT_FOUND)
            return text.bytes + start;
        at = close + delimiters->close.length;
    }
    return NULL;
}

bool vue2_is_valid_interpolation(Compilation *compilation, Slice content)
{
    Slice code = vue2_apply_filters(compilation->arena, js_trim(content)).code;
    unsigned syntax = vue2_js_syntax(compilation->options);
    return js_parse(compilation->arena, code, JS_GOAL_EXPRESSION, syntax)->count > 0;
}
