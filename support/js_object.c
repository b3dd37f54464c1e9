#include "support/js_object.h"

#include "support/ascii.h"

#include <stdlib.h>

static bool is_array_index(Slice name)
{
    const Slice limit = SLICE("4294967295");
    if (name.length == 0 || name.length > limit.length || (name.length > 1 && name.bytes[0] == '0'))
        return false;
    for (uint32_t index = 0; index < name.length; index++) {
        if (!ascii_is_digit(name.bytes[index]))
            return false;
    }
    return name.length < limit.length || memcmp(name.bytes, limit.bytes, limit.length) < 0;
}

static int compare_indices(const void *left_entry, const void *right_entry)
{
    Slice left = ((const NameEntry *)left_entry)->name;
    Slice right = ((const NameEntry *)right_entry)->name;
    if (left.length != right.length)
        return left.length < right.length ? -1 : 1;
    return memcmp(left.bytes, right.bytes, left.length);
}

const NameEntry *js_object_entries(Arena *arena, const NameMap *map)
{
    uint32_t index_count = 0;
    LIST_EACH (entry, &map->entries)
        index_count += is_array_index(entry->name);
    if (index_count == 0)
        return map->entries.items;

    NameEntry *ordered = ARENA_ARRAY(arena, NameEntry, map->entries.count);
    NameEntry *next_index = ordered;
    NameEntry *next_name = ordered + index_count;
    LIST_EACH (entry, &map->entries)
        *(is_array_index(entry->name) ? next_index++ : next_name++) = *entry;
    qsort(ordered, index_count, sizeof *ordered, compare_indices);
    return ordered;
}
