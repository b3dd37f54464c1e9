/* Classes and their members. */
#include "parser/js/grammar.h"

static unsigned initializer_context(const JsParser *parser)
{
    return (parser->context & CONTEXT_AMBIENT) | CONTEXT_STRICT | CONTEXT_NEW_TARGET |
           CONTEXT_SUPER_PROPERTY | CONTEXT_NO_ARGUMENTS;
}

static bool looking_at_modifier(const JsParser *parser)
{
    switch (parser->token.kind) {
    case TOKEN_STATIC:
    case TOKEN_ACCESSOR:
        return true;
    case TOKEN_VISIBILITY:
    case TOKEN_READONLY:
    case TOKEN_ABSTRACT:
    case TOKEN_OVERRIDE:
    case TOKEN_DECLARE:
        return in_typescript(parser);
    default:
        return false;
    }
}

/* Returns JS_STATIC or zero. */
static unsigned parse_modifiers(JsParser *parser)
{
    unsigned flags = 0;
    while (looking_at_modifier(parser)) {
        bool is_static = looking_at(parser, TOKEN_STATIC);
        if ((is_static && flags) || !js_accept_modifier(parser, !is_static))
            break;
        flags |= is_static ? JS_STATIC : 0;
    }
    return flags;
}

static void finish_field(JsParser *parser, JsMark start, unsigned flags)
{
    if (in_typescript(parser) && !parser->token.after_newline)
        accept(parser, TOKEN_NOT);
    js_skip_return_type(parser);
    if (accept(parser, TOKEN_ASSIGN)) {
        unsigned outer_context = parser->context;
        parser->context = initializer_context(parser);
        js_parse_assignment(parser, 0);
        parser->context = outer_context;
    }
    js_end_statement(parser);
    finish(parser, start, JS_FIELD, 0)->flags = (uint16_t)flags;
}

static bool names_constructor(const JsParser *parser, JsToken key)
{
    Slice text = token_text(parser, key);
    if (key.kind == TOKEN_STRING)
        text = slice_range(text, 1, text.length - 1);
    return slice_is(text, "constructor");
}

/* ClassElement. Returns whether it defines the constructor. */
static bool parse_member(JsParser *parser, bool is_derived)
{
    js_parse_decorators(parser);
    JsMark start = mark(parser);
    if (looking_at(parser, TOKEN_STATIC) && js_peek(parser).kind == TOKEN_OPEN_BRACE) {
        js_advance(parser);
        js_parse_body(parser, initializer_context(parser));
        finish(parser, start, JS_STATIC_BLOCK, 0);
        return false;
    }
    unsigned flags = parse_modifiers(parser);
    if (in_typescript(parser) && js_skip_index_signature(parser)) {
        js_end_statement(parser);
        return false;
    }

    JsMethodPrefix prefix = js_parse_method_prefix(parser);
    bool is_special = prefix.flags || prefix.accessor;
    bool is_constructor = !flags && names_constructor(parser, parser->token);
    if (looking_at(parser, TOKEN_PRIVATE_NAME))
        js_parse_private_name(parser);
    else
        flags |= js_parse_key(parser);
    if (in_typescript(parser))
        accept(parser, TOKEN_QUESTION);

    bool is_method =
        is_special || looking_at(parser, TOKEN_OPEN_PAREN) || looking_at(parser, TOKEN_LESS);
    if (is_constructor && (is_special || !is_method))
        js_fail_at(parser, last_node(parser)->span, "the constructor must be a plain method");
    if (!is_method) {
        finish_field(parser, start, flags);
        return false;
    }
    js_parse_method(parser, prefix, is_constructor && is_derived ? CONTEXT_SUPER_CALL : 0, false);
    bool has_body = !(last_node(parser)->flags & JS_TYPE_ONLY);
    finish(parser, start, JS_PROPERTY, prefix.accessor)->flags = (uint16_t)(flags | JS_METHOD);
    return is_constructor && has_body;
}

/* The type arguments of the superclass, and `implements A, B`. */
static void skip_heritage_types(JsParser *parser)
{
    if (!looking_at_type_arguments(parser) && !looking_at(parser, TOKEN_IMPLEMENTS))
        return;
    JsTypeText text = js_begin_type_text(parser);
    if (looking_at_type_arguments(parser))
        js_parse_type_arguments(parser);
    if (accept(parser, TOKEN_IMPLEMENTS)) {
        do
            js_parse_type_reference(parser);
        while (accept(parser, TOKEN_COMMA));
    }
    js_drop_type_text(parser, text);
}

void js_parse_class(JsParser *parser, JsMark start, unsigned flags, bool needs_name)
{
    unsigned outer_context = parser->context;
    descend(parser);
    js_parse_decorators(parser);
    if (in_typescript(parser))
        accept(parser, TOKEN_ABSTRACT);
    parser->context |= CONTEXT_STRICT;
    expect(parser, TOKEN_CLASS);
    if (needs_name || (token_is_identifier(parser->token) && !looking_at(parser, TOKEN_IMPLEMENTS)))
        js_parse_identifier(parser, JS_ROLE_BINDING);
    js_skip_type_parameters(parser);
    bool is_derived = accept(parser, TOKEN_EXTENDS);
    if (is_derived)
        js_parse_chain(parser);
    if (in_typescript(parser))
        skip_heritage_types(parser);

    expect(parser, TOKEN_OPEN_BRACE);
    unsigned constructors = 0;
    while (before(parser, TOKEN_CLOSE_BRACE)) {
        if (!accept(parser, TOKEN_SEMICOLON) && parse_member(parser, is_derived) && constructors++)
            js_fail_at(parser, last_node(parser)->span, "a class has only one constructor");
    }
    parser->context = outer_context;
    expect(parser, TOKEN_CLOSE_BRACE);
    ascend(parser);
    finish(parser, start, JS_CLASS, 0)->flags = (uint16_t)flags;
}
