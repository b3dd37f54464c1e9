/* TypeScript's types. They keep only the structure that tells which keys an object type has. */
#include "parser/js/grammar.h"
#include "parser/js/literals.h"

typedef enum { TYPE_ANY, TYPE_NOT_CONDITIONAL /* after `extends` */ } TypePlace;

static void parse_type(JsParser *parser, TypePlace place);

JsTypeText js_begin_type_text(const JsParser *parser)
{
    return (JsTypeText){mark(parser), parser->tree->type_spans.count, parser->tree->has_bindings};
}

static void end_type_text(JsParser *parser, JsTypeText text)
{
    JsTree *tree = parser->tree;
    tree->has_bindings = text.had_bindings;
    tree->type_spans.count = text.span_count;
    if (!has_failed(parser))
        LIST_PUSH(parser->arena, &tree->type_spans,
                  (Span){text.start.offset, parser->previous_end});
}

void js_drop_type_text(JsParser *parser, JsTypeText text)
{
    parser->count = text.start.node;
    end_type_text(parser, text);
}

void js_keep_type_text(JsParser *parser, JsTypeText text)
{
    if (!(parser->syntax & JS_SYNTAX_TYPE_TREES))
        parser->count = text.start.node;
    end_type_text(parser, text);
    finish(parser, text.start, JS_TYPE, JS_TYPE_LIST);
}

/* Replaces all that was parsed since `start` by one leaf. */
static void finish_opaque(JsParser *parser, JsMark start)
{
    parser->count = start.node;
    finish(parser, start, JS_TYPE, JS_TYPE_OTHER);
}

/* Lists in angle brackets */

void js_parse_type_arguments(JsParser *parser)
{
    uint32_t offset = parser->token.start;
    if (!has_failed(parser))
        parser->token.end = offset + 1; /* it may have been read as `<<` */
    js_advance(parser);
    do
        js_parse_type(parser);
    while (accept(parser, TOKEN_COMMA) && !looking_at(parser, TOKEN_GREATER));
    expect(parser, TOKEN_GREATER);
    if (has_failed(parser))
        js_rule_out_guess(parser, GUESS_TYPE, offset);
}

/* <const in out T extends U = V, ...> */
void js_skip_type_parameters(JsParser *parser)
{
    if (!looking_at(parser, TOKEN_LESS) || !in_typescript(parser))
        return;
    JsTypeText text = js_begin_type_text(parser);
    js_advance(parser);
    do {
        while (looking_at(parser, TOKEN_CONST) || looking_at(parser, TOKEN_IN) ||
               (looking_at_word(parser, "out") && token_is_identifier(js_peek(parser))))
            js_advance(parser);
        js_parse_word(parser, JS_ROLE_TYPE);
        if (accept(parser, TOKEN_EXTENDS))
            js_parse_type(parser);
        if (accept(parser, TOKEN_ASSIGN))
            js_parse_type(parser);
    } while (accept(parser, TOKEN_COMMA) && !looking_at(parser, TOKEN_GREATER));
    expect(parser, TOKEN_GREATER);
    js_drop_type_text(parser, text);
}

/* Annotations */

/* A type, `a is T`, `asserts a` or `asserts a is T`. */
static void parse_return_type(JsParser *parser, TypePlace place)
{
    JsMark start = mark(parser);
    if (looking_at_word(parser, "asserts")) {
        JsToken next = js_peek(parser);
        if ((token_is_identifier(next) || next.kind == TOKEN_THIS) && !next.after_newline)
            js_advance(parser);
    }
    parse_type(parser, place);
    if (looking_at_word(parser, "is") && !parser->token.after_newline) {
        js_advance(parser);
        parse_type(parser, place);
        finish_opaque(parser, start);
    }
}

void js_skip_return_type(JsParser *parser)
{
    if (!looking_at(parser, TOKEN_COLON) || !in_typescript(parser))
        return;
    JsTypeText text = js_begin_type_text(parser);
    js_advance(parser);
    parse_return_type(parser, TYPE_ANY);
    js_drop_type_text(parser, text);
}

void js_parse_annotation(JsParser *parser, JsMark start)
{
    JsTypeText text = js_begin_type_text(parser);
    bool is_marked = accept(parser, TOKEN_QUESTION) ||
                     (!parser->token.after_newline && accept(parser, TOKEN_NOT));
    if (accept(parser, TOKEN_COLON)) {
        js_parse_type(parser);
        js_keep_type_text(parser, text);
    } else if (is_marked) {
        js_drop_type_text(parser, text);
    } else {
        return;
    }
    finish(parser, start, JS_TYPE_WRAPPER, JS_WRAPPER_ANNOTATION);
}

/* Operands */

/* `.b.c<T>` */
static void parse_qualifiers(JsParser *parser)
{
    while (accept(parser, TOKEN_DOT)) {
        if (!accept(parser, TOKEN_PRIVATE_NAME))
            js_parse_word(parser, JS_ROLE_TYPE);
    }
    if (looking_at_type_arguments(parser) && !parser->token.after_newline)
        js_parse_type_arguments(parser);
}

void js_parse_type_reference(JsParser *parser)
{
    JsMark start = mark(parser);
    js_parse_word(parser, JS_ROLE_TYPE);
    parse_qualifiers(parser);
    finish(parser, start, JS_TYPE, JS_TYPE_REFERENCE);
}

/* [a: A, b?: B, C?, ...D[]] */
static void parse_tuple(JsParser *parser)
{
    js_advance(parser);
    while (before(parser, TOKEN_CLOSE_BRACKET)) {
        accept(parser, TOKEN_ELLIPSIS);
        JsTokenKind next = token_is_word(parser->token) ? js_peek(parser).kind : TOKEN_END;
        if (next == TOKEN_COLON || next == TOKEN_QUESTION)
            js_advance(parser);
        else
            js_parse_type(parser);
        accept(parser, TOKEN_QUESTION);
        if (accept(parser, TOKEN_COLON))
            js_parse_type(parser);
        if (!accept(parser, TOKEN_COMMA))
            break;
    }
    expect(parser, TOKEN_CLOSE_BRACKET);
}

static void parse_opaque_operand(JsParser *parser)
{
    switch (parser->token.kind) {
    case TOKEN_OPEN_BRACKET:
        parse_tuple(parser);
        break;
    case TOKEN_BACKTICK:
        while (js_scan_template_text(parser, true)) {
            js_parse_type(parser);
            if (!looking_at(parser, TOKEN_CLOSE_BRACE))
                js_fail_expecting(parser, TOKEN_CLOSE_BRACE);
        }
        break;
    case TOKEN_IMPORT:
        js_advance(parser);
        js_parse_arguments(parser);
        parse_qualifiers(parser);
        break;
    case TOKEN_MINUS:
        js_advance(parser);
        if (!accept(parser, TOKEN_NUMBER) && !accept(parser, TOKEN_BIGINT))
            js_fail(parser, "expected a number");
        break;
    case TOKEN_NUMBER:
    case TOKEN_BIGINT:
    case TOKEN_BOOLEAN:
    case TOKEN_NULL:
    case TOKEN_VOID:
    case TOKEN_THIS:
    case TOKEN_CONST:
        js_advance(parser);
        break;
    default:
        js_fail(parser, "expected a type");
    }
}

static void parse_operand(JsParser *parser)
{
    JsMark start = mark(parser);
    if (token_is_identifier(parser->token)) {
        js_parse_type_reference(parser);
    } else if (looking_at(parser, TOKEN_STRING)) {
        js_parse_string(parser);
        finish(parser, start, JS_TYPE, JS_TYPE_STRING);
    } else if (looking_at(parser, TOKEN_OPEN_BRACE)) {
        js_parse_object_type(parser);
    } else if (accept(parser, TOKEN_OPEN_PAREN)) {
        js_parse_type(parser);
        expect(parser, TOKEN_CLOSE_PAREN);
    } else if (accept(parser, TOKEN_TYPEOF) && !looking_at(parser, TOKEN_IMPORT)) {
        js_parse_word(parser, JS_ROLE_TYPE);
        parse_qualifiers(parser);
        finish(parser, start, JS_TYPE, JS_TYPE_QUERY);
    } else {
        parse_opaque_operand(parser);
        finish_opaque(parser, start);
    }
}

/* Operators */

/* In `infer A extends B ? C : D` the `extends` belongs to a conditional type, if one may be. */
static bool attempt_infer_constraint(JsParser *parser, unsigned place)
{
    js_advance(parser);
    parse_type(parser, TYPE_NOT_CONDITIONAL);
    return place == TYPE_NOT_CONDITIONAL || !looking_at(parser, TOKEN_QUESTION);
}

static bool looking_at_type_operator(JsParser *parser)
{
    if (!looking_at(parser, TOKEN_READONLY) && !looking_at_word(parser, "keyof") &&
        !looking_at_word(parser, "infer") && !looking_at_word(parser, "unique"))
        return false;
    JsTokenKind next = js_peek(parser).kind;
    return next >= TOKEN_NUMBER || (next >= TOKEN_OPEN_PAREN && next <= TOKEN_BACKTICK);
}

static void parse_prefixed(JsParser *parser, TypePlace place)
{
    JsMark start = mark(parser);
    if (looking_at_type_operator(parser)) {
        bool is_keyof = looking_at_word(parser, "keyof");
        bool is_infer = looking_at_word(parser, "infer");
        js_advance(parser);
        descend(parser);
        parse_prefixed(parser, place);
        if (is_infer && looking_at(parser, TOKEN_EXTENDS))
            js_guess(parser, GUESS_TYPE, attempt_infer_constraint, place);
        ascend(parser);
        if (is_keyof)
            finish(parser, start, JS_TYPE, JS_TYPE_KEYOF);
        else
            finish_opaque(parser, start);
        return;
    }
    parse_operand(parser);
    while (!parser->token.after_newline && accept(parser, TOKEN_OPEN_BRACKET)) {
        if (accept(parser, TOKEN_CLOSE_BRACKET)) {
            finish_opaque(parser, start);
            continue;
        }
        js_parse_type(parser);
        expect(parser, TOKEN_CLOSE_BRACKET);
        finish(parser, start, JS_TYPE, JS_TYPE_INDEXED);
    }
}

static void parse_intersection(JsParser *parser, TypePlace place)
{
    accept(parser, TOKEN_AMPERSAND);
    JsMark start = mark(parser);
    parse_prefixed(parser, place);
    if (!looking_at(parser, TOKEN_AMPERSAND))
        return;
    while (accept(parser, TOKEN_AMPERSAND))
        parse_prefixed(parser, place);
    finish(parser, start, JS_TYPE, JS_TYPE_INTERSECTION);
}

static void parse_union(JsParser *parser, TypePlace place)
{
    accept(parser, TOKEN_BAR);
    JsMark start = mark(parser);
    parse_intersection(parser, place);
    if (!looking_at(parser, TOKEN_BAR))
        return;
    while (accept(parser, TOKEN_BAR))
        parse_intersection(parser, place);
    finish(parser, start, JS_TYPE, JS_TYPE_UNION);
}

/* Function types and conditional types */

static bool attempt_function_head(JsParser *parser, unsigned unused)
{
    (void)unused;
    js_skip_type_parameters(parser);
    js_skip_signature_parameters(parser);
    return accept(parser, TOKEN_ARROW);
}

/* Consumes up to and including the `=>`. */
static bool accept_function_head(JsParser *parser)
{
    if (looking_at(parser, TOKEN_OPEN_PAREN))
        return js_guess(parser, GUESS_TYPE, attempt_function_head, 0);
    if (looking_at(parser, TOKEN_ABSTRACT) && js_peek(parser).kind == TOKEN_NEW)
        js_advance(parser);
    if (!accept(parser, TOKEN_NEW) && !looking_at(parser, TOKEN_LESS))
        return false;
    if (!attempt_function_head(parser, 0))
        js_fail_expecting(parser, TOKEN_ARROW);
    return true;
}

static void parse_type(JsParser *parser, TypePlace place)
{
    JsMark start = mark(parser);
    bool is_opaque = false;
    descend(parser);
    for (;;) {
        if (accept_function_head(parser)) {
            parse_return_type(parser, place);
            is_opaque = true;
            break;
        }
        parse_union(parser, place);
        if (place == TYPE_NOT_CONDITIONAL || parser->token.after_newline ||
            !accept(parser, TOKEN_EXTENDS))
            break;
        parse_type(parser, TYPE_NOT_CONDITIONAL);
        expect(parser, TOKEN_QUESTION);
        parse_type(parser, TYPE_ANY);
        expect(parser, TOKEN_COLON);
        is_opaque = true;
    }
    ascend(parser);
    if (is_opaque)
        finish_opaque(parser, start);
}

void js_parse_type(JsParser *parser)
{
    parse_type(parser, TYPE_ANY);
}
