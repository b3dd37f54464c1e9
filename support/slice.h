/* Borrowed text and positions in it. Text is UTF-8 that may also hold lone surrogates. */
#ifndef SUPPORT_SLICE_H
#define SUPPORT_SLICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* For functions that shrink to a few instructions once their constant arguments are known. A
 * compiler weighs them before that, and would often leave the call. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))
/* For steps of a recursive function, whose locals would otherwise take stack at every level. */
#define NEVER_INLINE static __attribute__((noinline))

/* Null `bytes` means absent, which is not the same as empty. */
typedef struct {
    const char *bytes;
    uint32_t length;
} Slice;

/* Byte offsets; `end` is exclusive. */
typedef struct {
    uint32_t start, end;
} Span;

#define SLICE(literal) ((Slice){"" literal, sizeof(literal) - 1})
#define SLICE_INIT(literal)                                                                        \
    {                                                                                              \
        "" literal, sizeof(literal) - 1                                                            \
    }
#define NO_SLICE ((Slice){NULL, 0})
#define NOT_FOUND UINT32_MAX

ALWAYS_INLINE Slice slice_of(const char *string)
{
    return (Slice){string, (uint32_t)strlen(string)};
}

static inline Slice slice_between(const char *start, const char *end)
{
    return (Slice){start, (uint32_t)(end - start)};
}

static inline const char *slice_end(Slice text)
{
    return text.bytes + text.length;
}

static inline Slice slice_range(Slice text, uint32_t start, uint32_t end)
{
    return (Slice){text.bytes + start, end - start};
}

static inline Slice slice_span(Slice text, Span span)
{
    return slice_range(text, span.start, span.end);
}

static inline Slice slice_from(Slice text, uint32_t start)
{
    return slice_range(text, start, text.length);
}

/* Whether `part` was cut from `whole`, rather than built somewhere else. */
static inline bool slice_is_part_of(Slice part, Slice whole)
{
    return (uintptr_t)part.bytes - (uintptr_t)whole.bytes <= whole.length;
}

static inline bool slice_equal(Slice left, Slice right)
{
    return left.length == right.length &&
           (left.length == 0 || memcmp(left.bytes, right.bytes, left.length) == 0);
}

/* With a literal, these three compile to a length test and an integer comparison. */
ALWAYS_INLINE bool slice_is(Slice text, const char *string)
{
    size_t length = strlen(string);
    return text.length == length && (length == 0 || memcmp(text.bytes, string, length) == 0);
}

ALWAYS_INLINE bool slice_starts_with(Slice text, const char *prefix)
{
    size_t length = strlen(prefix);
    return text.length >= length && memcmp(text.bytes, prefix, length) == 0;
}

ALWAYS_INLINE bool slice_ends_with(Slice text, const char *suffix)
{
    size_t length = strlen(suffix);
    return text.length >= length && memcmp(slice_end(text) - length, suffix, length) == 0;
}

static inline uint32_t load_four_bytes(const char *at)
{
    uint32_t word;
    memcpy(&word, at, sizeof word);
    return word;
}

/* Most pieces of generated code are a few bytes long, and overlapping moves beat a call. */
static inline void copy_bytes(char *to, const char *from, size_t length)
{
    if (__builtin_constant_p(length) || length > 32) {
        memcpy(to, from, length);
    } else if (length > 16) {
        memcpy(to, from, 16);
        memcpy(to + length - 16, from + length - 16, 16);
    } else if (length >= 4) {
        size_t inner = length / 8 * 4;
        memcpy(to, from, 4);
        memcpy(to + inner, from + inner, 4);
        memcpy(to + length - 4 - inner, from + length - 4 - inner, 4);
        memcpy(to + length - 4, from + length - 4, 4);
    } else if (length > 0) {
        to[0] = from[0];
        to[length / 2] = from[length / 2];
        to[length - 1] = from[length - 1];
    }
}

static inline uint32_t slice_find_byte(Slice text, char byte)
{
    const char *found = text.length ? memchr(text.bytes, byte, text.length) : NULL;
    return found ? (uint32_t)(found - text.bytes) : NOT_FOUND;
}

static inline bool slice_has_byte(Slice text, char byte)
{
    return slice_find_byte(text, byte) != NOT_FOUND;
}

/* The first match at or after `from`, or NOT_FOUND. */
uint32_t slice_find(Slice text, Slice needle, uint32_t from);
uint32_t slice_find_last_byte(Slice text, char byte);

static inline bool slice_contains(Slice text, const char *needle)
{
    return slice_find(text, slice_of(needle), 0) != NOT_FOUND;
}

bool slice_equal_ignoring_ascii_case(Slice left, Slice right);

/* Whether `text` is one of the `|`-separated words. Linear in `words`: for cold paths. */
bool slice_is_one_of(Slice text, const char *words);

/* Takes the text up to the next separator off `rest`. Absent once `rest` is used up. */
Slice slice_take_until(Slice *rest, char separator);

/* In `pattern`, `*` stands for any run of characters. */
bool slice_matches(Slice text, Slice pattern);

#endif
