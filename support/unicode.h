/* Unicode as JavaScript sees it, on utf8proc. Functions other than `unicode_find_invalid` expect
 * text that it has accepted. */
#ifndef SUPPORT_UNICODE_H
#define SUPPORT_UNICODE_H

#include "support/buffer.h"

/* The first bytes of U+2028 and U+2029, and of the surrogates. Other characters share both. */
enum { SEPARATOR_LEAD = 0xE2, SURROGATE_LEAD = 0xED };

/* U+2028 or U+2029, which end a line in JavaScript. */
static inline bool unicode_starts_with_separator(Slice text)
{
    return slice_starts_with(text, "\u2028") || slice_starts_with(text, "\u2029");
}

/* The offset of the first malformed sequence, or NOT_FOUND. JavaScript strings may hold lone
 * surrogates, which arrive as three bytes each. */
uint32_t unicode_find_invalid(Slice text, bool allow_surrogates);

/* Whether the byte is inside a character, rather than at its start. */
static inline bool unicode_is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static inline bool unicode_is_surrogate(uint32_t code_point)
{
    return code_point >= 0xD800 && code_point <= 0xDFFF;
}

/* Reads the code point at `*at` and steps over it. */
uint32_t unicode_next(const char **at, const char *end);

/* The start of the character that ends at `end`. */
const char *unicode_previous(const char *end);

/* Joins a trailing surrogate to a leading one that the buffer ends in, as JavaScript would. */
void unicode_add(Buffer *buffer, uint32_t code_point);

uint32_t unicode_utf16_length(Slice text);

/* Writes the one or two UTF-16 units of a code point and returns how many. */
unsigned unicode_to_utf16(uint32_t code_point, uint16_t units[2]);

/* What `\s` matches and `trim` removes. */
bool unicode_is_js_space(uint32_t code_point);
Slice js_trim_start(Slice text);
Slice js_trim_end(Slice text);

static inline Slice js_trim(Slice text)
{
    if (text.length && (signed char)text.bytes[0] > ' ' && (signed char)slice_end(text)[-1] > ' ')
        return text;
    return js_trim_end(js_trim_start(text));
}

bool unicode_is_identifier_start(uint32_t code_point);
bool unicode_is_identifier_part(uint32_t code_point);

/* ECMAScript's IdentifierName, without escapes. Reserved words count. */
bool unicode_is_identifier_name(Slice text);

/* `toUpperCase` of one code point, which may give several. */
void unicode_add_upper(Buffer *buffer, uint32_t code_point);

/* `toLowerCase`. Returns `text` itself when nothing changes. */
Slice unicode_lower(Arena *arena, Slice text);

#endif
