#include "parser/vue2/tag.h"

#include "parser/vue2/names.h"
#include "support/scan.h"
#include "support/unicode.h"

static Lanes ends_ascii_tag_name(Bytes bytes)
{
    return ~(scan_word(bytes) | (bytes == '-') | (bytes == '.'));
}

/* The characters of custom element names, but for those outside the basic plane. */
static bool continues_tag_name(uint32_t code_point)
{
    static const uint16_t ranges[][2] = {{0xB7, 0xB7},     {0xC0, 0xD6},     {0xD8, 0xF6},
                                         {0xF8, 0x37D},    {0x37F, 0x1FFF},  {0x200C, 0x200D},
                                         {0x203F, 0x2040}, {0x2070, 0x218F}, {0x2C00, 0x2FEF},
                                         {0x3001, 0xD7FF}, {0xF900, 0xFDCF}, {0xFDF0, 0xFFFD}};
    for (size_t index = 0; index < ARRAY_COUNT(ranges); index++) {
        if (code_point <= ranges[index][1])
            return code_point >= ranges[index][0];
    }
    return false;
}

ALWAYS_INLINE const char *skip_local_name(const char *at, const char *end)
{
    while ((at = scan_until(at, end, ends_ascii_tag_name)) < end && !is_ascii(*at)) {
        const char *next = at;
        if (!continues_tag_name(unicode_next(&next, end)))
            break;
        at = next;
    }
    return at;
}

/* name = (prefix ":")? local-name */
Slice vue2_tag_name(const char *at, const char *end)
{
    const char *after = skip_local_name(at, end);
    if (after < end && *after == ':' && vue2_starts_tag_name(after + 1, end))
        after = skip_local_name(after + 1, end);
    return slice_between(at, after);
}

const char *vue2_find_tag_end(TagReader *reader, const char *from)
{
    if (!reader->next_tag_end || reader->next_tag_end < from)
        reader->next_tag_end = scan_to_byte(from, reader->end, '>');
    return reader->next_tag_end;
}

ALWAYS_INLINE const char *skip_spaces(const char *at, const char *end)
{
    if (at < end && *at == ' ')
        at++;
    if (at < end && (signed char)*at > ' ')
        return at;
    at = scan_until(at, end, vue2_not_ascii_space);
    return at < end && !is_ascii(*at) ? js_trim_start(slice_between(at, end)).bytes : at;
}

/* Also stops at control and non-ASCII characters, which need a closer look. */
static Lanes may_end_word(Bytes bytes)
{
    return ((Lanes)bytes <= ' ') | (bytes == '"') | (bytes == '\'') | ((Bytes)(bytes - '<') < 3);
}

static Lanes may_end_attribute_name(Bytes bytes)
{
    return may_end_word(bytes) | (bytes == '/');
}

static Lanes may_end_bare_value(Bytes bytes)
{
    return may_end_word(bytes) | (bytes == '`');
}

ALWAYS_INLINE const char *skip_word(const char *at, const char *end, Lanes (*may_end)(Bytes))
{
    while ((at = scan_until(at, end, may_end)) < end && (signed char)*at < ' ') {
        const char *next = at;
        if (unicode_is_js_space(unicode_next(&next, end)))
            break;
        at = next;
    }
    return at;
}

static Lanes ends_argument(Bytes bytes)
{
    return (bytes == ']') | (bytes == '=');
}

/* The `[` in `:[`, `@[`, `#[` or `v-name:[`, or null. */
static const char *find_dynamic_argument(Slice name)
{
    uint32_t colon = 0;
    if (slice_starts_with(name, "v-")) {
        for (colon = 2; colon < name.length; colon++) {
            if (!ascii_is_word(name.bytes[colon]) && name.bytes[colon] != '-')
                break;
        }
        if (colon == 2 || colon == name.length || name.bytes[colon] != ':')
            return NULL;
    }
    return colon + 1 < name.length && name.bytes[colon + 1] == '[' ? name.bytes + colon + 1 : NULL;
}

/* Between its brackets, a dynamic argument may hold anything but `=`. */
static void extend_dynamic_argument(TagReader *reader, Ast2Attribute *attribute)
{
    const char *open = find_dynamic_argument(attribute->name);
    if (!open || reader->end - open < 3 || open[1] == '=')
        return;
    if (!reader->next_argument_end || reader->next_argument_end < open + 2)
        reader->next_argument_end = scan_until(open + 2, reader->end, ends_argument);
    const char *close = reader->next_argument_end;
    if (close == reader->end || *close != ']' || close < slice_end(attribute->name))
        return;
    const char *end = skip_word(close, reader->end, may_end_attribute_name);
    attribute->name = slice_between(attribute->name.bytes, end);
    attribute->is_malformed = true;
}

static inline void classify(Ast2Attribute *attribute)
{
    Slice name = attribute->name;
    unsigned spelling = SPELLING_PLAIN;
    attribute->is_directive = true;
    if (name.bytes[0] == '@') {
        attribute->known = NAME2_OTHER;
        return;
    }
    if (name.bytes[0] == '#' || slice_starts_with(name, "v-slot:")) {
        attribute->known = NAME2_V_SLOT;
        return;
    }
    if (name.bytes[0] == ':') {
        spelling = SPELLING_SHORT;
        name = slice_from(name, 1);
    } else if (slice_starts_with(name, "v-bind:")) {
        spelling = SPELLING_LONG;
        name = slice_from(name, sizeof "v-bind:" - 1);
    } else {
        attribute->is_directive = slice_starts_with(name, "v-");
    }
    Ast2Name known = vue2_known_name(name);
    bool is_bindable = known != NAME2_OTHER && known < NAME2_FIRST_UNBINDABLE;
    attribute->known = is_bindable || spelling == SPELLING_PLAIN ? known + spelling : NAME2_OTHER;
}

/* Parity: attribute values know only these references, and the last two only on request. */
static Slice decode_value(Arena *arena, Slice value, bool decodes_newlines)
{
    static const struct {
        const char *reference;
        char character;
    } references[] = {{"&lt;", '<'},   {"&gt;", '>'},   {"&quot;", '"'}, {"&amp;", '&'},
                      {"&#39;", '\''}, {"&#10;", '\n'}, {"&#9;", '\t'}};
    size_t count = ARRAY_COUNT(references) - (decodes_newlines ? 0 : 2);
    if (!slice_has_byte(value, ';'))
        return value;

    char *decoded = arena_allocate(arena, value.length);
    uint32_t length = 0;
    for (uint32_t at = 0; at < value.length; at++) {
        char byte = decoded[length++] = value.bytes[at];
        for (size_t index = 0; byte == '&' && index < count; index++) {
            if (slice_starts_with(slice_from(value, at), references[index].reference)) {
                decoded[length - 1] = references[index].character;
                at += strlen(references[index].reference) - 1;
                break;
            }
        }
    }
    return length == value.length ? value : (Slice){decoded, length};
}

/* One pass finds the end of most values, and spares the searches for references, interpolations
 * and filters. */
static Lanes ends_simple_value(Bytes bytes)
{
    return (bytes == '"') | (bytes == '&') | (bytes == '{') | (bytes == '|');
}

/* value = blanks "=" blanks (quoted | bare). Gives null if there is none. */
static inline const char *read_value(const char *at, const char *end, Ast2Attribute *attribute)
{
    if (at == end || (*at != '=' && ((at = skip_spaces(at, end)) == end || *at != '=')))
        return NULL;
    if ((at = skip_spaces(at + 1, end)) == end)
        return NULL;
    char quote = *at;
    if (quote != '"' && quote != '\'') {
        attribute->value = slice_between(at, skip_word(at, end, may_end_bare_value));
        attribute->is_simple = false;
        return attribute->value.length ? slice_end(attribute->value) : NULL;
    }
    const char *close = quote == '"' ? scan_until(at + 1, end, ends_simple_value) : at + 1;
    if (close == end)
        return NULL;
    attribute->is_simple = *close == quote;
    if (*close != quote && !(close = memchr(close, quote, (size_t)(end - close))))
        return NULL;
    attribute->value = slice_between(at + 1, close);
    /* Parity: the closing quote may be repeated. */
    while (++close < end && *close == quote) {
    }
    return close;
}

static inline Ast2Attribute *read_attribute(TagReader *reader, Slice tag, Slice name)
{
    Compilation *compilation = reader->compilation;
    Ast2Attribute *attribute = arena_allocate(compilation->arena, sizeof *attribute);
    *attribute = (Ast2Attribute){.name = name, .value = {slice_end(name), 0}, .is_simple = true};
    classify(attribute);
    if (attribute->is_directive && slice_end(name) < reader->end && *slice_end(name) != '=')
        extend_dynamic_argument(reader, attribute);

    const char *name_end = slice_end(attribute->name);
    const char *after = read_value(name_end, reader->end, attribute);
    reader->at = after ? after : name_end;
    attribute->span = tag_reader_span(reader, name.bytes, reader->at);
    if (!attribute->is_simple) {
        const Options *options = compilation->options;
        bool is_link = slice_is(tag, "a") && slice_is(name, "href");
        attribute->value =
            decode_value(compilation->arena, attribute->value,
                         is_link ? options->decode_newlines_in_href : options->decode_newlines);
    }
    return attribute;
}

static bool is_stripped(const Options *options, Slice name)
{
    if (slice_starts_with(name, ":") || slice_starts_with(name, "v-bind:"))
        name = slice_from(name, slice_find_byte(name, ':') + 1);
    return options_list_matches(&options->stripped_attributes, name);
}

/* start-tag = "<" name (blanks? attribute-name value?)* blanks? "/"? ">" */
Ast2Element *vue2_read_start_tag(TagReader *reader)
{
    const Options *options = reader->compilation->options;
    const char *start = reader->at;
    const char *end = reader->end;
    Ast2Element *element = ARENA_NEW(reader->compilation->arena, Ast2Element);
    element->node.text = vue2_tag_name(start + 1, end);
    reader->at = slice_end(element->node.text);

    Ast2Attribute **link = &element->first_attribute;
    for (const char *at; (at = skip_spaces(reader->at, end)) < end;) {
        if (*at == '>' || (*at == '/' && at + 1 < end && at[1] == '>')) {
            element->node.flags = *at == '/' ? AST2_EMPTY : 0;
            reader->at = at + (*at == '/' ? 2 : 1);
            element->node.span = tag_reader_span(reader, start, reader->at);
            return element;
        }
        Slice name = slice_between(at, skip_word(at, end, may_end_attribute_name));
        if (name.length == 0)
            break;
        Ast2Attribute *attribute = read_attribute(reader, element->node.text, name);
        if (options->stripped_attributes.count && is_stripped(options, name))
            continue;
        *link = attribute;
        link = &attribute->next;
        element->names |= ast2_name_bit(attribute->known);
        element->attribute_count++;
    }
    return NULL;
}
