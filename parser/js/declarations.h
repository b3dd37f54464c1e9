/* Matches each name with the declaration that it means. One sweep both finds the variables that
 * are declared twice, which is a syntax error, and tells local references from free ones. */
#ifndef PARSER_JS_DECLARATIONS_H
#define PARSER_JS_DECLARATIONS_H

#include "parser/js/tree.h"

/* Sets JS_LOCAL and may set `strict_error`. `bindings` is null, or a zeroed array that gains the
 * index plus one of each local reference's binding. Returns the first conflict, if any. */
JsError js_match_declarations(Arena *arena, JsTree *tree, uint32_t *bindings);

#endif
