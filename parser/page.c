#include "parser/page.h"

#include "support/ascii.h"

typedef struct {
    Slice name, id, type, source_url, language;
    uint32_t end;
} StartTag;

static bool ends_name(char byte)
{
    return ascii_is_html_space(byte) || byte == '/' || byte == '>';
}

static uint32_t skip_spaces(Slice text, uint32_t at)
{
    while (at < text.length && ascii_is_html_space(text.bytes[at]))
        at++;
    return at;
}

static uint32_t find_or_end(Slice text, Slice needle, uint32_t from)
{
    uint32_t found = slice_find(text, needle, from);
    return found == NOT_FOUND ? text.length : found;
}

static bool is_named(Slice name, const char *lower_case_names)
{
    Slice rest = slice_of(lower_case_names);
    for (Slice word; (word = slice_take_until(&rest, '|')).bytes;) {
        if (slice_equal_ignoring_ascii_case(name, word))
            return true;
    }
    return false;
}

static bool has_tag_name_at(Slice text, uint32_t at, Slice name)
{
    return at + name.length < text.length && ends_name(text.bytes[at + name.length]) &&
           slice_equal_ignoring_ascii_case(slice_range(text, at, at + name.length), name);
}

static Slice read_value(Slice text, uint32_t *at)
{
    uint32_t start = *at;
    if (start < text.length && (text.bytes[start] == '"' || text.bytes[start] == '\'')) {
        uint32_t end = find_or_end(text, slice_range(text, start, start + 1), start + 1);
        *at = end < text.length ? end + 1 : end;
        return slice_range(text, start + 1, end);
    }
    while (*at < text.length && !ascii_is_html_space(text.bytes[*at]) && text.bytes[*at] != '>')
        ++*at;
    return slice_range(text, start, *at);
}

static uint32_t read_attribute(Slice text, uint32_t start, StartTag *tag)
{
    uint32_t at = start + 1;
    while (at < text.length && !ends_name(text.bytes[at]) && text.bytes[at] != '=')
        at++;
    Slice name = slice_range(text, start, at);
    Slice value = SLICE("");
    at = skip_spaces(text, at);
    if (at < text.length && text.bytes[at] == '=') {
        at = skip_spaces(text, at + 1);
        value = read_value(text, &at);
    }
    if (!tag->id.bytes && is_named(name, "id"))
        tag->id = value;
    else if (!tag->type.bytes && is_named(name, "type"))
        tag->type = value;
    else if (!tag->source_url.bytes && is_named(name, "src"))
        tag->source_url = value;
    else if (!tag->language.bytes && is_named(name, "lang"))
        tag->language = value;
    return at;
}

static StartTag read_start_tag(Slice text, uint32_t name_start)
{
    uint32_t at = name_start;
    while (at < text.length && !ends_name(text.bytes[at]))
        at++;
    StartTag tag = {.name = slice_range(text, name_start, at)};
    while (at < text.length && text.bytes[at] != '>')
        at = ends_name(text.bytes[at]) ? at + 1 : read_attribute(text, at, &tag);
    tag.end = at < text.length ? at + 1 : at;
    return tag;
}

static uint32_t find_end_tag(Slice text, uint32_t at, Slice name)
{
    while ((at = find_or_end(text, SLICE("</"), at)) < text.length &&
           !has_tag_name_at(text, at + 2, name))
        at += 2;
    return at;
}

/* Between `<!--` and `-->`, a `<script>` hides the next end tag. */
static uint32_t find_script_end(Slice text, uint32_t at)
{
    bool in_comment = false;
    bool is_nested = false;
    for (; at < text.length; at++) {
        if (!in_comment && (at = find_or_end(text, SLICE("<"), at)) == text.length)
            break;
        Slice rest = slice_from(text, at);
        if (slice_starts_with(rest, "<!--")) {
            in_comment = true;
        } else if (slice_starts_with(rest, "-->")) {
            in_comment = is_nested = false;
        } else if (slice_starts_with(rest, "</") && has_tag_name_at(rest, 2, SLICE("script"))) {
            if (!is_nested)
                break;
            is_nested = false;
        } else if (in_comment && rest.bytes[0] == '<') {
            is_nested |= has_tag_name_at(rest, 1, SLICE("script"));
        }
    }
    return at;
}

static PageScriptKind kind_of_type(Slice type)
{
    if (type.length == 0 || is_named(type, "text/javascript|application/javascript|text/"
                                           "ecmascript|application/x-javascript"))
        return PAGE_SCRIPT_CLASSIC;
    return is_named(type, "module") ? PAGE_SCRIPT_MODULE : PAGE_SCRIPT_DATA;
}

static uint32_t read_element(Arena *arena, Page *page, uint32_t name_start)
{
    StartTag tag = read_start_tag(page->text, name_start);
    if (is_named(tag.name, "style|textarea|title|xmp|iframe|noembed|noframes|noscript"))
        return find_end_tag(page->text, tag.end, tag.name);
    if (!is_named(tag.name, "script"))
        return tag.end;
    Span content = {tag.end, find_script_end(page->text, tag.end)};
    LIST_PUSH(arena, &page->scripts,
              (PageScript){kind_of_type(tag.type), tag.id, tag.source_url, tag.language, content});
    NameEntry *id = tag.id.bytes ? name_map_insert(arena, &page->ids, tag.id) : NULL;
    if (id && id->value == 0)
        id->value = page->scripts.count;
    return content.end;
}

Page page_parse(Arena *arena, Slice text)
{
    Page page = {.text = text};
    uint32_t at = 0;
    while ((at = find_or_end(text, SLICE("<"), at)) + 1 < text.length) {
        if (slice_starts_with(slice_from(text, at), "<!--"))
            at = find_or_end(text, SLICE("-->"), at + 2);
        else if (ascii_is_letter(text.bytes[at + 1]))
            at = read_element(arena, &page, at + 1);
        else
            at++;
    }
    return page;
}

static Slice last_path_part(Slice path)
{
    uint32_t start = path.length;
    while (start > 0 && path.bytes[start - 1] != '/' && path.bytes[start - 1] != '\\')
        start--;
    return slice_from(path, start);
}

const PageScript *page_find_loader(const Page *page, Slice filename)
{
    if (filename.length == 0)
        return NULL;
    LIST_EACH (script, &page->scripts) {
        Slice url = script->source_url;
        if (url.length &&
            slice_equal(last_path_part(slice_take_until(&url, '?')), last_path_part(filename)))
            return script;
    }
    return NULL;
}
