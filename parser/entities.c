#include "parser/entities.h"

#include "support/ascii.h"
#include "support/list.h"
#include "support/unicode.h"

enum {
    LONGEST_NAME = 31,
    LONGEST_LEGACY_NAME = 6,
    LAST_CODE_POINT = 0x10FFFF,
    REPLACEMENT_CHARACTER = 0xFFFD,
};

/* One block of text, so that the table holds offsets and loading it relocates nothing. */
static const struct EntityNames {
#define ENTITY(name, first, second, is_legacy) char of_##name[sizeof #name];
#include "parser/entities.def"
#undef ENTITY
} names = {
#define ENTITY(name, first, second, is_legacy) #name,
#include "parser/entities.def"
#undef ENTITY
};

typedef struct {
    uint32_t first : 31;
    uint32_t is_legacy : 1;
    uint16_t second, name;
} Entity;

static const Entity entities[] = {
#define ENTITY(name, first, second, is_legacy)                                                     \
    {first, is_legacy, second, offsetof(struct EntityNames, of_##name)},
#include "parser/entities.def"
#undef ENTITY
};

static int compare_name(Slice name, const Entity *entity)
{
    const char *other = (const char *)&names + entity->name;
    for (uint32_t index = 0; index < name.length; index++) {
        if (name.bytes[index] != other[index])
            return name.bytes[index] - other[index];
    }
    return -other[name.length];
}

static const Entity *find_entity(Slice name)
{
    size_t low = 0;
    size_t high = ARRAY_COUNT(entities);
    while (low < high) {
        size_t middle = (low + high) / 2;
        int order = compare_name(name, &entities[middle]);
        if (order == 0)
            return &entities[middle];
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

static char byte_at(Slice text, uint32_t index)
{
    return (char)(index < text.length ? text.bytes[index] : '\0');
}

static bool is_alphanumeric(char byte)
{
    return ascii_is_letter(byte) || ascii_is_digit(byte);
}

Slice entity_name_at(Slice text)
{
    uint32_t length = 0;
    while (length < LONGEST_NAME && is_alphanumeric(byte_at(text, length)))
        length++;
    return slice_range(text, 0, length);
}

EntityForm entity_form(Slice name)
{
    const Entity *entity = find_entity(name);
    if (!entity)
        return ENTITY_UNKNOWN;
    return entity->is_legacy ? ENTITY_LEGACY : ENTITY_WITH_SEMICOLON;
}

static uint32_t add_entity(Buffer *decoded, const Entity *entity, uint32_t length)
{
    unicode_add(decoded, entity->first);
    if (entity->second)
        unicode_add(decoded, entity->second);
    return length;
}

static uint32_t decode_named(Buffer *decoded, Slice text, EntityContext context)
{
    uint32_t end = 1 + entity_name_at(slice_from(text, 1)).length;
    const Entity *entity =
        byte_at(text, end) == ';' ? find_entity(slice_range(text, 1, end)) : NULL;
    if (entity)
        return add_entity(decoded, entity, end + 1);

    for (end = end > LONGEST_LEGACY_NAME ? LONGEST_LEGACY_NAME + 1 : end; end > 2; end--) {
        entity = find_entity(slice_range(text, 1, end));
        if (!entity || !entity->is_legacy)
            continue;
        char next = byte_at(text, end);
        bool is_query = context == ENTITY_IN_ATTRIBUTE && (next == '=' || is_alphanumeric(next));
        return is_query ? 0 : add_entity(decoded, entity, end);
    }
    return 0;
}

/* The numbers 128 to 159 mean what those bytes do in Windows-1252. */
static uint32_t character_numbered(uint32_t number)
{
    static const uint16_t windows_1252[] = {
        0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021, 0x2C6,  0x2030, 0x160,
        0x2039, 0x152,  0x8D,   0x17D,  0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178,
    };
    if (number == 0 || number > LAST_CODE_POINT || unicode_is_surrogate(number))
        return REPLACEMENT_CHARACTER;
    return number - 0x80 < ARRAY_COUNT(windows_1252) ? windows_1252[number - 0x80] : number;
}

static uint32_t decode_numeric(Buffer *decoded, Slice text)
{
    bool is_hex = ascii_lower(byte_at(text, 2)) == 'x';
    uint32_t base = is_hex ? 16 : 10;
    uint32_t start = is_hex ? 3 : 2;
    uint32_t end = start;
    uint32_t number = 0;
    for (; (uint32_t)ascii_hex_value(byte_at(text, end)) < base; end++) {
        if (number <= LAST_CODE_POINT)
            number = number * base + (uint32_t)ascii_hex_value(text.bytes[end]);
    }
    if (end == start)
        return 0;
    unicode_add(decoded, character_numbered(number));
    return end + (byte_at(text, end) == ';');
}

uint32_t entity_decode_one(Buffer *decoded, Slice text, EntityContext context)
{
    if (byte_at(text, 1) == '#')
        return decode_numeric(decoded, text);
    return decode_named(decoded, text, context);
}

Slice entities_decode(Arena *arena, Slice text, EntityContext context)
{
    Buffer decoded = {.arena = arena};
    uint32_t copied = 0;
    for (uint32_t at = 0; at < text.length;) {
        uint32_t distance = slice_find_byte(slice_from(text, at), '&');
        if (distance == NOT_FOUND)
            break;
        at += distance + 1;
        /* `&&` is by far the commonest use, and needs no copy. */
        if (byte_at(text, at) != '#' && !ascii_is_letter(byte_at(text, at)))
            continue;
        buffer_add(&decoded, slice_range(text, copied, at - 1));
        copied = at - 1 + entity_decode_one(&decoded, slice_from(text, at - 1), context);
    }
    if (decoded.length == copied && (copied == 0 || !memcmp(decoded.bytes, text.bytes, copied)))
        return text;
    buffer_add(&decoded, slice_from(text, copied));
    return buffer_text(&decoded);
}
