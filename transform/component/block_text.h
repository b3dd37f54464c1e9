/* The text of a block as preprocessors get it: without its indentation, and padded to its place. */
#ifndef TRANSFORM_COMPONENT_BLOCK_TEXT_H
#define TRANSFORM_COMPONENT_BLOCK_TEXT_H

#include "parser/component/blocks.h"

typedef struct {
    Slice text;           /* a slice of the source where nothing changes */
    uint32_t indentation; /* how many columns each line has lost */
    bool is_padded;
} BlockText;

BlockText block_text_of(Compilation *compilation, const Block *block);

#endif
