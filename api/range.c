/* The option `range`, by which a host names one block of a file that it has split. */
#include "api/jobs.h"
#include "support/ascii.h"
#include "support/unicode.h"

/* NOT_FOUND unless the digits give a place between two characters of the source. */
static uint32_t read_offset(Slice digits, Slice source)
{
    uint32_t offset = 0;
    for (uint32_t at = 0; at < digits.length; at++) {
        offset = offset * 10 + (uint32_t)(digits.bytes[at] - '0');
        if (!ascii_is_digit(digits.bytes[at]) || offset > source.length)
            return NOT_FOUND;
    }
    bool cuts_character = offset < source.length && unicode_is_continuation(source.bytes[offset]);
    return digits.length == 0 || cuts_character ? NOT_FOUND : offset;
}

Span job_template_range(Compilation *compilation)
{
    Slice rest = compilation->options->range;
    if (!rest.bytes)
        return (Span){0, compilation->source.length};
    uint32_t start = read_offset(slice_take_until(&rest, ':'), compilation->source);
    uint32_t end = read_offset(rest, compilation->source);
    if (start <= end && end != NOT_FOUND)
        return (Span){start, end};
    compilation_halt(compilation, DIAGNOSTIC_INVALID_RANGE, (Span){0, 0});
    return (Span){0, 0};
}
