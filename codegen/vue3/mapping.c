/* Source-map entries: one at each end of a piece of code that comes from the template. */
#include "codegen/vue3/writer.h"
#include "parser/vue3/parser.h"

/* `_ctx.count` is named `count`. */
static Slice name_in(Slice text)
{
    if (!slice_starts_with(text, "_ctx."))
        return NO_SLICE;
    Slice name = slice_from(text, strlen("_ctx."));
    return vue3_is_simple_identifier(name) ? name : NO_SLICE;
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
        Position position = {origin.line, origin.column + piece->original.start};
        source_map_add(arena, writer->map, first, position, name);
        position.column = origin.column + piece->original.end;
        source_map_add(arena, writer->map, last, position, NO_SLICE);
    }
}

void map_code(Writer *writer, const Code *code, size_t start)
{
    if (code->kind == CODE_REWRITTEN) {
        map_pieces(writer, code, start);
        return;
    }
    if (code->span.start == code->span.end)
        return;
    Compilation *compilation = writer->compilation;
    Slice name = code->kind == CODE_SIMPLE ? name_in(code->text) : NO_SLICE;
    source_map_add(compilation->arena, writer->map, start,
                   compilation_position(compilation, code->span.start), name);
    source_map_add(compilation->arena, writer->map, writer->text.length,
                   compilation_position(compilation, code->span.end), NO_SLICE);
}
