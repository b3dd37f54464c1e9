#include "codegen/component/block_map.h"

#include "codegen/source_map.h"
#include "support/ascii.h"
#include "support/scan.h"
#include "support/unicode.h"

static bool has_map(const Options *options, const Block *block)
{
    if (block->src.length || block->role == BLOCK_SCRIPT_SETUP)
        return false;
    return options->target == TARGET_VUE3 || block->role == BLOCK_SCRIPT ||
           block->role == BLOCK_STYLE;
}

static uint32_t first_line_of(Compilation *compilation, const Block *block,
                              const BlockText *content)
{
    if (content->is_padded)
        return 0;
    uint32_t start = block->content.start;
    /* Parity: Vue 2 searches for the text, and takes the last line if dedenting changed it. */
    if (compilation->options->target == TARGET_VUE2) {
        uint32_t distance =
            slice_find(slice_span(compilation->source, block->content), content->text, 0);
        start = distance == NOT_FOUND ? compilation->source.length : start + distance;
    }
    return compilation_position(compilation, start).line;
}

static bool is_padding_or_blank(Slice line)
{
    return js_trim_start(slice_starts_with(line, "//") ? slice_from(line, 2) : line).length == 0;
}

/* Steps over the blanks, or over all up to the next one, and returns how many columns that is. */
static uint32_t skip_columns(const char **at, const char *end, bool blanks)
{
    uint32_t columns = 0;
    while (*at < end) {
        const char *next = blanks ? *at : scan_until(*at, end, scan_possible_blank);
        columns += (uint32_t)(next - *at);
        if ((*at = next) == end)
            break;
        uint32_t character = is_ascii(*next) ? (uint32_t)*next++ : unicode_next(&next, end);
        if ((character == ' ' || unicode_is_js_space(character)) != blanks)
            break;
        columns += character > 0xFFFF ? 2 : 1;
        *at = next;
    }
    return columns;
}

/* Maps each column that is not blank. */
static void map_words(MappingWriter *writer, Slice line, Position generated, Position original)
{
    const char *at = line.bytes;
    for (uint32_t word = 0; at < slice_end(line);) {
        uint32_t distance = word + skip_columns(&at, slice_end(line), true);
        generated.column += distance;
        original.column += distance;
        if ((word = skip_columns(&at, slice_end(line), false)))
            mapping_writer_add_run(writer, generated, original, word);
    }
}

Slice block_map_encode(Compilation *compilation, const Block *block, const BlockText *content)
{
    if (!has_map(compilation->options, block))
        return NO_SLICE;
    MappingWriter writer = {.text.arena = compilation->arena};
    Position generated = {0};
    Position original = {.line = first_line_of(compilation, block, content)};
    Slice rest = content->text;
    for (Slice line; (line = slice_take_until(&rest, '\n')).bytes;
         generated.line++, original.line++) {
        if (is_padding_or_blank(line))
            continue;
        if (compilation->options->target == TARGET_VUE2)
            mapping_writer_add_run(&writer, generated, original, 1);
        else
            map_words(&writer, line, generated, (Position){original.line, content->indentation});
    }
    return buffer_text(&writer.text);
}
