#include "api/jobs.h"
#include "api/precompile.h"
#include "parser/js/parser.h"

/* Render functions have no types. The comment only counts before all code. */
static void turn_off_type_checks(Compilation *compilation, EditList *edits)
{
    Slice source = compilation->source;
    uint32_t start = slice_starts_with(source, "\xEF\xBB\xBF") ? 3 : 0;
    if (slice_starts_with(slice_from(source, start), "#!"))
        start = slice_find_byte(source, '\n') + 1;
    Patch patch = {.text.arena = compilation->arena};
    buffer_add_string(&patch.text, "// @ts-nocheck\n");
    splice_add(edits, (Span){start, start}, patch);
}

void job_script(Compilation *compilation, Output *output)
{
    Slice filename = compilation->options->filename;
    unsigned syntax = precompile_syntax_of(
        filename.length ? slice_from(filename, slice_find_last_byte(filename, '.') + 1) : filename);
    Precompilation file = {.compilation = compilation};
    EditList edits = {0};
    if (syntax & JS_SYNTAX_TYPESCRIPT)
        turn_off_type_checks(compilation, &edits);
    precompile_script(&file, (Span){0, compilation->source.length}, syntax, false, &edits);
    if ((syntax & JS_SYNTAX_TYPESCRIPT) && edits.count == 1)
        edits.count = 0;
    precompile_finish(&file, &edits, output);
}
