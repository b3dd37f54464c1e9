#include "parser/vue2/filters.h"

#include "parser/js/parser.h"
#include "support/ascii.h"
#include "support/scan.h"
#include "support/unicode.h"

typedef LIST_OF(uint32_t) Offsets;

static bool is_lone_pipe(Slice text, uint32_t at)
{
    return text.bytes[at] == '|' && !(at > 0 && text.bytes[at - 1] == '|') &&
           !(at + 1 < text.length && text.bytes[at + 1] == '|');
}

bool vue2_may_have_filters(Slice text)
{
    const char *end = slice_end(text);
    for (const char *at = text.bytes; (at = scan_to_byte(at, end, '|')) < end; at++) {
        if (is_lone_pipe(text, (uint32_t)(at - text.bytes)))
            return true;
    }
    return false;
}

static bool looks_like_division(Slice before)
{
    while (slice_ends_with(before, " "))
        before.length--;
    if (before.length == 0)
        return false;
    char last = before.bytes[before.length - 1];
    return ascii_is_word(last) || slice_has_byte(SLICE(").+-$]"), last);
}

/* Where the reference splits. It pairs up quotes and slashes without reading tokens. */
static Offsets guess_pipes(Arena *arena, Slice text)
{
    Offsets pipes = {0};
    char closer = 0;
    int depth = 0;
    for (uint32_t at = 0; at < text.length; at++) {
        char byte = text.bytes[at];
        if (closer) {
            closer = byte == closer && text.bytes[at - 1] != '\\' ? 0 : closer;
        } else if (byte == '"' || byte == '\'' || byte == '`' ||
                   (byte == '/' && !looks_like_division(slice_range(text, 0, at)))) {
            closer = byte;
        } else if (depth == 0 && is_lone_pipe(text, at)) {
            LIST_PUSH(arena, &pipes, at);
        } else {
            depth += (byte == '(' || byte == '[' || byte == '{') -
                     (byte == ')' || byte == ']' || byte == '}');
        }
    }
    return pipes;
}

static Lanes may_mislead_guess(Bytes bytes)
{
    return (bytes == '/') | (bytes == '\\') | (bytes == '`');
}

static Offsets find_pipes(Arena *arena, Slice text, bool *departs)
{
    Offsets guessed = guess_pipes(arena, text);
    if (!scan_finds(text, may_mislead_guess))
        return guessed;
    Offsets pipes = {0};
    bool agrees = true;
    for (uint32_t at = 0; (at = js_find_top_level(text, at, SLICE("|"))) != NOT_FOUND; at++) {
        agrees = agrees && pipes.count < guessed.count && guessed.items[pipes.count] == at;
        LIST_PUSH(arena, &pipes, at);
    }
    *departs = !agrees || pipes.count != guessed.count;
    return pipes;
}

static bool ends_in_comment(Arena *arena, Slice value)
{
    return slice_contains(value, "//") &&
           js_parse(arena, value, JS_GOAL_EXPRESSION, JS_SYNTAX_TYPESCRIPT)->ends_in_comment;
}

static Slice filter_at(Slice text, const Offsets *pipes, uint32_t index)
{
    uint32_t end = index + 1 < pipes->count ? pipes->items[index + 1] : text.length;
    return js_trim(slice_range(text, pipes->items[index] + 1, end));
}

Filtered vue2_apply_filters(Arena *arena, Slice text)
{
    Filtered filtered = {text};
    Offsets pipes = find_pipes(arena, text, &filtered.splits_otherwise);
    if (pipes.count == 0)
        return filtered;
    Buffer code = {.arena = arena};
    for (uint32_t index = pipes.count; index-- > 0;) {
        Slice filter = filter_at(text, &pipes, index);
        buffer_add_string(&code, "_f(\"");
        buffer_add(&code, slice_take_until(&filter, '('));
        buffer_add_string(&code, "\")(");
    }
    Slice value = js_trim(slice_range(text, 0, pipes.items[0]));
    buffer_add(&code, value);
    if ((filtered.ends_comment = ends_in_comment(arena, value)))
        buffer_add_byte(&code, '\n');
    for (uint32_t index = 0; index < pipes.count; index++) {
        Slice filter = filter_at(text, &pipes, index);
        uint32_t open = slice_find_byte(filter, '(');
        Slice arguments = open == NOT_FOUND ? SLICE(")") : slice_from(filter, open + 1);
        if (!slice_is(arguments, ")"))
            buffer_add_byte(&code, ',');
        buffer_add(&code, arguments);
    }
    filtered.code = buffer_text(&code);
    return filtered;
}
