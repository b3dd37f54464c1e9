/* The catalogue of what can be wrong with an input. Each line in support/diagnostics/ gives an
 * identifier, the stable code that users see, the reference's error number, the message, in which
 * `%s` stands for the detail, and a hint on the fix. */
#ifndef SUPPORT_DIAGNOSTICS_H
#define SUPPORT_DIAGNOSTICS_H

#include "support/list.h"

enum { NO_NUMBER = -1 };

typedef enum {
#define ERROR(id, code, number, message, hint) DIAGNOSTIC_##id,
#define WARNING ERROR
#include "support/diagnostics/all.def"
#undef ERROR
#undef WARNING
    DIAGNOSTIC_KIND_COUNT
} DiagnosticId;

typedef struct {
    const char *code, *message, *hint;
    int number;
    bool is_error;
} DiagnosticKind;

typedef struct {
    DiagnosticId id;
    bool is_error;
    Span span;
    Slice detail;
} Diagnostic;

typedef LIST_OF(Diagnostic) DiagnosticList;

bool diagnostic_is_listed(const DiagnosticList *list, DiagnosticId id, Span span);

const DiagnosticKind *diagnostic_kind(DiagnosticId id);

/* The message with its detail filled in, ending in a NUL. */
Slice diagnostic_message(Arena *arena, const Diagnostic *diagnostic);

#endif
