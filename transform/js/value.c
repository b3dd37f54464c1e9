#include "transform/js/value.h"

#include "support/js_string.h"
#include "support/unicode.h"
#include "transform/js/number.h"

#include <math.h>

bool js_value_is_truthy(JsValue value)
{
    switch (value.kind) {
    case JS_VALUE_BOOLEAN:
        return value.boolean;
    case JS_VALUE_NUMBER:
        return value.number != 0 && !isnan(value.number);
    case JS_VALUE_STRING:
        return value.string.length > 0;
    default:
        return !js_value_is_nullish(value);
    }
}

double js_value_to_number(Arena *arena, JsValue value)
{
    switch (value.kind) {
    case JS_VALUE_NULL:
        return 0;
    case JS_VALUE_BOOLEAN:
        return value.boolean;
    case JS_VALUE_NUMBER:
        return value.number;
    default:
        return js_number_from_string(arena, js_value_to_string(arena, value));
    }
}

/* The first code point goes alone, since it may complete a surrogate pair. */
static void add_string(Buffer *buffer, Slice text)
{
    if (text.length == 0)
        return;
    const char *at = text.bytes;
    unicode_add(buffer, unicode_next(&at, slice_end(text)));
    buffer_add(buffer, slice_between(at, slice_end(text)));
}

void js_value_add(Buffer *buffer, JsValue value)
{
    switch (value.kind) {
    case JS_VALUE_UNDEFINED:
        buffer_add_string(buffer, "undefined");
        break;
    case JS_VALUE_NULL:
        buffer_add_string(buffer, "null");
        break;
    case JS_VALUE_BOOLEAN:
        buffer_add(buffer, value.boolean ? SLICE("true") : SLICE("false"));
        break;
    case JS_VALUE_NUMBER:
        js_number_add(buffer, value.number);
        break;
    case JS_VALUE_STRING:
        add_string(buffer, value.string);
        break;
    case JS_VALUE_ARRAY:
        LIST_EACH (entry, &value.entries) {
            if (entry != value.entries.items)
                buffer_add_byte(buffer, ',');
            if (!js_value_is_nullish(entry->value))
                js_value_add(buffer, entry->value);
        }
        break;
    case JS_VALUE_OBJECT:
        buffer_add_string(buffer, "[object Object]");
        break;
    }
}

Slice js_value_to_string(Arena *arena, JsValue value)
{
    if (value.kind == JS_VALUE_STRING)
        return value.string;
    Buffer text = {.arena = arena};
    js_value_add(&text, value);
    return buffer_text(&text);
}

/* JSON */

static void add_json(Buffer *buffer, const JsValue *value, unsigned indent, unsigned margin);

static void start_line(Buffer *buffer, unsigned margin)
{
    buffer_add_byte(buffer, '\n');
    memset(buffer_reserve(buffer, margin), ' ', margin);
    buffer->length += margin;
}

static void add_json_entries(Buffer *buffer, const JsValue *value, unsigned indent, unsigned margin)
{
    bool has_keys = value->kind == JS_VALUE_OBJECT;
    bool is_empty = true;
    buffer_add_byte(buffer, has_keys ? '{' : '[');
    LIST_EACH (entry, &value->entries) {
        if (has_keys && entry->value.kind == JS_VALUE_UNDEFINED)
            continue;
        if (!is_empty)
            buffer_add_byte(buffer, ',');
        is_empty = false;
        if (indent)
            start_line(buffer, margin + indent);
        if (has_keys) {
            js_string_add(buffer, entry->key);
            buffer_add(buffer, indent ? SLICE(": ") : SLICE(":"));
        }
        add_json(buffer, &entry->value, indent, margin + indent);
    }
    if (indent && !is_empty)
        start_line(buffer, margin);
    buffer_add_byte(buffer, has_keys ? '}' : ']');
}

static void add_json(Buffer *buffer, const JsValue *value, unsigned indent, unsigned margin)
{
    if (!js_value_is_primitive(*value))
        add_json_entries(buffer, value, indent, margin);
    else if (value->kind == JS_VALUE_STRING)
        js_string_add(buffer, value->string);
    else if (value->kind == JS_VALUE_UNDEFINED ||
             (value->kind == JS_VALUE_NUMBER && !isfinite(value->number)))
        buffer_add_string(buffer, "null");
    else
        js_value_add(buffer, *value);
}

void js_value_add_json(Buffer *buffer, JsValue value, unsigned indent)
{
    add_json(buffer, &value, indent, 0);
}
