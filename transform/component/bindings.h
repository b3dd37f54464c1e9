/* Works out which names the scripts of a .vue file give to its template, and of what kind. */
#ifndef TRANSFORM_COMPONENT_BINDINGS_H
#define TRANSFORM_COMPONENT_BINDINGS_H

#include "parser/component/blocks.h"

/* Null if there is no script that can be read. The template then finds each name on the instance,
 * as it also does a prop whose type comes from another file. */
const Bindings *component_find_bindings(Compilation *compilation, const Component *component);

bool component_uses_typescript(const Component *component);

#endif
