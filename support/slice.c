#include "support/slice.h"

#include "support/ascii.h"
#include "support/scan.h"

/* Testing both ends skips far even if the first byte is a common one. */
static Lanes may_start(const char *at, Slice needle)
{
    uint32_t last = needle.length - 1;
    return (scan_load(at) == (uint8_t)needle.bytes[0]) &
           (scan_load(at + last) == (uint8_t)needle.bytes[last]);
}

/* The first place before `limit` where the needle may start, or one near `limit`. */
static const char *skip_to_candidate(const char *at, const char *limit, Slice needle)
{
    for (; limit - at > SCAN_STRIDE; at += SCAN_STRIDE) {
        Lanes any = {0};
        for (int offset = 0; offset < SCAN_STRIDE; offset += SCAN_WIDTH)
            any |= may_start(at + offset, needle);
        if (scan_any_lane(any))
            break;
    }
    for (unsigned lane = SCAN_WIDTH; lane == SCAN_WIDTH && limit - at > SCAN_WIDTH; at += lane)
        lane = scan_first_lane(may_start(at, needle));
    return at;
}

uint32_t slice_find(Slice text, Slice needle, uint32_t from)
{
    if (needle.length > text.length || from > text.length - needle.length)
        return NOT_FOUND;
    if (needle.length == 0)
        return from;
    const char *limit = slice_end(text) - needle.length + 1;
    for (const char *at = text.bytes + from; at < limit; at++) {
        at = skip_to_candidate(at, limit, needle);
        if (*at == needle.bytes[0] && memcmp(at, needle.bytes, needle.length) == 0)
            return (uint32_t)(at - text.bytes);
    }
    return NOT_FOUND;
}

uint32_t slice_find_last_byte(Slice text, char byte)
{
    for (uint32_t index = text.length; index-- > 0;) {
        if (text.bytes[index] == byte)
            return index;
    }
    return NOT_FOUND;
}

bool slice_equal_ignoring_ascii_case(Slice left, Slice right)
{
    if (left.length != right.length)
        return false;
    for (uint32_t index = 0; index < left.length; index++) {
        if (ascii_lower(left.bytes[index]) != ascii_lower(right.bytes[index]))
            return false;
    }
    return true;
}

Slice slice_take_until(Slice *rest, char separator)
{
    Slice whole = *rest;
    uint32_t end = slice_find_byte(whole, separator);
    if (end == NOT_FOUND) {
        *rest = NO_SLICE;
        return whole;
    }
    *rest = slice_from(whole, end + 1);
    return slice_range(whole, 0, end);
}

bool slice_is_one_of(Slice text, const char *words)
{
    for (Slice rest = slice_of(words); rest.bytes;) {
        if (slice_equal(slice_take_until(&rest, '|'), text))
            return true;
    }
    return false;
}

bool slice_matches(Slice text, Slice pattern)
{
    Slice head = slice_take_until(&pattern, '*');
    if (!pattern.bytes)
        return slice_equal(text, head);
    if (head.length > text.length || !slice_equal((Slice){text.bytes, head.length}, head))
        return false;

    uint32_t matched = head.length;
    for (;;) {
        Slice piece = slice_take_until(&pattern, '*');
        if (!pattern.bytes) {
            return text.length - matched >= piece.length &&
                   slice_equal(slice_from(text, text.length - piece.length), piece);
        }
        matched = slice_find(text, piece, matched);
        if (matched == NOT_FOUND)
            return false;
        matched += piece.length;
    }
}
