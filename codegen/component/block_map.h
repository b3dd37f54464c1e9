/* The source map from the text of a block to its .vue file. */
#ifndef CODEGEN_COMPONENT_BLOCK_MAP_H
#define CODEGEN_COMPONENT_BLOCK_MAP_H

#include "transform/component/block_text.h"

/* The map's `mappings`. Absent for a block that the reference gives no map. */
Slice block_map_encode(Compilation *compilation, const Block *block, const BlockText *content);

#endif
