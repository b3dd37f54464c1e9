/* Parses Vue 3 templates. */
#ifndef PARSER_VUE3_PARSER_H
#define PARSER_VUE3_PARSER_H

#include "parser/vue3/ast.h"
#include "support/buffer.h"
#include "support/compilation.h"

/* Parses `range` of the source. After a fault it reports and recovers, so there is always a root.
 * Expressions are parsed when the options ask for `prefix_identifiers`. */
const Ast3Node *vue3_parse(Compilation *compilation, Span range);

typedef LIST_OF(Span) SpanList;

/* Parses a whole .vue file, whatever the options' parse mode. `contents` gets the range
 * between the tags of each top-level element. */
const Ast3Node *vue3_parse_component(Compilation *compilation, SpanList *contents,
                                     bool parses_expressions);

/* Vue's test for a lone name, which takes any character from U+00A0 up for a letter. */
bool vue3_is_simple_identifier(Slice text);

/* Whether an expression has no text to parse. */
bool vue3_is_blank(Slice text);

/* The JS_SYNTAX flags for the template's expressions. */
unsigned vue3_expression_syntax(const Options *options);

/* Writes the tree as JSON. */
void vue3_ast_add_json(Compilation *compilation, Buffer *json, const Ast3Node *root);

#endif
