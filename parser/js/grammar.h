/* The productions that the parser's files call in each other. Each consumes its text and, unless
 * it says otherwise, adds one subtree. */
#ifndef PARSER_JS_GRAMMAR_H
#define PARSER_JS_GRAMMAR_H

#include "parser/js/state.h"

/* expression.c. These restrictions hold until the next bracket. */

enum {
    EXPRESSION_NO_IN = 1 << 0,        /* in the head of a `for` */
    EXPRESSION_BEFORE_COLON = 1 << 1, /* so `(a): b => c` may not be one arrow function */
};

void js_parse_expression(JsParser *parser, unsigned restrictions);
void js_parse_assignment(JsParser *parser, unsigned restrictions);
bool js_starts_expression(JsToken token);

/* chain.c */

/* LeftHandSideExpression: an operand, and the members and calls that follow it. */
void js_parse_chain(JsParser *parser);
void js_parse_new(JsParser *parser);
void js_parse_decorators(JsParser *parser); /* a subtree for each */
void js_parse_arguments(JsParser *parser);  /* a subtree for each */
void js_parse_spreadable(JsParser *parser); /* `...a` or `a` */

/* primary.c */

void js_parse_primary(JsParser *parser);
void js_parse_template(JsParser *parser, bool is_tagged);
void js_parse_string(JsParser *parser);

/* names.c */

void js_parse_restricted_identifier(JsParser *parser, JsRole role);

/* A reference, a binding or a label. */
static inline void js_parse_identifier(JsParser *parser, JsRole role)
{
    if (role == JS_ROLE_BINDING)
        parser->tree->has_bindings = true;
    if (token_is_word(parser->token) && parser->token.kind < TOKEN_FIRST_RESTRICTED)
        take_leaf(parser, JS_IDENTIFIER, role);
    else
        js_parse_restricted_identifier(parser, role);
}

/* Any word, reserved or not. */
static inline void js_parse_word(JsParser *parser, JsRole role)
{
    if (!token_is_word(parser->token))
        js_fail_expecting(parser, TOKEN_NAME);
    uint16_t flags = looking_at(parser, TOKEN_ESCAPED_NAME) ? JS_ESCAPED : 0;
    take_leaf(parser, JS_IDENTIFIER, role)->flags = flags;
}

void js_parse_private_name(JsParser *parser);

/* Returns JS_COMPUTED or zero. */
unsigned js_parse_key(JsParser *parser);

/* Turns the key just parsed from `token` into the variable of a shorthand property. */
void js_make_shorthand(JsParser *parser, JsToken token, JsRole role);

/* Consumes the token, a word such as `get` or `static`, unless it is itself the key. */
bool js_accept_modifier(JsParser *parser, bool needs_same_line);

/* pattern.c */

void js_parse_binding(JsParser *parser);

/* A binding, or a rest, with any annotation and default value. */
void js_parse_parameter_binding(JsParser *parser);

/* Checks that the last expression can be written to, and relabels it as a pattern if allowed. */
void js_make_target(JsParser *parser, bool allows_patterns);

/* function.c */

typedef struct {
    uint16_t flags; /* JS_ASYNC, JS_GENERATOR */
    JsAccessor accessor;
} JsMethodPrefix;

/* At `async`. */
bool js_starts_async_function(JsParser *parser);

/* `flags` may hold JS_DECLARATION. Starts at `async` or `function`. */
void js_parse_function(JsParser *parser, unsigned flags, bool needs_name);
JsMethodPrefix js_parse_method_prefix(JsParser *parser);

/* The JS_FUNCTION that follows a method's key. `context` adds to what its body may do. */
void js_parse_method(JsParser *parser, JsMethodPrefix prefix, unsigned context, bool needs_body);
void js_parse_parameters(JsParser *parser);
void js_parse_parameter_list(JsParser *parser); /* a subtree for each */

/* At `(`, `<` or `async`: parses an arrow function if one starts here. */
bool js_try_arrow(JsParser *parser, unsigned restrictions);

/* At `=>`, after a lone identifier. */
void js_finish_simple_arrow(JsParser *parser, JsMark start, unsigned flags, unsigned restrictions);

/* A block with its own labels and directives, under `context`. */
void js_parse_body(JsParser *parser, unsigned context);

/* class.c. The class takes the decorators that were parsed since `start`. */

void js_parse_class(JsParser *parser, JsMark start, unsigned flags, bool needs_name);

/* statement.c, loop.c */

typedef enum { PLACE_MODULE, PLACE_BLOCK, PLACE_BODY /* of an `if` or a loop */ } JsPlace;

void js_parse_statement(JsParser *parser, JsPlace place);
void js_parse_statements(JsParser *parser, JsPlace place); /* a subtree for each */
void js_parse_directives(JsParser *parser);                /* a subtree for each */
void js_parse_condition(JsParser *parser);
void js_end_statement(JsParser *parser);
bool js_starts_variables(JsParser *parser);
void js_parse_variables(JsParser *parser, unsigned restrictions);
void js_parse_loop(JsParser *parser);
void js_parse_jump(JsParser *parser);
void js_parse_labeled(JsParser *parser, JsPlace place);

/* module.c */

void js_parse_import(JsParser *parser);
void js_parse_export(JsParser *parser, JsMark start);

/* jsx.c */

void js_parse_jsx(JsParser *parser);

/* types.c */

/* A stretch of text that only TypeScript has. */
typedef struct {
    JsMark start;
    uint32_t span_count;
    bool had_bindings;
} JsTypeText;

JsTypeText js_begin_type_text(const JsParser *parser);
void js_keep_type_text(JsParser *parser, JsTypeText text); /* adds a JS_TYPE_LIST */
void js_drop_type_text(JsParser *parser, JsTypeText text); /* adds nothing */

/* These go between those calls. */
void js_parse_type(JsParser *parser);
void js_parse_type_arguments(JsParser *parser); /* a subtree for each */
void js_parse_type_reference(JsParser *parser);

/* These do nothing outside TypeScript or if their syntax is absent, and add no nodes. */
void js_skip_type_parameters(JsParser *parser);
void js_skip_return_type(JsParser *parser);

/* Wraps the pattern parsed since `start` if `?`, `!` or `: T` follows. */
void js_parse_annotation(JsParser *parser, JsMark start);

static inline bool looking_at_type_arguments(const JsParser *parser)
{
    return looking_at(parser, TOKEN_LESS) ||
           (looking_at(parser, TOKEN_BINARY) && parser->token.operation == JS_OPERATOR_SHIFT_LEFT);
}

/* type_members.c */

void js_parse_object_type(JsParser *parser);
bool js_skip_index_signature(JsParser *parser);
void js_skip_signature_parameters(JsParser *parser);

/* type_statement.c */

/* Parses a statement that only TypeScript has, if one starts here. */
bool js_try_type_statement(JsParser *parser);

/* late_checks.c: errors that show only once the tree is complete. */

void js_run_late_checks(JsParser *parser);

#endif
