#include "codegen/source_map.h"

#include "support/buffer.h"
#include "support/scan.h"
#include "support/unicode.h"

enum { LONGEST_SEGMENT = 40 };

static Slice name_of(const SourceMap *map, const Mapping *mapping)
{
    return mapping->name ? map->names.entries.items[mapping->name - 1].name : NO_SLICE;
}

/* Parity: mappings at one place in the code are ordered by source position, then by name, with
 * the unnamed one last. */
static bool comes_before(const SourceMap *map, const Mapping *left, const Mapping *right)
{
    if (left->generated != right->generated)
        return left->generated < right->generated;
    if (left->line != right->line)
        return left->line < right->line;
    if (left->column != right->column)
        return left->column < right->column;
    if (!left->name || !right->name)
        return left->name && !right->name;
    Slice first = name_of(map, left);
    Slice second = name_of(map, right);
    int order = memcmp(first.bytes, second.bytes,
                       first.length < second.length ? first.length : second.length);
    return order ? order < 0 : first.length < second.length;
}

void source_map_add(Arena *arena, SourceMap *map, size_t generated, Position original, Slice name)
{
    Mapping mapping = {(uint32_t)generated, original.line, original.column, 0};
    if (name.bytes) {
        const NameEntry *entry = name_map_insert(arena, &map->names, name);
        mapping.name = (uint32_t)(entry - map->names.entries.items) + 1;
    }
    LIST_PUSH(arena, &map->mappings, mapping);

    Mapping *place = &LIST_LAST(&map->mappings);
    for (; place > map->mappings.items && comes_before(map, &mapping, place - 1); place--)
        place[0] = place[-1];
    *place = mapping;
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

typedef struct {
    Buffer text;
    const char *read, *line_end, *code_end;
    bool is_ascii, line_has_segment;
    uint32_t column, previous_column, previous_name;
    Mapping previous;
} Encoder;

static Lanes line_feed(Bytes bytes)
{
    return bytes == '\n';
}

static void advance_to(Encoder *encoder, const char *target)
{
    while (encoder->line_end < target) {
        buffer_add_byte(&encoder->text, ';');
        encoder->read = encoder->line_end + 1;
        encoder->line_end = scan_until(encoder->read, encoder->code_end, line_feed);
        encoder->column = encoder->previous_column = 0;
        encoder->line_has_segment = false;
    }
    Slice passed = slice_between(encoder->read, target);
    encoder->column += encoder->is_ascii ? passed.length : unicode_utf16_length(passed);
    encoder->read = target;
}

static void add_segment(Encoder *encoder, const Mapping *mapping)
{
    char *start = buffer_reserve(&encoder->text, LONGEST_SEGMENT);
    char *out = start;
    if (encoder->line_has_segment)
        *out++ = ',';
    out = put_change(out, encoder->column, encoder->previous_column);
    out = put_change(out, 0, 0);
    out = put_change(out, mapping->line, encoder->previous.line);
    out = put_change(out, mapping->column, encoder->previous.column);
    if (mapping->name) {
        out = put_change(out, mapping->name - 1, encoder->previous_name);
        encoder->previous_name = mapping->name - 1;
    }
    encoder->text.length += (size_t)(out - start);
    encoder->previous = *mapping;
    encoder->previous_column = encoder->column;
    encoder->line_has_segment = true;
}

Slice source_map_encode(Arena *arena, const SourceMap *map, Slice code)
{
    if (map->mappings.count == 0)
        return SLICE("");
    Encoder encoder = {
        .text = {.arena = arena},
        .read = code.bytes,
        .line_end = scan_until(code.bytes, slice_end(code), line_feed),
        .code_end = slice_end(code),
        .is_ascii = !scan_finds(code, scan_non_ascii),
    };
    buffer_reserve(&encoder.text, (size_t)map->mappings.count * 6 + LONGEST_SEGMENT);
    LIST_EACH (mapping, &map->mappings) {
        advance_to(&encoder, code.bytes + mapping->generated);
        if (!encoder.line_has_segment || memcmp(mapping, &encoder.previous, sizeof *mapping) != 0)
            add_segment(&encoder, mapping);
    }
    return buffer_text(&encoder.text);
}
