/* The C library does the rounding. It only ever reads text of the form `123e-4`, because its
 * decimal point is the locale's. */
#include "transform/js/number.h"

#include "support/ascii.h"
#include "support/unicode.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Printing */

enum { MOST_DIGITS = 17, LAST_PLAIN_POINT = 21, FIRST_PLAIN_POINT = -5, NUMBER_TEXT_BYTES = 48 };

/* digits * 10^exponent */
typedef struct {
    uint64_t digits;
    int exponent;
} Decimal;

static double decimal_value(Decimal decimal)
{
    char text[NUMBER_TEXT_BYTES];
    snprintf(text, sizeof text, "%" PRIu64 "e%d", decimal.digits, decimal.exponent);
    return strtod(text, NULL);
}

static Decimal round_to_digits(double number, int count)
{
    char text[NUMBER_TEXT_BYTES];
    snprintf(text, sizeof text, "%.*e", count - 1, number);
    const char *exponent = strrchr(text, 'e');
    Decimal decimal = {0, (int)strtol(exponent + 1, NULL, 10) - (count - 1)};
    for (const char *at = text; at < exponent; at++) {
        if (ascii_is_digit(*at))
            decimal.digits = decimal.digits * 10 + (uint64_t)(*at - '0');
    }
    return decimal;
}

/* The fewest digits that read back as the number, which is positive and finite. */
static Decimal shortest_decimal(double number)
{
    for (int count = 1; count < MOST_DIGITS; count++) {
        Decimal decimal = round_to_digits(number, count);
        if (decimal_value(decimal) == number)
            return decimal;
        /* Doubles lie twice as far apart above a power of two as below it. */
        decimal.digits++;
        if (decimal_value(decimal) == number)
            return decimal;
    }
    return round_to_digits(number, MOST_DIGITS);
}

static void add_zeros(Buffer *buffer, int count)
{
    for (; count > 0; count--)
        buffer_add_byte(buffer, '0');
}

static void add_with_point(Buffer *buffer, Slice digits, int point)
{
    uint32_t whole = point < 0 ? 0 : (uint32_t)point;
    if (whole >= digits.length) {
        buffer_add(buffer, digits);
        add_zeros(buffer, point - (int)digits.length);
        return;
    }
    buffer_add(buffer, whole ? slice_range(digits, 0, whole) : SLICE("0"));
    buffer_add_byte(buffer, '.');
    add_zeros(buffer, -point);
    buffer_add(buffer, slice_from(digits, whole));
}

static void add_decimal(Buffer *buffer, Decimal decimal)
{
    char text[NUMBER_TEXT_BYTES];
    Slice digits = {text, (uint32_t)snprintf(text, sizeof text, "%" PRIu64, decimal.digits)};
    int point = (int)digits.length + decimal.exponent;
    while (digits.length > 1 && text[digits.length - 1] == '0')
        digits.length--;
    if (point >= FIRST_PLAIN_POINT && point <= LAST_PLAIN_POINT) {
        add_with_point(buffer, digits, point);
        return;
    }
    add_with_point(buffer, digits, 1);
    buffer_add(buffer, point > 0 ? SLICE("e+") : SLICE("e"));
    buffer_add_integer(buffer, point - 1);
}

void js_number_add(Buffer *buffer, double number)
{
    const double exact_integers = 0x1p53;
    if (isnan(number)) {
        buffer_add_string(buffer, "NaN");
    } else if (fabs(number) < exact_integers && number == trunc(number)) {
        buffer_add_integer(buffer, (int64_t)number);
    } else {
        if (number < 0)
            buffer_add_byte(buffer, '-');
        if (isinf(number))
            buffer_add_string(buffer, "Infinity");
        else
            add_decimal(buffer, shortest_decimal(fabs(number)));
    }
}

/* Reading */

/* Digits of base 2, 8 or 16. Bits that do not fit can only break a tie, so one bit keeps them. */
static double read_binary_digits(Slice digits, int bits_in_digit)
{
    uint64_t leading = 0;
    int dropped_bits = 0;
    for (uint32_t index = 0; index < digits.length; index++) {
        unsigned digit = (unsigned)ascii_hex_value(digits.bytes[index]);
        if (digit >> bits_in_digit)
            return NAN;
        if (leading >> (64 - bits_in_digit)) {
            leading |= digit != 0;
            dropped_bits += bits_in_digit;
        } else {
            leading = leading << bits_in_digit | digit;
        }
    }
    return ldexp((double)leading, dropped_bits);
}

static Slice take_digits(Slice *rest)
{
    uint32_t count = 0;
    while (count < rest->length && ascii_is_digit(rest->bytes[count]))
        count++;
    Slice digits = slice_range(*rest, 0, count);
    *rest = slice_from(*rest, count);
    return digits;
}

static bool take_letter(Slice *rest, char letter)
{
    bool is_next = rest->length && ascii_lower(rest->bytes[0]) == letter;
    *rest = slice_from(*rest, is_next);
    return is_next;
}

static int take_sign(Slice *rest)
{
    return !take_letter(rest, '+') && take_letter(rest, '-') ? -1 : 1;
}

/* False if the exponent has no digits. */
static bool take_exponent(Slice *rest, int64_t *exponent)
{
    if (!take_letter(rest, 'e'))
        return true;
    int sign = take_sign(rest);
    Slice digits = take_digits(rest);
    for (uint32_t index = 0; index < digits.length && *exponent < INT32_MAX; index++)
        *exponent = *exponent * 10 + (digits.bytes[index] - '0');
    *exponent *= sign;
    return digits.length > 0;
}

static double read_decimal(Arena *arena, Slice text)
{
    if (slice_is(text, "Infinity"))
        return INFINITY;
    Slice whole = take_digits(&text);
    Slice fraction = take_letter(&text, '.') ? take_digits(&text) : SLICE("");
    int64_t exponent = 0;
    if (whole.length + fraction.length == 0 || !take_exponent(&text, &exponent) || text.length)
        return NAN;

    Buffer plain = {.arena = arena};
    buffer_add(&plain, whole);
    buffer_add(&plain, fraction);
    buffer_add_byte(&plain, 'e');
    buffer_add_integer(&plain, exponent - fraction.length);
    return strtod(buffer_text(&plain).bytes, NULL);
}

double js_number_from_string(Arena *arena, Slice text)
{
    text = js_trim(text);
    if (text.length == 0)
        return 0;
    if (text.length > 2 && text.bytes[0] == '0') {
        char prefix = ascii_lower(text.bytes[1]);
        int bits_in_digit = prefix == 'x' ? 4 : prefix == 'o' ? 3 : prefix == 'b' ? 1 : 0;
        if (bits_in_digit)
            return read_binary_digits(slice_from(text, 2), bits_in_digit);
    }
    int sign = take_sign(&text);
    return sign * read_decimal(arena, text);
}

double js_number_from_literal(Arena *arena, Slice text)
{
    double octal = text.bytes[0] == '0' ? read_binary_digits(text, 3) : NAN;
    if (!isnan(octal))
        return octal;
    if (slice_has_byte(text, '_')) {
        Buffer joined = {.arena = arena};
        for (Slice group; (group = slice_take_until(&text, '_')).bytes;)
            buffer_add(&joined, group);
        text = buffer_text(&joined);
    }
    return js_number_from_string(arena, text);
}
