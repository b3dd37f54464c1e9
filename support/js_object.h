/* The order in which JavaScript lists the keys of an object. */
#ifndef SUPPORT_JS_OBJECT_H
#define SUPPORT_JS_OBJECT_H

#include "support/name_map.h"

/* The map's entries with array indices first, ascending, and other names as they were inserted. */
const NameEntry *js_object_entries(Arena *arena, const NameMap *map);

#endif
