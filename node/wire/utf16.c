#include "node/wire/utf16.h"

#include <string.h>
#include <utf8proc.h>

enum { BLOCK = 16, LEADING_SURROGATE = 0xD800, TRAILING_SURROGATE = 0xDC00, ASTRAL = 0x10000 };

typedef uint8_t ByteBlock __attribute__((vector_size(BLOCK)));
typedef uint16_t UnitBlock __attribute__((vector_size(2 * BLOCK)));
typedef uint16_t Units __attribute__((vector_size(BLOCK)));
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

/* Each lane of `yes` where the mask is set, and else that of `no`. */
static Units choose(Units mask, Units yes, Units no)
{
    return (yes & mask) | (no & ~mask);
}

static Units continuation(Units bits)
{
    return 0x80 | (bits & 0x3F);
}

/* Mixed scripts would make a branch on each character's length a guess, so all lengths are worked
 * out at once. Returns null if there is a surrogate. */
static char *encode_block(const uint16_t *at, char *to)
{
    Units units = (Units)load_words(at);
    if (has_any((WordPair)((units & 0xF800) == LEADING_SURROGATE), UINT64_MAX))
        return NULL;
    Units has_two = (Units)(units > 0x7F);
    Units has_three = (Units)(units > 0x7FF);
    Units last = continuation(units);
    Units first_two = choose(has_three, 0xE0 | units >> 12 | continuation(units >> 6) << 8,
                             choose(has_two, 0xC0 | units >> 6 | last << 8, units));
    Units lengths = 1 - has_two - has_three;
    for (int index = 0; index < BLOCK / 2; to += lengths[index++]) {
        memcpy(to, &(uint16_t){first_two[index]}, 2);
        to[2] = (char)last[index];
    }
    return to;
}

static char *encode_next(const uint16_t **at, const uint16_t *end, char *to)
{
    uint32_t point = *(*at)++;
    if (point < 0x80) {
        *to = (char)point;
        return to + 1;
    }
    if (is_surrogate(point, LEADING_SURROGATE) && *at < end &&
        is_surrogate(**at, TRAILING_SURROGATE))
        point = ASTRAL + ((point & 0x3FF) << 10 | (*(*at)++ & 0x3FF));
    return to + utf8proc_encode_char((utf8proc_int32_t)point, (uint8_t *)to);
}

size_t utf16_to_bytes(Utf16 text, char *bytes)
{
    char *to = bytes;
    const uint16_t *end = text.units + text.count;
    for (const uint16_t *at = text.units; at < end;) {
        for (; end - at >= BLOCK && narrow_block(at, to); at += BLOCK)
            to += BLOCK;
        const uint16_t *stop = end - at > BLOCK ? at + BLOCK : end;
        for (char *next; stop - at >= BLOCK / 2 && (next = encode_block(at, to)); at += BLOCK / 2)
            to = next;
        while (at < stop)
            to = encode_next(&at, end, to);
    }
    return (size_t)(to - bytes);
}

/* The library's text is well formed, so the common lengths skip the checks of utf8proc's decoder,
 * which would also refuse surrogates. */
static const uint8_t *decode_next(const uint8_t *at, const uint8_t *end, uint16_t **to)
{
    uint32_t lead = at[0];
    if (lead < 0x80) {
        *(*to)++ = (uint16_t)lead;
        return at + 1;
    }
    if (lead < 0xE0 && end - at >= 2) {
        *(*to)++ = (uint16_t)((lead & 0x1F) << 6 | (at[1] & 0x3F));
        return at + 2;
    }
    if (lead < 0xF0 && end - at >= 3) {
        *(*to)++ = (uint16_t)(lead << 12 | (at[1] & 0x3F) << 6 | (at[2] & 0x3F));
        return at + 3;
    }
    utf8proc_int32_t point = 0;
    if (utf8proc_iterate(at, end - at, &point) < 0)
        return at + 1;
    *(*to)++ = (uint16_t)(LEADING_SURROGATE + ((point - ASTRAL) >> 10));
    *(*to)++ = (uint16_t)(TRAILING_SURROGATE + (point & 0x3FF));
    return at + 4;
}

size_t utf16_from_bytes(vuec_text text, uint16_t *units)
{
    uint16_t *to = units;
    const uint8_t *end = (const uint8_t *)text.bytes + text.length;
    for (const uint8_t *at = (const uint8_t *)text.bytes; at < end;) {
        for (; end - at >= BLOCK && widen_block(at, to); at += BLOCK)
            to += BLOCK;
        for (const uint8_t *stop = end - at > BLOCK ? at + BLOCK : end; at < stop;)
            at = decode_next(at, end, &to);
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
