/* The names that `v-for` and `v-slot` have declared around the node being visited. Scopes have
 * levels that count up from one, so that code can remember the outermost one that it mentions. */
#ifndef TRANSFORM_VUE3_SCOPES_H
#define TRANSFORM_VUE3_SCOPES_H

#include "support/name_map.h"

/* All zeros is the empty stack. */
typedef struct {
    NameMap levels;     /* to the lowest open level that declares the name, or zero */
    SliceList declared; /* the names whose level is not zero, outermost first */
    uint32_t depth;
} Scopes;

static inline uint32_t scopes_level(const Scopes *scopes, Slice name)
{
    return scopes->declared.count ? name_map_get(&scopes->levels, name) : 0;
}

/* Returns what `scopes_leave` needs. */
static inline uint32_t scopes_enter(Scopes *scopes)
{
    scopes->depth++;
    return scopes->declared.count;
}

static inline void scopes_declare(Arena *arena, Scopes *scopes, Slice name)
{
    NameEntry *entry = name_map_insert(arena, &scopes->levels, name);
    if (entry->value == 0) {
        entry->value = scopes->depth;
        LIST_PUSH(arena, &scopes->declared, name);
    }
}

static inline void scopes_leave(Scopes *scopes, uint32_t mark)
{
    while (scopes->declared.count > mark)
        name_map_find(&scopes->levels, scopes->declared.items[--scopes->declared.count])->value = 0;
    scopes->depth--;
}

static inline bool scopes_is_open(const Scopes *scopes, uint32_t level)
{
    return level != 0 && level <= scopes->depth;
}

/* The lower of two levels, where zero is none. */
static inline uint32_t older_level(uint32_t left, uint32_t right)
{
    return left - 1 < right - 1 ? left : right;
}

#endif
