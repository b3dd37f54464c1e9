/* Turns byte offsets into the lines, columns and offsets that JavaScript tools count. */
#ifndef SUPPORT_LINE_INDEX_H
#define SUPPORT_LINE_INDEX_H

#include "support/list.h"

/* Lines end at `\n`. Lines and columns count from zero, columns and offsets in UTF-16 units. */
typedef struct {
    uint32_t line, column, offset;
} Position;

typedef struct {
    Slice text;
    LIST_OF(uint32_t) line_starts;
    uint32_t *units_before_block; /* null for ASCII text, where bytes are units */
    uint32_t recent_line;         /* lookups come in runs */
} LineIndex;

LineIndex line_index_build(Arena *arena, Slice text);
Position line_index_position(LineIndex *index, uint32_t offset);

#endif
