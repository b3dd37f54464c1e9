#include "runtime-helpers/casing.h"

#include "support/ascii.h"
#include "support/scan.h"
#include "support/unicode.h"

Slice camelize(Arena *arena, Slice name)
{
    if (!scan_finds_byte(name, '-'))
        return name;
    char *bytes = arena_allocate(arena, name.length);
    char *end = bytes;
    for (uint32_t index = 0; index < name.length; index++) {
        char byte = name.bytes[index];
        if (byte == '-' && index + 1 < name.length && ascii_is_word(name.bytes[index + 1]))
            byte = ascii_upper(name.bytes[++index]);
        *end++ = byte;
    }
    return slice_between(bytes, end);
}

Slice hyphenate(Arena *arena, Slice name)
{
    Buffer spaced = {.arena = arena};
    uint32_t copied = 0;
    for (uint32_t index = 1; index < name.length; index++) {
        if (ascii_is_upper(name.bytes[index]) && ascii_is_word(name.bytes[index - 1])) {
            buffer_add(&spaced, slice_range(name, copied, index));
            buffer_add_byte(&spaced, '-');
            copied = index;
        }
    }
    if (copied == 0)
        return unicode_lower(arena, name);
    buffer_add(&spaced, slice_from(name, copied));
    return unicode_lower(arena, buffer_text(&spaced));
}

Slice capitalize(Arena *arena, Slice name)
{
    if (name.length == 0 || (is_ascii(name.bytes[0]) && !ascii_is_lower(name.bytes[0])))
        return name;
    if (is_ascii(name.bytes[0]))
        return ARENA_CONCAT(arena, {&(char){ascii_upper(name.bytes[0])}, 1}, slice_from(name, 1));

    const char *rest = name.bytes;
    uint32_t first = unicode_next(&rest, slice_end(name));
    /* Parity: Vue changes one UTF-16 unit, and half of a surrogate pair has no case. */
    if (first > UINT16_MAX)
        return name;
    Buffer capitalized = {.arena = arena};
    unicode_add_upper(&capitalized, first);
    buffer_add(&capitalized, slice_between(rest, slice_end(name)));
    return buffer_text(&capitalized);
}
