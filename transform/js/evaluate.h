/* Computes constant expressions with JavaScript's coercions, without running any code. */
#ifndef TRANSFORM_JS_EVALUATE_H
#define TRANSFORM_JS_EVALUATE_H

#include "parser/js/tree.h"
#include "transform/js/value.h"

/* Covers literals, arrays, objects, operators and indexing into them. False for all else. */
bool js_evaluate(Arena *arena, const JsTree *tree, const JsNode *node, JsValue *value);

#endif
