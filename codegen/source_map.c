#include "codegen/source_map.h"

enum { LONGEST_SEGMENT = 48 };

void source_map_add(Arena *arena, SourceMap *map, size_t generated, Position original, Slice name)
{
    Mapping mapping = {(uint32_t)generated, 0, original};
    if (name.bytes) {
        const NameEntry *entry = name_map_insert(arena, &map->names, name);
        mapping.name = (uint32_t)(entry - map->names.entries.items) + 1;
    }
    LIST_PUSH(arena, &map->mappings, mapping);
}

/* Base64 VLQ: the sign in the lowest bit, then five bits to a digit. */
static inline char *put_change(char *out, uint32_t value, uint32_t previous)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = value < previous ? (previous - value) << 1 | 1 : (value - previous) << 1;
    for (; bits >= 32 * 32; bits >>= 5)
        *out++ = digits[32 | (bits & 31)];
    /* One digit and two are both common, so both are written and the second may be given up. */
    bool has_two = bits >= 32;
    out[0] = digits[has_two * 32 | (bits & 31)];
    out[1] = digits[bits >> 5];
    return out + 1 + has_two;
}

/* A semicolon for each new line, or else a comma between segments. */
static inline char *put_separator(char *out, uint32_t new_lines, bool is_first)
{
    enum { USUAL_LINES = 16 };
    memset(out, ';', USUAL_LINES);
    if (new_lines > USUAL_LINES)
        memset(out, ';', new_lines);
    out[new_lines] = ',';
    return out + new_lines + (!new_lines & !is_first);
}

static inline void add_segment(MappingWriter *writer, Position generated, Position original,
                               uint32_t name)
{
    uint32_t new_lines = generated.line - writer->generated.line;
    char *start = buffer_reserve(&writer->text, (size_t)new_lines + LONGEST_SEGMENT);
    char *out = put_separator(start, new_lines, writer->text.length == 0);
    out = put_change(out, generated.column, new_lines ? 0 : writer->generated.column);
    out = put_change(out, 0, 0);
    out = put_change(out, original.line, writer->original.line);
    out = put_change(out, original.column, writer->original.column);
    if (name) {
        out = put_change(out, name - 1, writer->name);
        writer->name = name - 1;
    }
    writer->text.length += (size_t)(out - start);
    writer->generated = generated;
    writer->original = original;
}

void mapping_writer_add_run(MappingWriter *writer, Position generated, Position original,
                            uint32_t columns)
{
    add_segment(writer, generated, original, 0);
    /* Each of these segments goes one column further on both sides. */
    const Slice steps = SLICE(",CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC");
    size_t length = (columns - 1) * strlen(",CAAC");
    char *out = buffer_reserve(&writer->text, length + steps.length);
    for (size_t done = 0; done <= length; done += steps.length)
        memcpy(out + done, steps.bytes, steps.length);
    writer->text.length += length;
    writer->generated.column += columns - 1;
    writer->original.column += columns - 1;
}

static bool is_repeat(const Mapping *mapping, const Mapping *previous)
{
    return mapping->generated == previous->generated && mapping->name == previous->name &&
           mapping->original.line == previous->original.line &&
           mapping->original.column == previous->original.column;
}

Slice source_map_encode(Arena *arena, const SourceMap *map, Slice code)
{
    if (map->mappings.count == 0)
        return SLICE("");
    MappingWriter writer = {.text = {.arena = arena}};
    LineIndex lines = line_index_build(arena, code);
    buffer_reserve(&writer.text, (size_t)map->mappings.count * 6 + LONGEST_SEGMENT);
    LIST_EACH (mapping, &map->mappings) {
        if (mapping == map->mappings.items || !is_repeat(mapping, mapping - 1))
            add_segment(&writer, line_index_position(&lines, mapping->generated), mapping->original,
                        mapping->name);
    }
    return buffer_text(&writer.text);
}
