/* Replaces parts of a file, keeps all its other bytes, and maps the result back to it. */
#ifndef CODEGEN_MODULE_SPLICE_H
#define CODEGEN_MODULE_SPLICE_H

#include "codegen/output.h"
#include "support/buffer.h"
#include "support/compilation.h"

/* The code at `generated` came from the file at `original`. Both are byte offsets. */
typedef struct {
    uint32_t generated, original;
} Origin;

typedef LIST_OF(Origin) OriginList;

/* New code. Start one with `(Patch){.text.arena = arena}`. */
typedef struct {
    Buffer text;
    OriginList origins;
} Patch;

typedef struct {
    Span span;
    uint32_t order;
    Patch patch;
} Edit;

typedef LIST_OF(Edit) EditList;

/* Edits may come in any order but must not overlap. Those at one place keep their order. */
void splice_add(EditList *edits, Span span, Patch patch);

/* Gives the source itself if there are no edits. */
void splice_apply(Compilation *compilation, EditList *edits, Output *output);

#endif
