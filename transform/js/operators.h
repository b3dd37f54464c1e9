/* JavaScript's operators on constants. Each returns false where it cannot tell the result. */
#ifndef TRANSFORM_JS_OPERATORS_H
#define TRANSFORM_JS_OPERATORS_H

#include "parser/js/tree.h"
#include "transform/js/value.h"

bool js_apply_unary(Arena *arena, JsOperator operation, JsValue operand, JsValue *result);

/* Not for the operators that short-circuit, nor for a `+` that joins text. */
bool js_apply_binary(Arena *arena, JsOperator operation, JsValue left, JsValue right,
                     JsValue *result);

/* `object[key]` */
bool js_read_property(Arena *arena, JsValue object, Slice key, JsValue *result);

#endif
