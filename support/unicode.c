#include "support/unicode.h"

#include "support/ascii.h"
#include "support/scan.h"

#include <utf8proc.h>

enum {
    LEADING_SURROGATE = 0xD800,
    TRAILING_SURROGATE = 0xDC00,
    SURROGATE_COUNT = 0x400,
    FIRST_ASTRAL = 0x10000,
    LONGEST_SEQUENCE = 4,
    SURROGATE_BYTES = 3,
};

/* utf8proc refuses to decode these. */
static bool is_surrogate_at(const char *at, const char *end)
{
    return end - at >= SURROGATE_BYTES && (unsigned char)at[0] == SURROGATE_LEAD &&
           ((unsigned char)at[1] & 0xE0) == 0xA0 && unicode_is_continuation(at[2]);
}

static uint32_t decode_surrogate(const char *at)
{
    return 0xD000 | ((uint32_t)at[1] & 0x3F) << 6 | ((uint32_t)at[2] & 0x3F);
}

/* Marks the bytes that cannot follow the three before them, by Unicode's table of well-formed
 * sequences. Surrogates are among those. */
static Lanes misfits(const char *at)
{
    Bytes byte = scan_load(at);
    Bytes lead = scan_load(at - 1);
    Lanes is_due = (lead >= 0xC0) | (scan_load(at - 2) >= 0xE0) | (scan_load(at - 3) >= 0xF0);
    Lanes is_overlong = ((byte & 0xFE) == 0xC0) | ((lead == 0xE0) & (byte < 0xA0)) |
                        ((lead == 0xF0) & (byte < 0x90));
    Lanes is_out_of_range = (byte > 0xF4) | ((lead == 0xF4) & (byte >= 0x90)) |
                            ((lead == SURROGATE_LEAD) & (byte >= 0xA0));
    return (is_due ^ scan_continuation(byte)) | is_overlong | is_out_of_range;
}

/* Steps over text that is plainly valid, to the start of a character. `at` follows a whole one. */
static const char *skip_valid(const char *start, const char *at, const char *end)
{
    const char *first = at = scan_until_long(at, end, scan_non_ascii);
    if (at - start < LONGEST_SEQUENCE)
        return at;
    while (end - at >= SCAN_WIDTH && !scan_any_lane(misfits(at))) {
        at += SCAN_WIDTH;
        if (!scan_any_lane(scan_non_ascii(scan_load(at - SCAN_WIDTH))))
            first = at = scan_until_long(at, end, scan_non_ascii);
    }
    return at > first ? unicode_previous(at) : at;
}

uint32_t unicode_find_invalid(Slice text, bool allow_surrogates)
{
    if (text.length == 0)
        return NOT_FOUND;
    const char *end = slice_end(text);
    for (const char *at = text.bytes; (at = skip_valid(text.bytes, at, end)) < end;) {
        utf8proc_int32_t code_point = 0;
        utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)at, end - at, &code_point);
        if (length < 0 && !(allow_surrogates && is_surrogate_at(at, end)))
            return (uint32_t)(at - text.bytes);
        at += length < 0 ? SURROGATE_BYTES : length;
    }
    return NOT_FOUND;
}

const char *unicode_previous(const char *end)
{
    do
        end--;
    while (unicode_is_continuation(*end));
    return end;
}

uint32_t unicode_next(const char **at, const char *end)
{
    const char *start = *at;
    if (is_ascii(*start)) {
        *at += 1;
        return (unsigned char)*start;
    }
    if (is_surrogate_at(start, end)) {
        *at += SURROGATE_BYTES;
        return decode_surrogate(start);
    }
    utf8proc_int32_t code_point = 0;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)start, end - start, &code_point);
    *at += length < 0 ? 1 : length;
    return length < 0 ? 0xFFFD : (uint32_t)code_point;
}

void unicode_add(Buffer *buffer, uint32_t code_point)
{
    char *end = buffer_reserve(buffer, LONGEST_SEQUENCE);
    if (code_point - TRAILING_SURROGATE < SURROGATE_COUNT && buffer->length >= SURROGATE_BYTES &&
        is_surrogate_at(end - SURROGATE_BYTES, end)) {
        uint32_t high_bits = decode_surrogate(end - SURROGATE_BYTES) - LEADING_SURROGATE;
        if (high_bits < SURROGATE_COUNT) {
            code_point = FIRST_ASTRAL + (high_bits << 10 | (code_point - TRAILING_SURROGATE));
            buffer->length -= SURROGATE_BYTES;
        }
    }
    uint8_t *target = (uint8_t *)buffer->bytes + buffer->length;
    buffer->length += (size_t)utf8proc_encode_char((utf8proc_int32_t)code_point, target);
}

uint32_t unicode_utf16_length(Slice text)
{
    if (!scan_finds(text, scan_non_ascii))
        return text.length;
    uint32_t length = 0;
    for (uint32_t index = 0; index < text.length; index++)
        length += !unicode_is_continuation(text.bytes[index]) +
                  ((unsigned char)text.bytes[index] >= 0xF0);
    return length;
}

unsigned unicode_to_utf16(uint32_t code_point, uint16_t units[2])
{
    if (code_point < FIRST_ASTRAL) {
        units[0] = (uint16_t)code_point;
        return 1;
    }
    units[0] = (uint16_t)(LEADING_SURROGATE + (code_point - FIRST_ASTRAL) / SURROGATE_COUNT);
    units[1] = (uint16_t)(TRAILING_SURROGATE + code_point % SURROGATE_COUNT);
    return 2;
}

bool unicode_is_js_space(uint32_t code_point)
{
    if (code_point < 0x80)
        return ascii_is_js_space((char)code_point);
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code_point);
    return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || code_point == 0xFEFF;
}

Slice js_trim_start(Slice text)
{
    while (text.length) {
        const char *next = text.bytes + 1;
        if (is_ascii(text.bytes[0])) {
            if (!ascii_is_js_space(text.bytes[0]))
                break;
        } else {
            next = text.bytes;
            if (!unicode_is_js_space(unicode_next(&next, slice_end(text))))
                break;
        }
        text = slice_between(next, slice_end(text));
    }
    return text;
}

Slice js_trim_end(Slice text)
{
    while (text.length) {
        const char *last = slice_end(text) - 1;
        if (is_ascii(*last)) {
            if (!ascii_is_js_space(*last))
                break;
        } else {
            const char *cursor = last = unicode_previous(slice_end(text));
            if (!unicode_is_js_space(unicode_next(&cursor, slice_end(text))))
                break;
        }
        text = slice_between(text.bytes, last);
    }
    return text;
}

/* Unicode's Other_ID_Start: symbols that stay legal because they once were letters. */
static bool is_other_identifier_start(uint32_t code_point)
{
    return code_point == 0x1885 || code_point == 0x1886 || code_point == 0x2118 ||
           code_point == 0x212E || code_point == 0x309B || code_point == 0x309C;
}

/* Unicode's Other_ID_Continue, and the two joiners. */
static bool is_other_identifier_part(uint32_t code_point)
{
    return code_point == 0xB7 || code_point == 0x387 || code_point == 0x19DA ||
           (code_point >= 0x1369 && code_point <= 0x1371) || code_point == 0x200C ||
           code_point == 0x200D || code_point == 0x30FB || code_point == 0xFF65;
}

bool unicode_is_identifier_start(uint32_t code_point)
{
    enum { VERTICAL_TILDE = 0x2E2F }; /* a letter by category, but reserved for syntax */
    if (code_point < 0x80)
        return ascii_is_letter((char)code_point) || code_point == '$' || code_point == '_';
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code_point);
    bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
    return (is_letter && code_point != VERTICAL_TILDE) || category == UTF8PROC_CATEGORY_NL ||
           is_other_identifier_start(code_point);
}

bool unicode_is_identifier_part(uint32_t code_point)
{
    if (code_point < 0x80)
        return ascii_is_word((char)code_point) || code_point == '$';
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code_point);
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC ||
           category == UTF8PROC_CATEGORY_ND || category == UTF8PROC_CATEGORY_PC ||
           is_other_identifier_part(code_point) || unicode_is_identifier_start(code_point);
}

bool unicode_is_identifier_name(Slice text)
{
    if (text.length == 0 || ascii_is_digit(text.bytes[0]))
        return false;
    const char *end = slice_end(text);
    for (const char *at = scan_until(text.bytes, end, scan_not_name); at < end;) {
        bool is_first = at == text.bytes;
        uint32_t code_point = unicode_next(&at, end);
        if (!(is_first ? unicode_is_identifier_start : unicode_is_identifier_part)(code_point))
            return false;
    }
    return true;
}

/* utf8proc maps case one to one, but it folds case in full. The letters whose upper case is
 * longer, such as `ß`, are the lower-case ones whose folding is longer. */
void unicode_add_upper(Buffer *buffer, uint32_t code_point)
{
    enum { CAPITAL_SHARP_S = 0x1E9E, CAPITAL_DOTTED_I = 0x130 };
    utf8proc_int32_t letters[4] = {0};
    utf8proc_ssize_t count =
        utf8proc_decompose_char((utf8proc_int32_t)code_point, letters, 4, UTF8PROC_CASEFOLD, NULL);
    if (count <= 1 || code_point == CAPITAL_SHARP_S || code_point == CAPITAL_DOTTED_I) {
        letters[0] = (utf8proc_int32_t)code_point;
        count = 1;
    }
    for (utf8proc_ssize_t index = 0; index < count; index++)
        unicode_add(buffer, (uint32_t)utf8proc_toupper(letters[index]));
}

static Lanes may_change_case(Bytes bytes)
{
    return scan_upper_case(bytes) | scan_non_ascii(bytes);
}

Slice unicode_lower(Arena *arena, Slice text)
{
    if (!scan_finds(text, may_change_case))
        return text;
    Buffer lower = {.arena = arena};
    for (const char *at = text.bytes; at < slice_end(text);) {
        if (is_ascii(*at)) {
            buffer_add_byte(&lower, ascii_lower(*at++));
        } else {
            uint32_t code_point = unicode_next(&at, slice_end(text));
            unicode_add(&lower, (uint32_t)utf8proc_tolower((utf8proc_int32_t)code_point));
        }
    }
    return buffer_text(&lower);
}
