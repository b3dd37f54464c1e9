#include "parser/style_text.h"

#include "support/js_object.h"
#include "support/js_string.h"
#include "support/scan.h"
#include "support/unicode.h"

typedef struct {
    Arena *arena;
    StyleDialect dialect;
    NameMap names; /* to an index in `values` */
    SliceList values;
} Declarations;

/* Where the string, comment or escape that starts at `at` ends; NOT_FOUND if it never does. Any
 * other byte is a unit of its own. */
static uint32_t skip_unit(Slice text, uint32_t at)
{
    char first = text.bytes[at];
    if (first == '\\')
        return at + 1 < text.length ? at + 2 : at + 1;
    if (first == '/' && slice_starts_with(slice_from(text, at), "/*")) {
        uint32_t end = slice_find(text, SLICE("*/"), at + 2);
        return end == NOT_FOUND ? end : end + 2;
    }
    if (first != '"' && first != '\'')
        return at + 1;
    for (at++; at < text.length; at += text.bytes[at] == '\\' ? 2 : 1) {
        if (text.bytes[at] == first)
            return at + 1;
    }
    return NOT_FOUND;
}

static Slice strip_comments(Arena *arena, Slice text)
{
    if (!slice_contains(text, "/*"))
        return text;
    Buffer kept = {.arena = arena};
    uint32_t comments_end = text.length; /* no comment closes after one that does not */
    char open_quotes[2] = {0};           /* nor does a string, which keeps this linear */
    for (uint32_t at = 0, end = 0; at < text.length; at = end) {
        char first = text.bytes[at];
        bool is_open = first == '/' ? at >= comments_end : first == open_quotes[first & 1];
        end = is_open ? at + 1 : skip_unit(text, at);
        if (end == NOT_FOUND) {
            end = at + 1;
            if (first == '/')
                comments_end = at;
            else
                open_quotes[first & 1] = first;
        }
        if (first != '/' || end == at + 1)
            buffer_add(&kept, slice_range(text, at, end));
    }
    return buffer_text(&kept);
}

static void declare(Declarations *style, Slice name, Slice value)
{
    name = js_trim(name);
    if (slice_is(name, "__proto__"))
        return;
    NameEntry *entry = name_map_insert(style->arena, &style->names, name);
    entry->value = style->values.count;
    LIST_PUSH(style->arena, &style->values, js_trim(value));
}

static Slice first_line(Slice text)
{
    for (uint32_t at = 0; at < text.length; at++) {
        Slice rest = slice_from(text, at);
        if (text.bytes[at] == '\n' || text.bytes[at] == '\r' || unicode_starts_with_separator(rest))
            return slice_range(text, 0, at);
    }
    return text;
}

/* Vue 2 takes the first colon that has something after it on its line, and only that much. */
static void declare_as_reference(Declarations *style, Slice item)
{
    for (uint32_t colon = 0; colon + 1 < item.length; colon++) {
        if (item.bytes[colon] != ':')
            continue;
        Slice value = slice_from(item, colon + 1);
        if (style->dialect == STYLE_DIALECT_VUE2)
            value = first_line(value);
        if (value.length > 0) {
            declare(style, slice_range(item, 0, colon), value);
            return;
        }
    }
}

/* The references split at each semicolon, unless the next parenthesis is a closing one. */
static void split_as_reference(Declarations *style, Slice text)
{
    if (style->dialect == STYLE_DIALECT_VUE3)
        text = strip_comments(style->arena, text);
    uint32_t start = 0;
    uint32_t parenthesis = 0;
    for (uint32_t at = 0; at < text.length; at++) {
        if (text.bytes[at] != ';')
            continue;
        while (parenthesis < text.length && (parenthesis < at || (text.bytes[parenthesis] != '(' &&
                                                                  text.bytes[parenthesis] != ')')))
            parenthesis++;
        if (parenthesis < text.length && text.bytes[parenthesis] == ')')
            continue;
        declare_as_reference(style, slice_range(text, start, at));
        start = at + 1;
    }
    declare_as_reference(style, slice_from(text, start));
}

static void declare_as_css(Declarations *style, Slice name, Slice value)
{
    bool is_vue2 = style->dialect == STYLE_DIALECT_VUE2;
    if (!is_vue2)
        value = strip_comments(style->arena, value);
    bool is_omitted = is_vue2 ? !first_line(value).length && !js_trim(value).length : !value.length;
    if (!is_omitted)
        declare(style, strip_comments(style->arena, name), value);
}

/* False if the text leaves something open or closes what is not. */
static bool split_as_css(Declarations *style, Slice text)
{
    uint32_t start = 0;
    uint32_t colon = NOT_FOUND;
    uint32_t depth = 0;
    for (uint32_t at = 0; at <= text.length; at = at < text.length ? skip_unit(text, at) : at + 1) {
        char byte = (char)(at < text.length ? text.bytes[at] : ';');
        if (byte == ')' && depth == 0)
            return false;
        depth += (uint32_t)((byte == '(') - (byte == ')'));
        if (byte == ':' && colon == NOT_FOUND)
            colon = at;
        if (byte != ';' || depth > 0)
            continue;
        if (colon != NOT_FOUND)
            declare_as_css(style, slice_range(text, start, colon),
                           slice_range(text, colon + 1, at));
        start = at + 1;
        colon = NOT_FOUND;
    }
    return start > text.length;
}

static StyleText list_declarations(const Declarations *style)
{
    StyleText result = {0};
    const NameEntry *entries = js_object_entries(style->arena, &style->names);
    for (uint32_t index = 0; index < style->names.entries.count; index++) {
        Slice value = style->values.items[entries[index].value];
        LIST_PUSH(style->arena, &result.declarations,
                  (StyleDeclaration){entries[index].name, value});
    }
    return result;
}

static bool are_equal(const StyleText *left, const StyleText *right)
{
    if (left->declarations.count != right->declarations.count)
        return false;
    const StyleDeclaration *other = right->declarations.items;
    LIST_EACH (declaration, &left->declarations) {
        if (!slice_equal(declaration->name, other->name) ||
            !slice_equal(declaration->value, other->value))
            return false;
        other++;
    }
    return true;
}

static Lanes may_mislead(Bytes bytes)
{
    return (bytes == '"') | (bytes == '\'') | (bytes == '(') | (bytes == '*') | (bytes == '\\') |
           (bytes < ' ') | (bytes == SEPARATOR_LEAD);
}

StyleText style_text_parse(Arena *arena, Slice text, StyleDialect dialect)
{
    Declarations guessed = {.arena = arena, .dialect = dialect};
    Declarations parsed = guessed;
    split_as_reference(&guessed, text);
    StyleText reference = list_declarations(&guessed);
    if (!scan_finds(text, may_mislead) || !split_as_css(&parsed, text))
        return reference;
    StyleText result = list_declarations(&parsed);
    result.departs = !are_equal(&result, &reference);
    return result;
}

Slice style_text_json(Arena *arena, const StyleText *style)
{
    Buffer json = {.arena = arena};
    buffer_add_byte(&json, '{');
    LIST_EACH (declaration, &style->declarations) {
        if (declaration > style->declarations.items)
            buffer_add_byte(&json, ',');
        js_string_add(&json, declaration->name);
        buffer_add_byte(&json, ':');
        js_string_add(&json, declaration->value);
    }
    buffer_add_byte(&json, '}');
    return buffer_text(&json);
}
