#include "api/result.h"

#define NO_TEXT ((vuec_text){"", 0})

static const char *const correction_names[] = {
#define CORRECTION(id, name) name,
#include "support/corrections.def"
#undef CORRECTION
};

/* Generated text nearly always ends in a NUL already. */
static vuec_text publish(Compilation *compilation, Slice text)
{
    if (text.length == 0)
        return NO_TEXT;
    if (slice_is_part_of(text, compilation->source) || *slice_end(text) != '\0')
        text = arena_copy(compilation->arena, text);
    return (vuec_text){text.bytes, text.length};
}

static vuec_position publish_position(Compilation *compilation, uint32_t byte)
{
    Position position = compilation_position(compilation, byte);
    if (byte > compilation->source.length)
        byte = compilation->source.length;
    return (vuec_position){position.line + 1, position.column + 1, position.offset, byte};
}

static void add_diagnostics(vuec_result *result, Compilation *compilation)
{
    vuec_diagnostic *published =
        ARENA_ARRAY(compilation->arena, vuec_diagnostic, compilation->diagnostics.count);
    result->diagnostics = published;
    LIST_EACH (diagnostic, &compilation->diagnostics) {
        const DiagnosticKind *kind = diagnostic_kind(diagnostic->id);
        Slice message = diagnostic_message(compilation->arena, diagnostic);
        result->error_count += diagnostic->is_error;
        published[result->diagnostic_count++] = (vuec_diagnostic){
            .is_error = diagnostic->is_error,
            .code = kind->code,
            .number = kind->number,
            .message = {message.bytes, message.length},
            .hint = kind->hint,
            .start = publish_position(compilation, diagnostic->span.start),
            .end = publish_position(compilation, diagnostic->span.end),
        };
    }
}

static void add_corrections(vuec_result *result, const Compilation *compilation)
{
    const char **names = ARENA_ARRAY(compilation->arena, const char *, CORRECTION_COUNT);
    result->corrections = names;
    for (unsigned correction = 0; correction < CORRECTION_COUNT; correction++) {
        if (compilation->corrections >> correction & 1)
            names[result->correction_count++] = correction_names[correction];
    }
}

static void add_static_render_functions(vuec_result *result, Compilation *compilation,
                                        const SliceList *functions)
{
    vuec_text *published = ARENA_ARRAY(compilation->arena, vuec_text, functions->count);
    result->static_render_functions = published;
    LIST_EACH (function, functions)
        published[result->static_render_function_count++] = publish(compilation, *function);
}

static void add_source_map(vuec_result *result, Compilation *compilation, const Output *output)
{
    Arena *arena = compilation->arena;
    result->mappings = publish(compilation, source_map_encode(arena, &output->map, output->code));
    vuec_text *names = ARENA_ARRAY(arena, vuec_text, output->map.names.entries.count);
    result->names = names;
    LIST_EACH (entry, &output->map.names.entries) {
        Slice name = arena_copy(arena, entry->name);
        names[result->name_count++] = (vuec_text){name.bytes, name.length};
    }
}

static void clear(vuec_result *result)
{
    *result = (vuec_result){
        .code = NO_TEXT, .preamble = NO_TEXT, .mappings = NO_TEXT, .details = NO_TEXT};
}

void result_build(vuec_result *result, Compilation *compilation, const Output *output)
{
    clear(result);
    if (compilation->diagnostics.count)
        add_diagnostics(result, compilation);
    if (compilation->corrections)
        add_corrections(result, compilation);
    if (compilation->halted)
        return;

    result->code = publish(compilation, output->code);
    result->preamble = publish(compilation, output->preamble);
    result->details = publish(compilation, output->details);
    result->uses_unref = output->uses_unref;
    result->templates_compiled = output->templates_compiled;
    result->templates_left = output->templates_left;
    if (output->static_render_functions.count)
        add_static_render_functions(result, compilation, &output->static_render_functions);
    if (output->map.mappings.count)
        add_source_map(result, compilation, output);
}

void result_build_abandoned(vuec_result *result, vuec_diagnostic *diagnostic, DiagnosticId reason)
{
    const DiagnosticKind *kind = diagnostic_kind(reason);
    *diagnostic = (vuec_diagnostic){
        .is_error = true,
        .code = kind->code,
        .number = kind->number,
        .message = {kind->message, strlen(kind->message)},
        .hint = kind->hint,
        .start = {.line = 1, .column = 1},
        .end = {.line = 1, .column = 1},
    };
    clear(result);
    result->diagnostics = diagnostic;
    result->diagnostic_count = result->error_count = 1;
}

bool vuec_diagnostic_kind_at(size_t index, vuec_diagnostic_kind *kind)
{
    if (index >= DIAGNOSTIC_KIND_COUNT)
        return false;
    const DiagnosticKind *found = diagnostic_kind((DiagnosticId)index);
    *kind = (vuec_diagnostic_kind){found->is_error, found->code, found->number, found->message,
                                   found->hint};
    return true;
}
