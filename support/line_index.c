#include "support/line_index.h"

#include "support/scan.h"
#include "support/unicode.h"

/* Counting restarts at each block, so that a lookup in one very long line stays cheap. */
enum { BLOCK_SIZE = 32 };

static uint32_t *count_units_by_block(Arena *arena, Slice text)
{
    uint32_t whole_blocks = text.length / BLOCK_SIZE;
    uint32_t *units = ARENA_ARRAY(arena, uint32_t, whole_blocks + 1);
    units[0] = 0;
    for (uint32_t block = 0; block < whole_blocks; block++) {
        Slice bytes = slice_range(text, block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE);
        units[block + 1] = units[block] + unicode_utf16_length(bytes);
    }
    return units;
}

LineIndex line_index_build(Arena *arena, Slice text)
{
    LineIndex index = {.text = text};
    LIST_PUSH(arena, &index.line_starts, 0);
    if (text.length == 0)
        return index;

    const char *end = slice_end(text);
    for (const char *at = text.bytes; (at = scan_until(at, end, scan_line_feed)) < end;)
        LIST_PUSH(arena, &index.line_starts, (uint32_t)(++at - text.bytes));
    if (scan_finds(text, scan_non_ascii))
        index.units_before_block = count_units_by_block(arena, text);
    return index;
}

static uint32_t units_before(const LineIndex *index, uint32_t offset)
{
    if (!index->units_before_block)
        return offset;
    uint32_t block = offset / BLOCK_SIZE;
    return index->units_before_block[block] +
           unicode_utf16_length(slice_range(index->text, block * BLOCK_SIZE, offset));
}

static uint32_t find_line(const LineIndex *index, uint32_t offset)
{
    const uint32_t *starts = index->line_starts.items;
    uint32_t count = index->line_starts.count;
    uint32_t line = index->recent_line;
    if (starts[line] <= offset && (line + 1 == count || offset < starts[line + 1]))
        return line;
    for (line = 0; count > 1; count -= count / 2)
        line += starts[line + count / 2] <= offset ? count / 2 : 0;
    return line;
}

Position line_index_position(LineIndex *index, uint32_t offset)
{
    if (offset > index->text.length)
        offset = index->text.length;
    uint32_t line = index->recent_line = find_line(index, offset);
    uint32_t units = units_before(index, offset);
    return (Position){line, units - units_before(index, index->line_starts.items[line]), units};
}
