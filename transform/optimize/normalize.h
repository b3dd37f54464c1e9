/* What Vue 3's runtime makes of a value, worked out at compile time for a constant. */
#ifndef TRANSFORM_OPTIMIZE_NORMALIZE_H
#define TRANSFORM_OPTIMIZE_NORMALIZE_H

#include "transform/js/evaluate.h"

/* The text of an interpolation. */
Slice normalize_display(Arena *arena, JsValue value);

/* The values of the two attributes. */
Slice normalize_class(Arena *arena, JsValue value);
Slice normalize_style(Arena *arena, JsValue value);

#endif
