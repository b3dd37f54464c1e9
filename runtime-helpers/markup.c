#include "runtime-helpers/markup.h"

#include "runtime-helpers/casing.h"
#include "support/ascii.h"
#include "support/scan.h"

static Lanes is_special(Bytes bytes)
{
    return (bytes == '"') | (bytes == '&') | (bytes == '\'') | (bytes == '<') | (bytes == '>');
}

static Slice entity_for(char byte)
{
    switch (byte) {
    case '"':
        return SLICE("&quot;");
    case '&':
        return SLICE("&amp;");
    case '\'':
        return SLICE("&#39;");
    case '<':
        return SLICE("&lt;");
    default:
        return SLICE("&gt;");
    }
}

void markup_add_escaped(Buffer *html, Slice text)
{
    const char *end = slice_end(text);
    for (const char *at = text.bytes; at < end;) {
        const char *special = scan_until(at, end, is_special);
        buffer_add(html, slice_between(at, special));
        if (special == end)
            break;
        buffer_add(html, entity_for(*special));
        at = special + 1;
    }
}

bool markup_needs_escapes(Slice text)
{
    return scan_finds(text, is_special);
}

void markup_add_declaration(Buffer *style, Slice name, Slice value)
{
    if (!slice_starts_with(name, "--"))
        name = hyphenate(style->arena, name);
    if (slice_starts_with(name, "webkit-") || slice_starts_with(name, "moz-") ||
        slice_starts_with(name, "ms-"))
        buffer_add_byte(style, '-');
    buffer_add(style, name);
    buffer_add_byte(style, ':');
    buffer_add(style, value);
    buffer_add_byte(style, ';');
}

bool markup_drops_first_newline(Slice tag)
{
    return slice_is(tag, "pre") || slice_is(tag, "textarea") || slice_is(tag, "listing");
}

/* The first run of blanks that is not a single space. */
static const char *find_loose_space(const char *at, const char *end)
{
    for (; end - at > SCAN_WIDTH; at += SCAN_WIDTH) {
        Bytes bytes = scan_load(at);
        Lanes is_loose = (bytes != ' ') | scan_html_space(scan_load(at + 1));
        unsigned lane = scan_first_lane(scan_html_space(bytes) & is_loose);
        if (lane < SCAN_WIDTH)
            return at + lane;
    }
    while ((at = scan_until(at, end, scan_html_space)) < end) {
        if (*at != ' ' || (at + 1 < end && ascii_is_html_space(at[1])))
            break;
        at++;
    }
    return at;
}

Slice markup_condense(Arena *arena, Slice text)
{
    const char *end = slice_end(text);
    const char *at = text.bytes;
    const char *space = find_loose_space(at, end);
    if (space == end)
        return text;
    char *condensed = arena_allocate(arena, text.length);
    char *to = condensed;
    for (;; space = find_loose_space(at, end)) {
        copy_bytes(to, at, (size_t)(space - at));
        to += space - at;
        if (space == end)
            return slice_between(condensed, to);
        *to++ = ' ';
        at = scan_until(space, end, scan_not_html_space);
    }
}
