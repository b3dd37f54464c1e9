/* Source-map entries: one at each end of a piece of code that comes from the template. */
#include "codegen/vue3/writer.h"
#include "parser/vue3/parser.h"
#include "support/ascii.h"

/* `_ctx.count` is named `count`. */
static Slice name_in(Slice text)
{
    if (!slice_starts_with(text, "_ctx."))
        return NO_SLICE;
    Slice name = slice_from(text, strlen("_ctx."));
    return vue3_is_simple_identifier(name) ? name : NO_SLICE;
}

static Position further(Position position, uint32_t columns)
{
    return (Position){position.line, position.column + columns, position.offset + columns};
}

/* Parity: a name is placed on the expression's first line, as if that had no line breaks. */
static void map_pieces(Writer *writer, const Code *code, size_t start)
{
    Arena *arena = writer->text.arena;
    Position origin = compilation_position(writer->compilation, code->span.start);
    LIST_EACH (piece, code->pieces) {
        size_t first = start + piece->generated.start;
        size_t last = start + piece->generated.end;
        Slice name = name_in(slice_span(code->text, piece->generated));
        source_map_add(arena, writer->map, first, further(origin, piece->original.start), name);
        source_map_add(arena, writer->map, last, further(origin, piece->original.end), NO_SLICE);
    }
}

/* Parity: in `</p ...>`, line breaks after the first blank count as columns. */
static Position end_position(Compilation *compilation, const Code *code)
{
    const char *source = compilation->source.bytes;
    uint32_t end = code->span.end;
    if (source[code->span.start] != '<' || source[end - 1] != '>' || code->kind == CODE_STRING)
        return compilation_position(compilation, end);
    uint32_t blanks = end - 1;
    while (ascii_is_html_space(source[blanks - 1]))
        blanks--;
    uint32_t name = blanks;
    while (blanks < end - 1 && source[name - 1] != '<' && !ascii_is_html_space(source[name - 1]))
        name--;
    if (source[name - 1] != '<' || source[name] != '/')
        return compilation_position(compilation, end);
    return further(compilation_position(compilation, blanks + 1), end - (blanks + 1));
}

void map_code(Writer *writer, const Code *code, size_t start)
{
    if (code->kind == CODE_REWRITTEN) {
        map_pieces(writer, code, start);
        return;
    }
    if (code->span.start >= code->span.end)
        return;
    Compilation *compilation = writer->compilation;
    Slice name = code->kind == CODE_SIMPLE ? name_in(code->text) : NO_SLICE;
    source_map_add(compilation->arena, writer->map, start,
                   compilation_position(compilation, code->span.start), name);
    source_map_add(compilation->arena, writer->map, writer->text.length,
                   end_position(compilation, code), NO_SLICE);
}
