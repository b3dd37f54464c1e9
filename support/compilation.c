#include "support/compilation.h"

#include "support/limits.h"

static void add_diagnostic(Compilation *compilation, DiagnosticId id, Span span, Slice detail)
{
    bool is_error = diagnostic_kind(id)->is_error;
    /* Trimming blanks off both ends of a blank text leaves its end before its start. */
    span.end = span.end < span.start ? span.start : span.end;
    LIST_PUSH(compilation->arena, &compilation->diagnostics,
              (Diagnostic){id, is_error, span, detail});
    compilation->error_count += is_error;
}

void compilation_report_detail(Compilation *compilation, DiagnosticId id, Span span, Slice detail)
{
    bool is_first_error = compilation->error_count == 0 && diagnostic_kind(id)->is_error;
    bool has_room = compilation->diagnostics.count < LIMIT_DIAGNOSTICS;
    if (!compilation->halted && (has_room || is_first_error))
        add_diagnostic(compilation, id, span, detail);
}

void compilation_report_once(Compilation *compilation, DiagnosticId id, Span span, Slice detail)
{
    if (compilation->diagnostics.count >= LIMIT_DIAGNOSTICS ||
        !diagnostic_is_listed(&compilation->diagnostics, id, span))
        compilation_report_detail(compilation, id, span, detail);
}

void compilation_halt(Compilation *compilation, DiagnosticId id, Span span)
{
    if (!compilation->halted)
        add_diagnostic(compilation, id, span, NO_SLICE);
    compilation->halted = true;
}

Position compilation_position(Compilation *compilation, uint32_t offset)
{
    if (!compilation->lines) {
        compilation->lines = ARENA_NEW(compilation->arena, LineIndex);
        *compilation->lines = line_index_build(compilation->arena, compilation->source);
    }
    return line_index_position(compilation->lines, offset);
}
