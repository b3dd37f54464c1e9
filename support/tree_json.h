/* Writes a stage's tree as JSON, for tools and for debugging. Commas come by themselves. A null
 * key makes an item of a list. */
#ifndef SUPPORT_TREE_JSON_H
#define SUPPORT_TREE_JSON_H

#include "support/buffer.h"
#include "support/compilation.h"

typedef struct {
    Compilation *compilation;
    Buffer *text;
} TreeJson;

void json_open_object(TreeJson *json, const char *key);
/* An object that starts with `type`, `start` and `end`. Places count UTF-16 units. */
void json_open_node(TreeJson *json, const char *key, const char *type, Span span);
void json_close_object(TreeJson *json);

void json_open_list(TreeJson *json, const char *key);
void json_close_list(TreeJson *json);

void json_add_text(TreeJson *json, const char *key, Slice text);
void json_add_integer(TreeJson *json, const char *key, int64_t number);
/* Adds nothing unless the flag is set. */
void json_add_flag(TreeJson *json, const char *key, bool is_set);

#endif
