#include "codegen/module/splice.h"

#include "support/ascii.h"

#include <stdlib.h>

void splice_add(EditList *edits, Span span, Patch patch)
{
    LIST_PUSH(patch.text.arena, edits, (Edit){span, edits->count, patch});
}

static int compare_edits(const void *left, const void *right)
{
    const Edit *first = left;
    const Edit *second = right;
    if (first->span.start != second->span.start)
        return first->span.start < second->span.start ? -1 : 1;
    if (first->span.end != second->span.end)
        return first->span.end < second->span.end ? -1 : 1;
    return first->order < second->order ? -1 : 1;
}

static void map(Compilation *compilation, Output *output, size_t generated, uint32_t original)
{
    source_map_add(compilation->arena, &output->map, generated,
                   compilation_position(compilation, original), NO_SLICE);
}

/* Every word and punctuator gets a mapping, so that later tools lose no precision. */
static void keep(Compilation *compilation, Span span, Buffer *code, Output *output)
{
    const char *source = compilation->source.bytes;
    for (uint32_t at = span.start; compilation->options->source_map && at < span.end; at++) {
        bool continues = at > span.start && ascii_may_be_in_name(source[at]) &&
                         ascii_may_be_in_name(source[at - 1]);
        if (!continues && !ascii_is_js_space(source[at]))
            map(compilation, output, code->length + (at - span.start), at);
    }
    buffer_add(code, slice_span(compilation->source, span));
}

/* A line without a mapping would belong to nothing, so each continues the last origin. */
static void insert(Compilation *compilation, Edit *edit, Buffer *code, Output *output)
{
    Slice text = buffer_text(&edit->patch.text);
    uint32_t original = edit->span.start;
    uint32_t next = 0;
    for (uint32_t at = 0; compilation->options->source_map && at < text.length; at++) {
        bool needs_mapping = at == 0 || text.bytes[at - 1] == '\n';
        for (; next < edit->patch.origins.count && edit->patch.origins.items[next].generated <= at;
             next++) {
            original = edit->patch.origins.items[next].original;
            needs_mapping = true;
        }
        if (needs_mapping)
            map(compilation, output, code->length + at, original);
    }
    buffer_add(code, text);
}

void splice_apply(Compilation *compilation, EditList *edits, Output *output)
{
    if (edits->count == 0) {
        output->code = compilation->source;
        return;
    }
    qsort(edits->items, edits->count, sizeof(Edit), compare_edits);
    Buffer code = {.arena = compilation->arena};
    size_t length = compilation->source.length;
    LIST_EACH (edit, edits)
        length += edit->patch.text.length - (edit->span.end - edit->span.start);
    buffer_reserve(&code, length);
    uint32_t kept = 0;
    LIST_EACH (edit, edits) {
        keep(compilation, (Span){kept, edit->span.start}, &code, output);
        insert(compilation, edit, &code, output);
        kept = edit->span.end;
    }
    keep(compilation, (Span){kept, compilation->source.length}, &code, output);
    output->code = buffer_text(&code);
}
