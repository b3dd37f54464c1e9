#include "cli/code_frame.h"

#include <stdio.h>

/* In bytes. A minified file has lines far too long to show whole. */
enum { CONTEXT_BYTES = 100, SPAN_BYTES = 160 };

typedef struct {
    Text *text;
    const Palette *palette;
    const char *color;
    vuec_text source;
    int margin;
} Frame;

static bool is_line_end(const Frame *frame, size_t index)
{
    return index >= frame->source.length || frame->source.bytes[index] == '\n' ||
           frame->source.bytes[index] == '\r';
}

static bool is_inside_character(const Frame *frame, size_t index, size_t overrun)
{
    return overrun < 3 && (frame->source.bytes[index] & 0xC0) == 0x80;
}

/* The end of the line, or the end of a character about `reach` bytes on. */
static size_t look_ahead(const Frame *frame, size_t from, size_t reach)
{
    size_t index = from;
    while (!is_line_end(frame, index) &&
           (index - from < reach || is_inside_character(frame, index, index - from - reach)))
        index++;
    return index;
}

static size_t look_back(const Frame *frame, size_t from, size_t reach)
{
    size_t index = from;
    while (index > 0 && !is_line_end(frame, index - 1) &&
           (from - index < reach || is_inside_character(frame, index, from - index - reach)))
        index--;
    return index;
}

static void add_margin(const Frame *frame, const char *label)
{
    text_printf(frame->text, "%s%*s |%s", frame->palette->margin, frame->margin, label,
                frame->palette->plain);
}

static size_t add_source(const Frame *frame, size_t start, size_t end)
{
    return terminal_add(frame->text, frame->source.bytes + start, end - start);
}

/* Shows one line with carets from `start` to `end`, which both lie on it. */
static void add_line(const Frame *frame, uint32_t line, size_t start, size_t end)
{
    char number[16];
    snprintf(number, sizeof number, "%u", (unsigned)line);
    add_margin(frame, number);

    size_t first = look_back(frame, start, CONTEXT_BYTES);
    size_t last = look_ahead(frame, end, CONTEXT_BYTES);
    bool is_cut = first > 0 && !is_line_end(frame, first - 1);
    text_add(frame->text, is_cut ? " ..." : first < last ? " " : "");
    size_t indent = (is_cut ? 4 : 1) + add_source(frame, first, start);
    size_t carets = add_source(frame, start, end);
    add_source(frame, end, last);
    text_add(frame->text, is_line_end(frame, last) ? "\n" : "...\n");

    add_margin(frame, "");
    text_repeat(frame->text, ' ', indent);
    text_add(frame->text, frame->color);
    text_repeat(frame->text, '^', carets > 0 ? carets : 1);
    text_printf(frame->text, "%s\n", frame->palette->plain);
}

static size_t skip_indent(const Frame *frame, size_t index, size_t end)
{
    while (index < end && (frame->source.bytes[index] == ' ' || frame->source.bytes[index] == '\t'))
        index++;
    return index;
}

/* The last line of a span that takes several. A span that ends with a line break has none. */
static void add_last_line(const Frame *frame, const vuec_diagnostic *diagnostic, size_t end)
{
    size_t start = skip_indent(frame, look_back(frame, end, SPAN_BYTES), end);
    if (start == end)
        return;
    if (diagnostic->end.line > diagnostic->start.line + 1)
        text_printf(frame->text, "%s...%s\n", frame->palette->margin, frame->palette->plain);
    add_line(frame, diagnostic->end.line, start, end);
}

int code_frame_margin(const vuec_diagnostic *diagnostic)
{
    int digits = 1;
    for (uint32_t line = diagnostic->end.line; line >= 10; line /= 10)
        digits++;
    return digits;
}

void code_frame_add(Text *text, const Palette *palette, vuec_text source,
                    const vuec_diagnostic *diagnostic)
{
    const char *color = diagnostic->is_error ? palette->error : palette->warning;
    Frame frame = {text, palette, color, source, code_frame_margin(diagnostic)};
    size_t end = diagnostic->end.byte < source.length ? diagnostic->end.byte : source.length;
    size_t start = diagnostic->start.byte < end ? diagnostic->start.byte : end;

    add_margin(&frame, "");
    text_add_byte(text, '\n');
    size_t reach = end - start < SPAN_BYTES ? end - start : SPAN_BYTES;
    add_line(&frame, diagnostic->start.line, start, look_ahead(&frame, start, reach));
    if (diagnostic->end.line > diagnostic->start.line)
        add_last_line(&frame, diagnostic, end);
}
