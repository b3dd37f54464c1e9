#include "codegen/source_map.h"

#include "support/scan.h"
#include "support/unicode.h"

enum { LONGEST_SEGMENT = 40 };

void source_map_add(Arena *arena, SourceMap *map, size_t generated, Position original, Slice name)
{
    Mapping mapping = {(uint32_t)generated, original.line, original.column, 0};
    if (name.bytes) {
        const NameEntry *entry = name_map_insert(arena, &map->names, name);
        mapping.name = (uint32_t)(entry - map->names.entries.items) + 1;
    }
    LIST_PUSH(arena, &map->mappings, mapping);
}

/* Base64 VLQ: the sign in the lowest bit, then five bits to a digit. */
static char *put_change(char *out, uint32_t value, uint32_t previous)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = value < previous ? (previous - value) << 1 | 1 : (value - previous) << 1;
    for (; bits >= 32; bits >>= 5)
        *out++ = digits[32 | (bits & 31)];
    *out++ = digits[bits];
    return out;
}

static inline void add_segment(MappingWriter *writer, Position generated, Position original,
                               uint32_t name)
{
    uint32_t new_lines = generated.line - writer->generated.line;
    char *start = buffer_reserve(&writer->text, (size_t)new_lines + LONGEST_SEGMENT);
    char *out = start;
    if (new_lines)
        writer->generated.column = 0;
    else if (writer->text.length)
        *out++ = ',';
    for (; new_lines > 0; new_lines--)
        *out++ = ';';
    out = put_change(out, generated.column, writer->generated.column);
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
    for (uint32_t column = 1; column < columns; column++)
        buffer_add_string(&writer->text, ",CAAC"); /* one column further on both sides */
    writer->generated.column += columns - 1;
    writer->original.column += columns - 1;
}

/* A place in the code that only moves forwards. */
typedef struct {
    const char *read, *line_end, *code_end;
    bool is_ascii;
    Position position;
} Cursor;

static void advance_to(Cursor *cursor, const char *target)
{
    while (cursor->line_end < target) {
        cursor->read = cursor->line_end + 1;
        cursor->line_end = scan_until(cursor->read, cursor->code_end, scan_line_feed);
        cursor->position = (Position){.line = cursor->position.line + 1};
    }
    Slice passed = slice_between(cursor->read, target);
    cursor->position.column += cursor->is_ascii ? passed.length : unicode_utf16_length(passed);
    cursor->read = target;
}

Slice source_map_encode(Arena *arena, const SourceMap *map, Slice code)
{
    if (map->mappings.count == 0)
        return SLICE("");
    MappingWriter writer = {.text = {.arena = arena}};
    Cursor cursor = {
        .read = code.bytes,
        .line_end = scan_until(code.bytes, slice_end(code), scan_line_feed),
        .code_end = slice_end(code),
        .is_ascii = !scan_finds(code, scan_non_ascii),
    };
    buffer_reserve(&writer.text, (size_t)map->mappings.count * 6 + LONGEST_SEGMENT);
    LIST_EACH (mapping, &map->mappings) {
        if (mapping > map->mappings.items && memcmp(mapping, mapping - 1, sizeof *mapping) == 0)
            continue;
        advance_to(&cursor, code.bytes + mapping->generated);
        add_segment(&writer, cursor.position, (Position){mapping->line, mapping->column},
                    mapping->name);
    }
    return buffer_text(&writer.text);
}
