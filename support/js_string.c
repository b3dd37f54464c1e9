#include "support/js_string.h"

#include "support/scan.h"
#include "support/unicode.h"

static Lanes may_need_escape(Bytes bytes)
{
    return (bytes < ' ') | (bytes == '"') | (bytes == '\'') | (bytes == '\\') |
           (bytes == SURROGATE_LEAD);
}

static bool needs_escape(uint32_t code_point, char quote)
{
    return code_point < ' ' || code_point == (uint32_t)quote || code_point == '\\' ||
           unicode_is_surrogate(code_point);
}

void js_string_add_unicode_escapes(Buffer *buffer, uint32_t code_point)
{
    uint16_t units[2];
    unsigned count = unicode_to_utf16(code_point, units);
    for (unsigned index = 0; index < count; index++) {
        buffer_add_string(buffer, "\\u");
        for (int shift = 12; shift >= 0; shift -= 4)
            buffer_add_byte(buffer, "0123456789abcdef"[units[index] >> shift & 0xF]);
    }
}

static void add_escape(Buffer *buffer, uint32_t code_point)
{
    static const char letters[128] = {['\b'] = 'b', ['\f'] = 'f', ['\n'] = 'n',  ['\r'] = 'r',
                                      ['\t'] = 't', ['"'] = '"',  ['\''] = '\'', ['\\'] = '\\'};
    if (code_point < sizeof letters && letters[code_point])
        buffer_add(buffer, (Slice){(const char[]){'\\', letters[code_point]}, 2});
    else
        js_string_add_unicode_escapes(buffer, code_point);
}

void js_string_add_content(Buffer *buffer, Slice text, char quote)
{
    if (text.length == 0)
        return;
    const char *end = slice_end(text);
    const char *pending = text.bytes;
    for (const char *at = pending; (at = scan_until(at, end, may_need_escape)) < end;) {
        const char *start = at;
        uint32_t code_point = unicode_next(&at, end);
        if (needs_escape(code_point, quote)) {
            buffer_add(buffer, slice_between(pending, start));
            add_escape(buffer, code_point);
            pending = at;
        }
    }
    buffer_add(buffer, slice_between(pending, end));
}

bool js_string_needs_escapes(Slice text, char quote)
{
    if (text.length == 0)
        return false;
    const char *end = slice_end(text);
    for (const char *at = text.bytes; (at = scan_until(at, end, may_need_escape)) < end;) {
        if (needs_escape(unicode_next(&at, end), quote))
            return true;
    }
    return false;
}

void js_string_add(Buffer *buffer, Slice text)
{
    if (scan_finds(text, may_need_escape)) {
        buffer_add_byte(buffer, '"');
        js_string_add_content(buffer, text, '"');
        buffer_add_byte(buffer, '"');
        return;
    }
    char *literal = buffer_reserve(buffer, text.length + 2);
    buffer->length += text.length + 2;
    literal[0] = literal[text.length + 1] = '"';
    copy_bytes(literal + 1, text.bytes, text.length);
}

Slice js_string_of(Arena *arena, Slice text)
{
    Buffer literal = {.arena = arena};
    buffer_reserve(&literal, text.length + 2);
    js_string_add(&literal, text);
    return buffer_text(&literal);
}
