#include "support/tree_json.h"

#include "support/js_string.h"

static void begin_value(TreeJson *json, const char *key)
{
    Buffer *text = json->text;
    if (text->length && text->bytes[text->length - 1] != '{' &&
        text->bytes[text->length - 1] != '[')
        buffer_add_byte(text, ',');
    if (key) {
        js_string_add(text, slice_of(key));
        buffer_add_byte(text, ':');
    }
}

void json_open_object(TreeJson *json, const char *key)
{
    begin_value(json, key);
    buffer_add_byte(json->text, '{');
}

void json_open_node(TreeJson *json, const char *key, const char *type, Span span)
{
    json_open_object(json, key);
    json_add_text(json, "type", slice_of(type));
    json_add_integer(json, "start", compilation_position(json->compilation, span.start).offset);
    json_add_integer(json, "end", compilation_position(json->compilation, span.end).offset);
}

void json_close_object(TreeJson *json)
{
    buffer_add_byte(json->text, '}');
}

void json_open_list(TreeJson *json, const char *key)
{
    begin_value(json, key);
    buffer_add_byte(json->text, '[');
}

void json_close_list(TreeJson *json)
{
    buffer_add_byte(json->text, ']');
}

void json_add_text(TreeJson *json, const char *key, Slice text)
{
    begin_value(json, key);
    js_string_add(json->text, text);
}

void json_add_integer(TreeJson *json, const char *key, int64_t number)
{
    begin_value(json, key);
    buffer_add_integer(json->text, number);
}

void json_add_flag(TreeJson *json, const char *key, bool is_set)
{
    if (!is_set)
        return;
    begin_value(json, key);
    buffer_add_string(json->text, "true");
}
