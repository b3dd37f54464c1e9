/* Computes constant expressions with JavaScript's coercions, without running any code. */
#ifndef TRANSFORM_JS_EVALUATE_H
#define TRANSFORM_JS_EVALUATE_H

#include "parser/js/tree.h"
#include "support/buffer.h"
#include "support/list.h"

typedef enum {
    JS_VALUE_UNDEFINED,
    JS_VALUE_NULL,
    JS_VALUE_BOOLEAN,
    JS_VALUE_NUMBER,
    JS_VALUE_STRING,
    JS_VALUE_ARRAY,
    JS_VALUE_OBJECT,
} JsValueKind;

typedef struct JsEntry JsEntry;

typedef struct {
    JsValueKind kind;
    union {
        bool boolean;
        double number;
        Slice string;
        LIST_OF(JsEntry) entries; /* in the order JavaScript enumerates; arrays have no keys */
    };
} JsValue;

struct JsEntry {
    Slice key;
    JsValue value;
};

/* Covers literals, arrays, objects, operators and indexing into them. False for all else. */
bool js_evaluate(Arena *arena, const JsTree *tree, const JsNode *node, JsValue *value);

bool js_value_is_truthy(JsValue value);

/* `String(value)` */
Slice js_value_to_string(Arena *arena, JsValue value);

/* `JSON.stringify(value, null, indent)` of a value other than undefined. */
void js_value_add_json(Buffer *buffer, JsValue value, unsigned indent);

#endif
