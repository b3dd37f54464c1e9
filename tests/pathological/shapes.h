/* Inputs made by repetition, and what compiling them costs. */
#ifndef TESTS_PATHOLOGICAL_SHAPES_H
#define TESTS_PATHOLOGICAL_SHAPES_H

#include "tests/unit/pipelines.h"

/* `before`, each `open`, `middle`, each `close`, `after`. A `%` stands for the repetition's
 * number. Parts may be null. */
typedef struct {
    const char *before, *open, *middle, *close, *after;
} Shape;

typedef struct {
    const char *error; /* the code of the last error, or "" */
    size_t input_bytes, peak_bytes;
    double seconds; /* of this thread's processor time */
} Cost;

/* The most that a refusal may take. */
#define QUICK_SECONDS 2.0

/* The caller frees the text. */
char *shape_write(const Shape *shape, unsigned count, size_t *length);

/* Compiles on a thread with the least stack that docs/limits.md promises to work in. */
Cost shape_compile(const Shape *shape, unsigned count, const Pipeline *pipeline);

/* For the messages of failed tests. The text lasts until the next call. */
const char *shape_describe(const Shape *shape, const Pipeline *pipeline);

#endif
