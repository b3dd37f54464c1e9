#include "node/wire/utf16.h"

#include <string.h>
#include <utf8proc.h>

enum { BLOCK = 16, LEADING_SURROGATE = 0xD800, TRAILING_SURROGATE = 0xDC00, ASTRAL = 0x10000 };

typedef uint8_t ByteBlock __attribute__((vector_size(BLOCK)));
typedef uint16_t UnitBlock __attribute__((vector_size(2 * BLOCK)));
typedef uint64_t WordPair __attribute__((vector_size(BLOCK)));

#define HIGH_BIT_OF_BYTES 0x8080808080808080U
#define HIGH_BITS_OF_UNITS 0xFF80FF80FF80FF80U

static WordPair load_words(const void *at)
{
    WordPair words;
    memcpy(&words, at, sizeof words);
    return words;
}

static bool has_any(WordPair words, uint64_t mask)
{
    return ((words[0] | words[1]) & mask) != 0;
}

static bool is_surrogate(uint32_t unit, uint32_t first)
{
    return (unit & 0xFC00) == first;
}

static bool narrow_block(const uint16_t *units, char *bytes)
{
    if (has_any(load_words(units) | load_words(units + BLOCK / 2), HIGH_BITS_OF_UNITS))
        return false;
    UnitBlock wide;
    memcpy(&wide, units, sizeof wide);
    ByteBlock narrow = __builtin_convertvector(wide, ByteBlock);
    memcpy(bytes, &narrow, sizeof narrow);
    return true;
}

static bool widen_block(const uint8_t *bytes, uint16_t *units)
{
    WordPair words = load_words(bytes);
    if (has_any(words, HIGH_BIT_OF_BYTES))
        return false;
    UnitBlock wide = __builtin_convertvector((ByteBlock)words, UnitBlock);
    memcpy(units, &wide, sizeof wide);
    return true;
}

size_t utf16_to_bytes(Utf16 text, char *bytes)
{
    char *to = bytes;
    const uint16_t *end = text.units + text.count;
    for (const uint16_t *at = text.units; at < end;) {
        for (; end - at >= BLOCK && narrow_block(at, to); at += BLOCK)
            to += BLOCK;
        for (const uint16_t *stop = end - at > BLOCK ? at + BLOCK : end; at < stop;) {
            uint32_t point = *at++;
            if (point < 0x80) {
                *to++ = (char)point;
                continue;
            }
            if (is_surrogate(point, LEADING_SURROGATE) && at < end &&
                is_surrogate(*at, TRAILING_SURROGATE))
                point = ASTRAL + ((point & 0x3FF) << 10 | (*at++ & 0x3FF));
            to += utf8proc_encode_char((utf8proc_int32_t)point, (uint8_t *)to);
        }
    }
    return (size_t)(to - bytes);
}

/* The library's text is well formed, so this skips the checks of utf8proc's decoder, which would
 * also refuse surrogates. */
static uint32_t decode_sequence(const uint8_t **at, const uint8_t *end)
{
    uint32_t lead = *(*at)++;
    unsigned following = 1U + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t point = lead & 0x3FU >> following;
    for (; following > 0 && *at < end; following--)
        point = point << 6 | (*(*at)++ & 0x3F);
    return point;
}

size_t utf16_from_bytes(vuec_text text, uint16_t *units)
{
    uint16_t *to = units;
    const uint8_t *end = (const uint8_t *)text.bytes + text.length;
    for (const uint8_t *at = (const uint8_t *)text.bytes; at < end;) {
        for (; end - at >= BLOCK && widen_block(at, to); at += BLOCK)
            to += BLOCK;
        for (const uint8_t *stop = end - at > BLOCK ? at + BLOCK : end; at < stop;) {
            uint32_t point = *at < 0x80 ? *at++ : decode_sequence(&at, end);
            if (point >= ASTRAL) {
                *to++ = (uint16_t)(LEADING_SURROGATE + ((point - ASTRAL) >> 10));
                point = TRAILING_SURROGATE + (point & 0x3FF);
            }
            *to++ = (uint16_t)point;
        }
    }
    return (size_t)(to - units);
}

bool copy_if_ascii(vuec_text text, char *to)
{
    enum { STRIDE = 4 * BLOCK };
    size_t index = 0;
    for (; text.length - index >= STRIDE; index += STRIDE) {
        const char *at = text.bytes + index;
        WordPair first = load_words(at) | load_words(at + BLOCK);
        WordPair second = load_words(at + STRIDE / 2) | load_words(at + STRIDE - BLOCK);
        if (has_any(first | second, HIGH_BIT_OF_BYTES))
            return false;
        memcpy(to + index, at, STRIDE);
    }
    unsigned seen = 0;
    for (; index < text.length; index++) {
        to[index] = text.bytes[index];
        seen |= (uint8_t)text.bytes[index];
    }
    return seen < 0x80;
}
