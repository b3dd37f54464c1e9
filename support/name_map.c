#include "support/name_map.h"

enum { LINEAR_SEARCH_COUNT = 8 };

static inline uint64_t mix(uint64_t hash, uint64_t word)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    hash = (hash ^ word) * golden_ratio;
    return hash ^ hash >> 32;
}

/* Eight bytes at a time. The pieces of the last word may overlap. */
static uint32_t hash_name(Slice name)
{
    const char *at = name.bytes;
    uint32_t rest = name.length;
    uint64_t hash = rest;
    for (; rest > 8; at += 8, rest -= 8)
        hash = mix(hash, load_four_bytes(at) | (uint64_t)load_four_bytes(at + 4) << 32);
    uint64_t last = 0;
    if (rest >= 4)
        last = load_four_bytes(at) | (uint64_t)load_four_bytes(at + rest - 4) << 32;
    else if (rest)
        last = (uint8_t)at[0] << 8 | (uint8_t)at[rest / 2] << 16 |
               (uint64_t)(uint8_t)at[rest - 1] << 24;
    return (uint32_t)mix(mix(hash, last), 0);
}

/* The slot that holds the name, or the empty one where it belongs. */
static uint32_t *find_slot(const NameMap *map, Slice name)
{
    for (uint32_t index = hash_name(name);; index++) {
        uint32_t *slot = &map->slots[index & map->slot_mask];
        if (*slot == 0 || slice_equal(map->entries.items[*slot - 1].name, name))
            return slot;
    }
}

NameEntry *name_map_search(const NameMap *map, Slice name)
{
    if (map->slots) {
        uint32_t slot = *find_slot(map, name);
        return slot ? &map->entries.items[slot - 1] : NULL;
    }
    for (uint32_t index = 0; index < map->entries.count; index++) {
        if (slice_equal(map->entries.items[index].name, name))
            return &map->entries.items[index];
    }
    return NULL;
}

static void rebuild_slots(Arena *arena, NameMap *map)
{
    uint32_t slot_count = map->slots ? (map->slot_mask + 1) * 4 : LINEAR_SEARCH_COUNT * 8;
    map->slots = arena_allocate_zeroed(arena, slot_count * sizeof *map->slots);
    map->slot_mask = slot_count - 1;
    for (uint32_t index = 0; index < map->entries.count; index++)
        *find_slot(map, map->entries.items[index].name) = index + 1;
}

NameEntry *name_map_insert(Arena *arena, NameMap *map, Slice name)
{
    NameEntry *entry = name_map_find(map, name);
    if (entry)
        return entry;

    LIST_PUSH(arena, &map->entries, (NameEntry){name, 0});
    map->marks |= name_mark(name);
    uint32_t count = map->entries.count;
    if (map->slots && count * 2 <= map->slot_mask)
        *find_slot(map, name) = count;
    else if (count > LINEAR_SEARCH_COUNT)
        rebuild_slots(arena, map);
    return &LIST_LAST(&map->entries);
}
