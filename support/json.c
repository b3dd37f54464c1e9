#include "support/json.h"

#include "support/js_string.h"

static void begin_value(JsonWriter *json, const char *key)
{
    Buffer *text = json->text;
    char last = (char)(text->length ? text->bytes[text->length - 1] : '[');
    if (last != '{' && last != '[' && last != ':')
        buffer_add_byte(text, ',');
    if (key) {
        js_string_add(text, slice_of(key));
        buffer_add_byte(text, ':');
    }
}

void json_add_key(JsonWriter *json, Slice key)
{
    json_add_text(json, NULL, key);
    buffer_add_byte(json->text, ':');
}

void json_open_object(JsonWriter *json, const char *key)
{
    begin_value(json, key);
    buffer_add_byte(json->text, '{');
}

void json_open_node(JsonWriter *json, const char *key, const char *type, Span span)
{
    json_open_object(json, key);
    json_add_text(json, "type", slice_of(type));
    json_add_integer(json, "start", compilation_position(json->compilation, span.start).offset);
    json_add_integer(json, "end", compilation_position(json->compilation, span.end).offset);
}

void json_close_object(JsonWriter *json)
{
    buffer_add_byte(json->text, '}');
}

void json_open_list(JsonWriter *json, const char *key)
{
    begin_value(json, key);
    buffer_add_byte(json->text, '[');
}

void json_close_list(JsonWriter *json)
{
    buffer_add_byte(json->text, ']');
}

void json_add_text(JsonWriter *json, const char *key, Slice text)
{
    begin_value(json, key);
    js_string_add(json->text, text);
}

void json_add_integer(JsonWriter *json, const char *key, int64_t number)
{
    begin_value(json, key);
    buffer_add_integer(json->text, number);
}

void json_add_null(JsonWriter *json, const char *key)
{
    begin_value(json, key);
    buffer_add_string(json->text, "null");
}

void json_add_flag(JsonWriter *json, const char *key, bool is_set)
{
    if (!is_set)
        return;
    begin_value(json, key);
    buffer_add_string(json->text, "true");
}
