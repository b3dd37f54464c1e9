#include "support/line_index.h"

#include "support/scan.h"
#include "support/unicode.h"

enum { BLOCK_SIZE = 64 };

/* The builtin is a call unless the build targets a recent processor. */
static inline uint32_t count_bits(uint64_t bits)
{
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    return (uint32_t)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

/* The UTF-16 units in the first `length` bytes, which the bits of `before` mark. */
static inline uint32_t units_in(const LineBlock *block, uint32_t length, uint64_t before)
{
    if (!(block->continuations | block->astral_starts))
        return length;
    return length - count_bits(block->continuations & before) +
           count_bits(block->astral_starts & before);
}

static inline Position position_after(const LineBlock *block, uint32_t length, uint64_t before)
{
    uint64_t line_feeds = block->line_feeds & before;
    uint32_t units = units_in(block, length, before);
    unsigned bits_after_line_feed = (unsigned)__builtin_clzll(line_feeds | 1);
    uint32_t earlier_lines =
        units_in(block, BLOCK_SIZE - bits_after_line_feed, UINT64_MAX >> bits_after_line_feed);
    return (Position){block->start.line + count_bits(line_feeds),
                      units + (line_feeds ? -earlier_lines : block->start.column),
                      block->start.offset + units};
}

static Lanes line_feed(Bytes bytes)
{
    return bytes == '\n';
}

static Lanes astral_start(Bytes bytes)
{
    return bytes >= 0xF0;
}

ALWAYS_INLINE uint64_t mask_of(const char *bytes, Lanes (*marks)(Bytes))
{
    uint64_t mask = 0;
    for (int at = 0; at < BLOCK_SIZE; at += SCAN_WIDTH)
        mask |= (uint64_t)scan_lane_bits(marks(scan_load(bytes + at))) << at;
    return mask;
}

static inline LineBlock read_block(const char *bytes, Position start)
{
    LineBlock block = {.line_feeds = mask_of(bytes, line_feed), .start = start};
    if (mask_of(bytes, scan_non_ascii)) {
        block.continuations = mask_of(bytes, scan_continuation);
        block.astral_starts = mask_of(bytes, astral_start);
    }
    return block;
}

LineIndex line_index_build(Arena *arena, Slice text)
{
    LineIndex index = {text, ARENA_ARRAY(arena, LineBlock, text.length / BLOCK_SIZE + 1)};
    LineBlock *block = index.blocks;
    Position start = {0};
    for (; text.length >= BLOCK_SIZE; text = slice_from(text, BLOCK_SIZE), block++) {
        *block = read_block(text.bytes, start);
        start = position_after(block, BLOCK_SIZE, UINT64_MAX);
    }
    char rest[BLOCK_SIZE] = {0};
    copy_bytes(rest, text.bytes, text.length);
    *block = read_block(rest, start);
    return index;
}

Position line_index_position(const LineIndex *index, uint32_t offset)
{
    if (offset > index->text.length)
        offset = index->text.length;
    uint32_t length = offset % BLOCK_SIZE;
    return position_after(&index->blocks[offset / BLOCK_SIZE], length, ((uint64_t)1 << length) - 1);
}

uint32_t line_index_byte_offset(const LineIndex *index, uint32_t units)
{
    /* No character has more units than bytes, so this never steps too far. */
    uint32_t offset = 0;
    for (uint32_t passed = 0; passed < units && offset < index->text.length;) {
        offset += units - passed;
        passed = line_index_position(index, offset).offset;
    }
    while (offset < index->text.length && unicode_is_continuation(index->text.bytes[offset]))
        offset++;
    return offset < index->text.length ? offset : index->text.length;
}
