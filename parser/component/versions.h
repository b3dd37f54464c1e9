/* How each Vue version finds the blocks of a file and gives them their roles. */
#ifndef PARSER_COMPONENT_VERSIONS_H
#define PARSER_COMPONENT_VERSIONS_H

#include "parser/component/blocks.h"

void component_read_vue2(Compilation *compilation, Component *component, bool checks_inside);
void component_read_vue3(Compilation *compilation, Component *component, bool checks_inside);

/* Sets `lang`, `src` and the role that the tag asks for. */
void block_classify(Block *block);

/* Where the component keeps its one block of that role. Null for the roles that may repeat. */
const Block **component_place_for(Component *component, BlockRole role);

#endif
