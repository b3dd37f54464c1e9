/* JavaScript's conversions between numbers and text. None depends on the locale. */
#ifndef TRANSFORM_JS_NUMBER_H
#define TRANSFORM_JS_NUMBER_H

#include "support/buffer.h"

/* `String(number)` */
void js_number_add(Buffer *buffer, double number);

/* `Number(text)` */
double js_number_from_string(Arena *arena, Slice text);

/* The value of a JS_NUMBER's text, which may have separators or be a legacy octal. */
double js_number_from_literal(Arena *arena, Slice text);

#endif
