/* Writes JSON. Commas come by themselves. A null key makes an item of a list. */
#ifndef SUPPORT_JSON_H
#define SUPPORT_JSON_H

#include "support/buffer.h"
#include "support/compilation.h"

typedef struct {
    Compilation *compilation;
    Buffer *text;
} JsonWriter;

void json_open_object(JsonWriter *json, const char *key);
/* An object that starts with `type`, `start` and `end`. Places count UTF-16 units. */
void json_open_node(JsonWriter *json, const char *key, const char *type, Span span);
void json_close_object(JsonWriter *json);

void json_open_list(JsonWriter *json, const char *key);
void json_close_list(JsonWriter *json);

void json_add_text(JsonWriter *json, const char *key, Slice text);
void json_add_integer(JsonWriter *json, const char *key, int64_t number);
void json_add_null(JsonWriter *json, const char *key);

/* Starts a member whose name is no literal. Give its value a null key. */
void json_add_key(JsonWriter *json, Slice key);

/* Adds nothing unless the flag is set. */
void json_add_flag(JsonWriter *json, const char *key, bool is_set);

#endif
