#include "tests/unit/fixture.h"

#include "codegen/source_map.h"
#include "runtime-helpers/casing.h"
#include "runtime-helpers/tags.h"
#include "support/js_string.h"
#include "support/scan.h"
#include "support/unicode.h"

#include <stdlib.h>
#include <utf8proc.h>

static Lanes exclamation_mark(Bytes bytes)
{
    return bytes == '!';
}

Test(scan, finds_a_byte_at_every_place_of_every_length)
{
    for (size_t length = 1; length < 40; length++) {
        char *text = arena_allocate(test_arena(), length);
        memset(text, 'a', length);
        cr_assert_eq(scan_until(text, text + length, exclamation_mark), text + length);
        for (size_t place = length; place-- > 0;) {
            text[place] = '!';
            cr_assert_eq(scan_until(text, text + length, exclamation_mark), text + place);
        }
    }
}

Test(slice, matches_patterns)
{
    cr_expect(slice_matches(SLICE("my-button"), SLICE("my-*")));
    cr_expect(slice_matches(SLICE("a-b-c"), SLICE("*-*-c")));
    cr_expect_not(slice_matches(SLICE("aba"), SLICE("ab*ba")));
    cr_expect_not(slice_matches(SLICE("my"), SLICE("my-*")));
}

Test(name_map, keeps_insertion_order_as_it_grows)
{
    NameMap map = {0};
    for (uint32_t number = 0; number < 1000; number++) {
        Buffer name = {.arena = test_arena()};
        buffer_add_integer(&name, number);
        name_map_insert(test_arena(), &map, buffer_text(&name))->value = number;
    }
    cr_expect_eq(name_map_get(&map, SLICE("777")), 777);
    cr_expect_null(name_map_find(&map, SLICE("1000")));
    expect_text(map.entries.items[12].name, "12");
}

Test(js_string, escapes_like_json_stringify)
{
    expect_text(js_string_of(test_arena(), SLICE("a\"\\\n\x01'한\xED\xA0\x80")),
                "\"a\\\"\\\\\\n\\u0001'한\\ud800\"");
}

Test(unicode, accepts_surrogates_only_on_request)
{
    cr_expect_eq(unicode_find_invalid(SLICE("é\xED\xA0\x80"), false), 2);
    cr_expect_eq(unicode_find_invalid(SLICE("é\xED\xA0\x80"), true), NOT_FOUND);
    cr_expect_eq(unicode_find_invalid(SLICE("caf\xE9"), true), 3);
}

static uint32_t find_invalid_one_by_one(const uint8_t *bytes, uint32_t length)
{
    utf8proc_int32_t code_point = 0;
    for (uint32_t at = 0; at < length;) {
        utf8proc_ssize_t step = utf8proc_iterate(bytes + at, length - at, &code_point);
        if (step < 0)
            return at;
        at += (uint32_t)step;
    }
    return NOT_FOUND;
}

Test(unicode, finds_the_fault_that_utf8proc_finds_at_every_place)
{
    static const uint8_t edges[] = {'a',  0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC0, 0xC1,
                                    0xC2, 0xDF, 0xE0, 0xED, 0xEF, 0xF0, 0xF4, 0xF5, 0xFF};
    const Slice valid =
        SLICE("aé語😀語é😀😀ééaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa語語語語語語語語é😀é");
    uint8_t *bytes = arena_allocate(test_arena(), valid.length);
    size_t mismatches = 0;
    for (uint32_t place = 0; place + 1 < valid.length; place++) {
        for (size_t pair = 0; pair < sizeof edges * sizeof edges; pair++) {
            memcpy(bytes, valid.bytes, valid.length);
            bytes[place] = edges[pair / sizeof edges];
            bytes[place + 1] = edges[pair % sizeof edges];
            for (uint32_t length = valid.length - 20; length <= valid.length; length++)
                mismatches += unicode_find_invalid((Slice){(char *)bytes, length}, false) !=
                              find_invalid_one_by_one(bytes, length);
        }
    }
    cr_expect_eq(mismatches, 0);
}

Test(slice, finds_a_needle_at_every_place_of_a_long_text)
{
    enum { LENGTH = 200 };
    char *text = arena_allocate(test_arena(), LENGTH);
    for (uint32_t place = 0; place + 3 <= LENGTH; place++) {
        memset(text, '.', LENGTH);
        copy_bytes(text + place / 2, "a.c", 3);
        copy_bytes(text + place, "abc", 3);
        cr_expect_eq(slice_find((Slice){text, LENGTH}, SLICE("abc"), 0), place);
        cr_expect_eq(slice_find((Slice){text, place + 2}, SLICE("abc"), 0), NOT_FOUND);
    }
}

Test(unicode, trims_what_javascript_trims)
{
    expect_text(js_trim(SLICE("\u00A0\v a é\uFEFF\u2028")), "a é");
}

Test(line_index, agrees_with_counting_at_every_character)
{
    static const char *const pieces[] = {"\n", "é", "語",
                                         "😀",  "a", "a run of thirty ASCII letters."};
    Buffer built = {.arena = test_arena()};
    for (uint32_t seed = 1; built.length < 20000; seed = seed * 1103515245 + 12345)
        buffer_add_string(&built, pieces[(seed >> 16) % ARRAY_COUNT(pieces)]);
    Slice text = buffer_text(&built);
    LineIndex index = line_index_build(test_arena(), text);
    Position expected = {0};
    for (const char *at = text.bytes; at < slice_end(text);) {
        uint32_t offset = (uint32_t)(at - text.bytes);
        Position actual = line_index_position(&index, offset);
        cr_assert(memcmp(&actual, &expected, sizeof actual) == 0, "at byte %u", offset);
        cr_assert_eq(line_index_byte_offset(&index, expected.offset), offset);

        uint32_t character = unicode_next(&at, slice_end(text));
        uint32_t units = character > UINT16_MAX ? 2 : 1;
        expected.offset += units;
        expected.line += character == '\n';
        expected.column = character == '\n' ? 0 : expected.column + units;
    }
}

Test(line_index, counts_utf16_units)
{
    LineIndex index = line_index_build(test_arena(), SLICE("é\n😀x"));
    Position position = line_index_position(&index, 7);
    cr_expect(position.line == 1 && position.column == 2 && position.offset == 4);
}

Test(casing, follows_the_runtime)
{
    expect_text(camelize(test_arena(), SLICE("a-b--c-")), "aB-C-");
    expect_text(hyphenate(test_arena(), SLICE("ViewBox-X")), "view-box-x");
    expect_text(capitalize(test_arena(), SLICE("ßeta")), "SSeta");
}

Test(tags, are_case_sensitive)
{
    cr_expect(tag_traits(SLICE("br")) & TAG_VOID);
    cr_expect_eq(tag_traits(SLICE("Br")), 0);
}

Test(source_map, keeps_the_order_at_one_place_and_drops_repeats)
{
    SourceMap map = {0};
    source_map_add(test_arena(), &map, 3, (Position){0, 20, 0}, NO_SLICE);
    source_map_add(test_arena(), &map, 3, (Position){0, 20, 0}, NO_SLICE);
    source_map_add(test_arena(), &map, 3, (Position){0, 1, 0}, SLICE("x"));
    expect_text(source_map_encode(test_arena(), &map, SLICE("a\nbc")), ";CAAoB,AAAnBA");
}

static void *refuse(void *context, void *memory, size_t size)
{
    (void)context, (void)size;
    free(memory);
    return NULL;
}

static void allocate_something(void *arena)
{
    arena_allocate(arena, 8);
}

Test(arena, reports_a_lack_of_memory)
{
    Arena arena = {.resize = refuse};
    cr_expect_eq(arena_run(&arena, allocate_something, &arena), ARENA_OUT_OF_MEMORY);
}
