/* Source maps: where pieces of generated code came from. */
#ifndef CODEGEN_SOURCE_MAP_H
#define CODEGEN_SOURCE_MAP_H

#include "support/buffer.h"
#include "support/line_index.h"
#include "support/name_map.h"

typedef struct {
    uint32_t generated; /* byte offset in the code */
    uint32_t name;      /* index in `names` plus one, or zero */
    Position original;
} Mapping;

/* All zeros is an empty map. */
typedef struct {
    LIST_OF(Mapping) mappings;
    NameMap names;
} SourceMap;

/* `generated` must not be less than at the last call. `name` may be absent. */
void source_map_add(Arena *arena, SourceMap *map, size_t generated, Position original, Slice name);

/* The `mappings` field of a version 3 map with one source. */
Slice source_map_encode(Arena *arena, const SourceMap *map, Slice code);

/* Writes that field directly, for a caller that knows its lines and columns. */
typedef struct {
    Buffer text;
    Position generated, original; /* of the last segment */
    uint32_t name;
} MappingWriter;

/* Maps each of one or more adjacent columns. */
void mapping_writer_add_run(MappingWriter *writer, Position generated, Position original,
                            uint32_t columns);

#endif
