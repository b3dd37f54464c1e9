/* What every stage of one compilation shares. */
#ifndef SUPPORT_COMPILATION_H
#define SUPPORT_COMPILATION_H

#include "support/diagnostics.h"
#include "support/line_index.h"
#include "support/options.h"

typedef enum {
#define CORRECTION(id, name) CORRECTION_##id,
#include "support/corrections.def"
#undef CORRECTION
    CORRECTION_COUNT
} Correction;

typedef struct {
    Arena *arena;
    const Options *options;
    Slice source; /* the whole file: every span counts from its start */
    DiagnosticList diagnostics;
    uint32_t error_count;
    uint32_t corrections; /* a bit for each Correction */
    bool halted;          /* past a limit: stages stop early and give no code */
    LineIndex *lines;
} Compilation;

void compilation_report_detail(Compilation *compilation, DiagnosticId id, Span span, Slice detail)
    __attribute__((cold));

static inline void compilation_report(Compilation *compilation, DiagnosticId id, Span span)
{
    compilation_report_detail(compilation, id, span, NO_SLICE);
}

/* For a stage that reads some of its input more than once. */
void compilation_report_once(Compilation *compilation, DiagnosticId id, Span span, Slice detail)
    __attribute__((cold));

/* Reports that a limit was passed. Nothing is reported after that. */
void compilation_halt(Compilation *compilation, DiagnosticId id, Span span) __attribute__((cold));

/* Call this only where the output really departs from the reference's. */
static inline void compilation_correct(Compilation *compilation, Correction correction)
{
    compilation->corrections |= 1U << correction;
}

Position compilation_position(Compilation *compilation, uint32_t offset);

#endif
