/* The values of constant expressions, and JavaScript's conversions between them. */
#ifndef TRANSFORM_JS_VALUE_H
#define TRANSFORM_JS_VALUE_H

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

static inline JsValue js_boolean_value(bool boolean)
{
    return (JsValue){.kind = JS_VALUE_BOOLEAN, .boolean = boolean};
}

static inline JsValue js_number_value(double number)
{
    return (JsValue){.kind = JS_VALUE_NUMBER, .number = number};
}

static inline JsValue js_text_value(Slice string)
{
    return (JsValue){.kind = JS_VALUE_STRING, .string = string};
}

static inline bool js_value_is_nullish(JsValue value)
{
    return value.kind == JS_VALUE_UNDEFINED || value.kind == JS_VALUE_NULL;
}

static inline bool js_value_is_primitive(JsValue value)
{
    return value.kind != JS_VALUE_ARRAY && value.kind != JS_VALUE_OBJECT;
}

/* Whether `+` and `<` take the value as text. */
static inline bool js_value_converts_to_text(JsValue value)
{
    return value.kind == JS_VALUE_STRING || !js_value_is_primitive(value);
}

bool js_value_is_truthy(JsValue value);

/* `Number(value)` */
double js_value_to_number(Arena *arena, JsValue value);

/* `String(value)` */
void js_value_add(Buffer *buffer, JsValue value);
Slice js_value_to_string(Arena *arena, JsValue value);

/* `JSON.stringify(value, null, indent)` of a value other than undefined. */
void js_value_add_json(Buffer *buffer, JsValue value, unsigned indent);

#endif
