/* Parses current ECMAScript, TypeScript and JSX. */
#ifndef PARSER_JS_PARSER_H
#define PARSER_JS_PARSER_H

#include "parser/js/tree.h"
#include "support/buffer.h"

typedef enum {
    JS_GOAL_EXPRESSION, /* the root is the expression, which may be a sequence */
    JS_GOAL_PARAMETERS, /* what goes between an arrow's parentheses; the root is JS_PARAMETERS */
    JS_GOAL_STATEMENTS, /* the body of a function; the root is JS_PROGRAM */
    JS_GOAL_FILE,       /* a module or a classic script; the root is JS_PROGRAM */
} JsGoal;

enum {
    JS_SYNTAX_TYPESCRIPT = 1 << 0,
    JS_SYNTAX_JSX = 1 << 1,
    JS_SYNTAX_TYPE_TREES = 1 << 2, /* JS_TYPE nodes keep their children */
};

/* Parses the whole text as sloppy code, and stops at the first error. The tree is as deep as a
 * long `a + b + ...` or `else if` chain, so walk it with loops rather than recursion. */
JsTree *js_parse(Arena *arena, Slice text, JsGoal goal, unsigned syntax);

/* The tree of a copy of the text with blanks in place of its types, or `tree` if it has none.
 * `goal` and `syntax` are those that it was parsed with. */
JsTree *js_erase_types(Arena *arena, JsTree *tree, JsGoal goal, unsigned syntax);

/* The value of a JS_STRING or a JS_TEMPLATE_TEXT, or the name of a JS_IDENTIFIER. */
Slice js_string_value(Arena *arena, const JsTree *tree, const JsNode *node);

/* Adds the value of a piece of such a literal, which holds no quotes and only whole escapes. */
void js_add_unescaped(Buffer *value, Slice text);

/* Steps through the text token by token, for template syntax that embeds JavaScript. Returns the
 * offset of the first token at or after `from` that is outside all brackets, strings, template
 * literals, regular expressions and comments and that is spelled `token`; else NOT_FOUND.
 * `from` must be a place where an expression may start. */
uint32_t js_find_top_level(Slice text, uint32_t from, Slice token);

#endif
