/* A map from names to numbers that keeps insertion order. All zeros is an empty map. */
#ifndef SUPPORT_NAME_MAP_H
#define SUPPORT_NAME_MAP_H

#include "support/list.h"

typedef struct {
    Slice name;
    uint32_t value;
} NameEntry;

typedef struct {
    LIST_OF(NameEntry) entries;
    uint32_t *slots; /* entry index plus one; null while a linear search is quicker */
    uint32_t slot_mask;
} NameMap;

/* Entries move when the map grows. */
NameEntry *name_map_find(const NameMap *map, Slice name);

/* Finds the entry, or appends one whose value is zero. */
NameEntry *name_map_insert(Arena *arena, NameMap *map, Slice name);

/* Zero for a name that is not there. */
static inline uint32_t name_map_get(const NameMap *map, Slice name)
{
    const NameEntry *entry = map->entries.count ? name_map_find(map, name) : NULL;
    return entry ? entry->value : 0;
}

#endif
