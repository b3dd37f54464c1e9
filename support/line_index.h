/* Turns byte offsets into the lines, columns and offsets that JavaScript tools count. */
#ifndef SUPPORT_LINE_INDEX_H
#define SUPPORT_LINE_INDEX_H

#include "support/arena.h"

/* Lines end at `\n`. Lines and columns count from zero, columns and offsets in UTF-16 units. */
typedef struct {
    uint32_t line, column, offset;
} Position;

/* 64 bytes of the text, with a bit in each mask for each byte. A lookup counts bits, and so has
 * neither a search nor a branch that is hard to guess. */
typedef struct {
    uint64_t line_feeds, continuations, astral_starts;
    Position start;
} LineBlock;

typedef struct {
    Slice text;
    LineBlock *blocks;
} LineIndex;

LineIndex line_index_build(Arena *arena, Slice text);

/* An offset past the end counts as the end. */
Position line_index_position(const LineIndex *index, uint32_t offset);

/* The byte offset of the place that has so many UTF-16 units before it. */
uint32_t line_index_byte_offset(const LineIndex *index, uint32_t units);

#endif
