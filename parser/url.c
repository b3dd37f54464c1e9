#include "parser/url.h"

#include "support/ascii.h"
#include "support/list.h"
#include "support/unicode.h"

static bool is_one_of(char byte, const char *bytes)
{
    return byte != '\0' && strchr(bytes, byte) != NULL;
}

static uint32_t find_one_of(Slice text, const char *bytes)
{
    uint32_t at = 0;
    while (at < text.length && !is_one_of(text.bytes[at], bytes))
        at++;
    return at;
}

static Slice trim(Slice text)
{
    const char *end = slice_end(text);
    const char *first = NULL;
    const char *last = text.bytes;
    for (const char *at = text.bytes; at < end;) {
        const char *start = at;
        uint32_t code_point = unicode_next(&at, end);
        if (code_point > ' ' && code_point != 0xA0 && code_point != 0xFEFF) {
            first = first ? first : start;
            last = at;
        }
    }
    return slice_between(first ? first : last, last);
}

static Slice straighten_backslashes(Arena *arena, Slice text)
{
    if (!slice_has_byte(text, '\\'))
        return text;
    char *bytes = memcpy(arena_allocate(arena, text.length), text.bytes, text.length);
    for (uint32_t at = find_one_of(text, "?#"); at-- > 0;) {
        if (bytes[at] == '\\')
            bytes[at] = '/';
    }
    return (Slice){bytes, text.length};
}

static Slice take_protocol(Slice *rest)
{
    uint32_t length = 0;
    while (length < rest->length &&
           (ascii_is_letter(rest->bytes[length]) || ascii_is_digit(rest->bytes[length]) ||
            is_one_of(rest->bytes[length], ".+-")))
        length++;
    bool has_protocol = length > 0 && length < rest->length && rest->bytes[length] == ':';
    Slice protocol = slice_range(*rest, 0, has_protocol ? length + 1 : 0);
    *rest = slice_from(*rest, protocol.length);
    return protocol;
}

static Slice take_host(Slice *rest)
{
    Slice authority = slice_range(*rest, 0, find_one_of(*rest, "#/?"));
    uint32_t at_sign = slice_find_last_byte(authority, '@');
    uint32_t start = at_sign == NOT_FOUND ? 0 : at_sign + 1;
    uint32_t end = start + find_one_of(slice_from(authority, start), " \"%';<>\\^`{|}");
    *rest = slice_from(*rest, end);
    return slice_range(authority, start, end);
}

static Slice escape_unsafe(Arena *arena, Slice text)
{
    static const char unsafe[] = "\t\n\r \"'<>\\^`{|}";
    if (find_one_of(text, unsafe) == text.length)
        return text;
    Buffer escaped = {.arena = arena};
    for (uint32_t at = 0; at < text.length; at++) {
        char byte = text.bytes[at];
        if (is_one_of(byte, unsafe)) {
            buffer_add_byte(&escaped, '%');
            buffer_add_byte(&escaped, (char)('0' + (byte >> 4)));
            byte = "0123456789ABCDEF"[byte & 0xF];
        }
        buffer_add_byte(&escaped, byte);
    }
    return buffer_text(&escaped);
}

Url url_parse(Arena *arena, Slice text)
{
    static const char with_slashes[] = "http:|https:|ftp:|gopher:|file:|ws:|wss:";
    Slice rest = straighten_backslashes(arena, trim(text.bytes ? text : SLICE("")));
    Slice protocol = take_protocol(&rest);
    Url url = {.protocol = unicode_lower(arena, protocol), .host = SLICE(""), .origin = SLICE("")};

    if (!slice_is(url.protocol, "javascript:")) {
        bool has_slashes = slice_starts_with(rest, "//");
        rest = slice_from(rest, has_slashes ? 2 : 0);
        if (has_slashes || (protocol.length > 0 && !slice_is_one_of(protocol, with_slashes)))
            url.host = unicode_lower(arena, take_host(&rest));
        rest = escape_unsafe(arena, rest);
    }
    if (url.host.length > 0)
        url.origin = ARENA_CONCAT(arena, url.protocol, SLICE("//"), url.host);

    url.path = slice_range(rest, 0, find_one_of(rest, "#"));
    url.hash = slice_from(rest, url.path.length);
    url.pathname = slice_range(url.path, 0, find_one_of(url.path, "?"));
    if (url.host.length > 0 && url.pathname.length == 0 &&
        slice_is_one_of(url.protocol, with_slashes)) {
        url.pathname = SLICE("/");
        url.path = ARENA_CONCAT(arena, url.pathname, url.path);
    }
    return url;
}

bool url_is_external(Slice text)
{
    return slice_starts_with(text, "//") || slice_starts_with(text, "http://") ||
           slice_starts_with(text, "https://");
}

bool url_is_data(Slice text)
{
    const Slice scheme = SLICE("data:");
    text = js_trim_start(text);
    return text.length >= scheme.length &&
           slice_equal_ignoring_ascii_case(slice_range(text, 0, scheme.length), scheme);
}

Slice url_strip_module_mark(Slice text)
{
    if (!slice_starts_with(text, "~"))
        return text;
    return slice_from(text, slice_starts_with(text, "~/") ? 2 : 1);
}

Slice url_join_paths(Arena *arena, Slice base, Slice path)
{
    Slice between = base.length > 0 && path.length > 0 ? SLICE("/") : SLICE("");
    Slice joined = ARENA_CONCAT(arena, base, between, path);
    bool is_absolute = slice_starts_with(joined, "/");

    SliceList segments = {0};
    for (Slice rest = joined; rest.bytes;) {
        Slice segment = slice_take_until(&rest, '/');
        bool goes_up = slice_is(segment, "..");
        if (goes_up && segments.count > 0 && !slice_is(LIST_LAST(&segments), ".."))
            segments.count--;
        else if (segment.length > 0 && !slice_is(segment, ".") && !(goes_up && is_absolute))
            LIST_PUSH(arena, &segments, segment);
    }
    if (segments.count == 0 && is_absolute)
        return SLICE("/");

    Buffer normal = {.arena = arena};
    if (segments.count == 0)
        buffer_add_byte(&normal, '.');
    LIST_EACH (segment, &segments) {
        if (is_absolute || segment > segments.items)
            buffer_add_byte(&normal, '/');
        buffer_add(&normal, *segment);
    }
    if (slice_ends_with(joined, "/"))
        buffer_add_byte(&normal, '/');
    return buffer_text(&normal);
}

Slice url_decode(Arena *arena, Slice text)
{
    if (!slice_has_byte(text, '%'))
        return text;
    Buffer decoded = {.arena = arena};
    for (uint32_t at = 0; at < text.length; at++) {
        char byte = text.bytes[at];
        if (byte == '%') {
            int high = at + 2 < text.length ? ascii_hex_value(text.bytes[at + 1]) : -1;
            int low = high < 0 ? -1 : ascii_hex_value(text.bytes[at + 2]);
            if (low < 0)
                return text;
            byte = (char)(high << 4 | low);
            at += 2;
        }
        buffer_add_byte(&decoded, byte);
    }
    Slice result = buffer_text(&decoded);
    return unicode_find_invalid(result, false) == NOT_FOUND ? result : text;
}
