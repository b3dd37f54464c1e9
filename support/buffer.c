#include "support/buffer.h"

#include "support/limits.h"

enum { SMALLEST_CAPACITY = 64, MOST_DIGITS = 20 };

void buffer_grow(Buffer *buffer, size_t extra)
{
    if (extra > LIMIT_OUTPUT_BYTES - buffer->length)
        arena_abandon(buffer->arena, ARENA_OUTPUT_TOO_LARGE);

    size_t needed = buffer->length + extra + 1;
    size_t capacity = buffer->capacity ? buffer->capacity * 2 : SMALLEST_CAPACITY;
    if (capacity > LIMIT_OUTPUT_BYTES)
        capacity = LIMIT_OUTPUT_BYTES + 1;
    if (capacity < needed)
        capacity = needed;
    buffer->bytes = arena_grow(buffer->arena, buffer->bytes, buffer->capacity, capacity);
    buffer->capacity = capacity;
}

void buffer_add_integer(Buffer *buffer, int64_t number)
{
    if (number >= 0 && number < 10) {
        buffer_add_byte(buffer, (char)('0' + number));
        return;
    }
    uint64_t magnitude = (uint64_t)number;
    if (number < 0) {
        buffer_add_byte(buffer, '-');
        magnitude = -magnitude;
    }
    size_t digit_count = 1;
    for (uint64_t rest = magnitude; rest >= 10; rest /= 10)
        digit_count++;

    char *digits = buffer_reserve(buffer, MOST_DIGITS);
    buffer->length += digit_count;
    for (; digit_count-- > 0; magnitude /= 10)
        digits[digit_count] = (char)('0' + magnitude % 10);
}
