/* Searching sixteen bytes at a time: the one place that knows SSE2, NEON and WebAssembly SIMD. */
#ifndef SUPPORT_SCAN_H
#define SUPPORT_SCAN_H

#include "support/slice.h"

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

/* A search that is likely to go far tests four vectors at once. */
enum { SCAN_WIDTH = 16, SCAN_STRIDE = 4 * SCAN_WIDTH };

typedef uint8_t Bytes __attribute__((vector_size(SCAN_WIDTH)));
/* What comparing `Bytes` gives: all ones in each lane where the comparison holds. */
typedef int8_t Lanes __attribute__((vector_size(SCAN_WIDTH)));

static inline Bytes scan_load(const char *at)
{
    Bytes bytes;
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "lanes are numbered from the low byte");

/* A bit for each lane that is set. */
static inline unsigned scan_lane_bits(Lanes lanes)
{
#if defined(__SSE2__)
    return (unsigned)_mm_movemask_epi8((__m128i)lanes);
#elif defined(__aarch64__)
    uint8x16_t bits = (uint8x16_t)((Bytes)lanes & (Bytes){1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8,
                                                          16, 32, 64, 128});
    return vaddv_u8(vget_low_u8(bits)) | (unsigned)vaddv_u8(vget_high_u8(bits)) << 8;
#elif defined(__wasm_simd128__)
    return wasm_i8x16_bitmask((v128_t)lanes);
#else
    unsigned bits = 0;
    for (unsigned index = 0; index < SCAN_WIDTH; index++)
        bits |= (lanes[index] & 1U) << index;
    return bits;
#endif
}

/* The index of the first lane that is set, or SCAN_WIDTH. */
static inline unsigned scan_first_lane(Lanes lanes)
{
#ifdef __aarch64__
    uint64_t nibbles = (uint64_t)vshrn_n_u16((uint16x8_t)lanes, 4);
    return nibbles ? (unsigned)__builtin_ctzll(nibbles) / 4 : SCAN_WIDTH;
#else
    return (unsigned)__builtin_ctz(scan_lane_bits(lanes) | 1U << SCAN_WIDTH);
#endif
}

static inline bool scan_any_lane(Lanes lanes)
{
    return scan_first_lane(lanes) < SCAN_WIDTH;
}

/* Inlining settles the choice between a test and one byte, and makes the test's call free. */
ALWAYS_INLINE size_t scan_first_stop(Bytes bytes, Lanes (*stops)(Bytes), uint8_t byte)
{
    return scan_first_lane(stops ? stops(bytes) : bytes == byte);
}

/* A text of 4 to 16 bytes fills a vector as four words, which overlap rather than pass its end.
 * That takes no branch on the length, which a processor cannot predict for names. */
ALWAYS_INLINE size_t scan_offset_of_lane(size_t lane, size_t length)
{
    size_t word = lane / 4 * 4;
    return (word < length - 4 ? word : length - 4) + lane % 4;
}

ALWAYS_INLINE Bytes scan_load_words(const char *at, size_t length)
{
    typedef uint32_t Words __attribute__((vector_size(SCAN_WIDTH)));
    return (Bytes)(Words){load_four_bytes(at), load_four_bytes(at + scan_offset_of_lane(4, length)),
                          load_four_bytes(at + scan_offset_of_lane(8, length)),
                          load_four_bytes(at + length - 4)};
}

ALWAYS_INLINE const char *scan_search(const char *at, const char *end, Lanes (*stops)(Bytes),
                                      uint8_t byte)
{
    size_t length = (size_t)(end - at);
    if (length > SCAN_WIDTH) {
        const char *last = end - SCAN_WIDTH;
        for (;; at = last - at > SCAN_WIDTH ? at + SCAN_WIDTH : last) {
            size_t lane = scan_first_stop(scan_load(at), stops, byte);
            if (lane < SCAN_WIDTH || at == last)
                return at + lane;
        }
    }
    if (length >= 4) {
        size_t lane = scan_first_stop(scan_load_words(at, length), stops, byte);
        return lane < SCAN_WIDTH ? at + scan_offset_of_lane(lane, length) : end;
    }
    if (length == 0)
        return end;
    Bytes few = {(uint8_t)at[0], (uint8_t)at[length / 2], (uint8_t)at[length - 1]};
    size_t lane = scan_first_stop(few, stops, byte);
    return lane < length ? at + lane : end;
}

/* The first byte in [at, end) that `stops` marks, or `end`. */
ALWAYS_INLINE const char *scan_until(const char *at, const char *end, Lanes (*stops)(Bytes))
{
    return scan_search(at, end, stops, 0);
}

/* The same for one byte. Over a short way this beats a call to `memchr`. */
ALWAYS_INLINE const char *scan_to_byte(const char *at, const char *end, uint8_t byte)
{
    return scan_search(at, end, NULL, byte);
}

/* `scan_until` for a stop that is likely to be far away. */
ALWAYS_INLINE const char *scan_until_long(const char *at, const char *end, Lanes (*stops)(Bytes))
{
    for (; end - at >= SCAN_STRIDE; at += SCAN_STRIDE) {
        Lanes any = {0};
        for (int offset = 0; offset < SCAN_STRIDE; offset += SCAN_WIDTH)
            any |= stops(scan_load(at + offset));
        if (scan_any_lane(any))
            break;
    }
    return scan_until(at, end, stops);
}

ALWAYS_INLINE bool scan_finds(Slice text, Lanes (*stops)(Bytes))
{
    return text.length && scan_until(text.bytes, slice_end(text), stops) != slice_end(text);
}

ALWAYS_INLINE bool scan_finds_byte(Slice text, uint8_t byte)
{
    return text.length && scan_to_byte(text.bytes, slice_end(text), byte) != slice_end(text);
}

static inline Lanes scan_non_ascii(Bytes bytes)
{
    return (Lanes)bytes < 0;
}

/* The bytes inside a character, rather than at its start. */
static inline Lanes scan_continuation(Bytes bytes)
{
    return (bytes & 0xC0) == 0x80;
}

/* Spaces, control characters and all that is not ASCII. */
static inline Lanes scan_possible_blank(Bytes bytes)
{
    return (Lanes)bytes <= ' ';
}

static inline Lanes scan_html_space(Bytes bytes)
{
    return (bytes == ' ') | (((Bytes)(bytes - '\t') < 5) & (bytes != '\v'));
}

static inline Lanes scan_not_html_space(Bytes bytes)
{
    return ~scan_html_space(bytes);
}

static inline Lanes scan_upper_case(Bytes bytes)
{
    return (Bytes)(bytes - 'A') < 26;
}

/* A regular expression's \w. */
static inline Lanes scan_word(Bytes bytes)
{
    return ((Bytes)((bytes | 0x20) - 'a') < 26) | ((Bytes)(bytes - '0') < 10) | (bytes == '_');
}

/* What ends the ASCII part of a JavaScript name. */
static inline Lanes scan_not_name(Bytes bytes)
{
    return ~(scan_word(bytes) | (bytes == '$'));
}

/* Where the value of a JavaScript literal departs from its text. */
static inline Lanes scan_changed_in_literal(Bytes bytes)
{
    return (bytes == '\\') | (bytes == '\r');
}

static inline Lanes scan_special_in_template(Bytes bytes)
{
    return (bytes == '`') | (bytes == '$') | (bytes == '\\');
}

#endif
