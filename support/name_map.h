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
    uint64_t marks; /* of all the names, so that most absent ones need no search */
} NameMap;

/* One of 64 bits, cheaply chosen. Names with different marks differ. */
static inline uint64_t name_mark(Slice name)
{
    unsigned sum = name.length ? name.length * 7 + name.bytes[0] * 3 + slice_end(name)[-1] : 0;
    return (uint64_t)1 << (sum & 63);
}

NameEntry *name_map_search(const NameMap *map, Slice name);

/* Entries move when the map grows. */
static inline NameEntry *name_map_find(const NameMap *map, Slice name)
{
    return map->marks & name_mark(name) ? name_map_search(map, name) : NULL;
}

/* Finds the entry, or appends one whose value is zero. */
NameEntry *name_map_insert(Arena *arena, NameMap *map, Slice name);

/* Zero for a name that is not there. */
static inline uint32_t name_map_get(const NameMap *map, Slice name)
{
    const NameEntry *entry = name_map_find(map, name);
    return entry ? entry->value : 0;
}

#endif
