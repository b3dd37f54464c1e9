#include "transform/component/block_text.h"

#include "support/unicode.h"

enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

/* Stands for any blank in the measure of an indentation. */
enum { ANY_BLANK = '\0' };

static uint32_t indentation_of(Slice line, char blank)
{
    uint32_t blanks = line.length - js_trim_start(line).length;
    if (blank == ANY_BLANK)
        return unicode_utf16_length(slice_range(line, 0, blanks));
    uint32_t count = 0;
    while (count < blanks && line.bytes[count] == blank)
        count++;
    return count;
}

/* NOT_FOUND if all lines are blank. */
static uint32_t least_indentation(Slice text, char blank)
{
    uint32_t least = NOT_FOUND;
    for (Slice line; (line = slice_take_until(&text, '\n')).bytes;) {
        uint32_t indentation = indentation_of(line, blank);
        if (indentation < least && js_trim_start(line).length)
            least = indentation;
    }
    return least;
}

static BlockText dedented(Arena *arena, Slice text, char blank, bool drops_returns)
{
    uint32_t indentation = least_indentation(text, blank);
    Buffer result = {.arena = arena};
    for (Slice line; (line = slice_take_until(&text, '\n')).bytes;) {
        if (drops_returns && text.bytes && slice_ends_with(line, "\r"))
            line.length--;
        const char *at = line.bytes;
        for (uint32_t count = 0; count < indentation && at < slice_end(line); count++)
            unicode_next(&at, slice_end(line));
        buffer_add(&result, slice_between(at, slice_end(line)));
        if (text.bytes)
            buffer_add_byte(&result, '\n');
    }
    return (BlockText){buffer_text(&result), indentation};
}

/* Vue 2 measures in the kind of blank that starts the first line of text. */
static BlockText dedented_for_vue2(Arena *arena, Slice text)
{
    uint32_t blanks = text.length - js_trim_start(text).length;
    if (blanks == 0)
        return (BlockText){text};
    if (blanks == text.length)
        return dedented(arena, text, ' ', true);
    uint32_t line_end = slice_find_last_byte(slice_range(text, 0, blanks), '\n');
    char blank = text.bytes[line_end == NOT_FOUND ? 0 : line_end + 1];
    return blank == ' ' || blank == '\t' ? dedented(arena, text, blank, true) : (BlockText){text};
}

static bool is_script(const Block *block)
{
    return block->role == BLOCK_SCRIPT || block->role == BLOCK_SCRIPT_SETUP;
}

static BlockText without_indentation(const Compilation *compilation, const Block *block)
{
    const Options *options = compilation->options;
    Slice text = slice_span(compilation->source, block->content);
    if (options->target == TARGET_VUE3) {
        bool is_pug = block->role == BLOCK_TEMPLATE && slice_is_one_of(block->lang, "pug|jade");
        return is_pug ? dedented(compilation->arena, text, ANY_BLANK, false) : (BlockText){text};
    }
    /* Indentation inside a template literal is part of its value. */
    bool is_javascript =
        is_script(block) && (!block->lang.length || slice_is_one_of(block->lang, "js|jsx|ts|tsx"));
    bool is_kept = options->dedenting == DEDENTING_DEFAULT ? is_javascript
                                                           : options->dedenting == DEDENTING_NEVER;
    return is_kept ? (BlockText){text} : dedented_for_vue2(compilation->arena, text);
}

static void add_spaces(Buffer *padding, Slice before)
{
    for (const char *at = before.bytes; at < slice_end(before);) {
        uint32_t character = unicode_next(&at, slice_end(before));
        if (character == '\n' || character == '\r' || character == LINE_SEPARATOR ||
            character == PARAGRAPH_SEPARATOR)
            unicode_add(padding, character);
        else
            buffer_add(padding, character > 0xFFFF ? SLICE("  ") : SLICE(" "));
    }
}

static void add_lines(Compilation *compilation, Buffer *padding, const Block *block)
{
    /* Parity: Vue 3 pads with `//` whatever the script's language. */
    bool is_commented =
        is_script(block) && (compilation->options->target == TARGET_VUE3 || !block->lang.length);
    for (uint32_t count = compilation_position(compilation, block->content.start).line; count > 0;
         count--)
        buffer_add(padding, is_commented ? SLICE("//\n") : SLICE("\n"));
}

BlockText block_text_of(Compilation *compilation, const Block *block)
{
    const Options *options = compilation->options;
    BlockText result = without_indentation(compilation, block);
    if (options->padding == PADDING_NONE || block->role == BLOCK_TEMPLATE ||
        (options->target == TARGET_VUE2 && block->is_self_closing))
        return result;

    Buffer padded = {.arena = compilation->arena};
    if (options->padding == PADDING_SPACE)
        add_spaces(&padded, slice_range(compilation->source, 0, block->content.start));
    else
        add_lines(compilation, &padded, block);
    buffer_add(&padded, result.text);
    return (BlockText){buffer_text(&padded), result.indentation, .is_padded = true};
}
