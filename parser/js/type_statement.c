/* The statements that only TypeScript has. */
#include "parser/js/grammar.h"

/* `type A<T> = B` and `interface A<T> extends B, C {}` */
static void parse_type_declaration(JsParser *parser)
{
    JsMark start = mark(parser);
    bool is_alias = looking_at(parser, TOKEN_TYPE);
    js_advance(parser);
    js_parse_word(parser, JS_ROLE_TYPE);
    js_skip_type_parameters(parser);
    JsTypeText text = js_begin_type_text(parser);
    if (is_alias) {
        expect(parser, TOKEN_ASSIGN);
        js_parse_type(parser);
    } else {
        if (accept(parser, TOKEN_EXTENDS)) {
            do
                js_parse_type_reference(parser);
            while (accept(parser, TOKEN_COMMA));
        }
        js_parse_object_type(parser);
    }
    js_keep_type_text(parser, text);
    if (is_alias)
        js_end_statement(parser);
    finish(parser, start, JS_TYPE_DECLARATION, 0)->flags = JS_TYPE_ONLY;
}

static void parse_enum(JsParser *parser)
{
    JsMark start = mark(parser);
    accept(parser, TOKEN_CONST);
    js_advance(parser);
    js_parse_identifier(parser, JS_ROLE_BINDING);
    expect(parser, TOKEN_OPEN_BRACE);
    while (before(parser, TOKEN_CLOSE_BRACE)) {
        JsMark member = mark(parser);
        unsigned flags = js_parse_key(parser);
        if (accept(parser, TOKEN_ASSIGN))
            js_parse_assignment(parser, 0);
        finish(parser, member, JS_FIELD, 0)->flags = (uint16_t)flags;
        if (!accept(parser, TOKEN_COMMA))
            break;
    }
    expect(parser, TOKEN_CLOSE_BRACE);
    finish(parser, start, JS_ENUM, 0);
}

/* `namespace A.B {}`, `module 'a' {}`, `module 'a'` and `global {}` */
static void parse_namespace(JsParser *parser)
{
    JsMark start = mark(parser);
    js_advance(parser);
    if (token_is_word(parser->token)) {
        js_parse_identifier(parser, JS_ROLE_BINDING);
        while (accept(parser, TOKEN_DOT)) {
            js_parse_word(parser, JS_ROLE_TYPE);
            parser->count--;
        }
    } else {
        accept(parser, TOKEN_STRING);
    }
    JsMark body = mark(parser);
    if (accept(parser, TOKEN_OPEN_BRACE)) {
        bool was_module = parser->tree->is_module;
        js_parse_statements(parser, PLACE_MODULE);
        parser->tree->is_module = was_module;
        expect(parser, TOKEN_CLOSE_BRACE);
        finish(parser, body, JS_BLOCK, 0);
    } else {
        js_end_statement(parser);
    }
    finish(parser, start, JS_NAMESPACE, 0);
}

static void parse_ambient(JsParser *parser)
{
    unsigned outer_context = parser->context;
    uint32_t offset = parser->token.start;
    parser->context |= CONTEXT_AMBIENT;
    js_advance(parser);
    js_parse_statement(parser, PLACE_BLOCK);
    parser->context = outer_context;
    last_node(parser)->flags |= JS_TYPE_ONLY;
    last_node(parser)->span.start = offset;
}

bool js_try_type_statement(JsParser *parser)
{
    JsTokenKind kind = parser->token.kind;
    bool is_global = looking_at_word(parser, "global");
    if (kind != TOKEN_TYPE && kind != TOKEN_INTERFACE && kind != TOKEN_ENUM &&
        kind != TOKEN_CONST && kind != TOKEN_MODULE && kind != TOKEN_DECLARE &&
        kind != TOKEN_ABSTRACT && !is_global)
        return false;

    JsToken next = js_peek(parser);
    bool name_follows = token_is_identifier(next) && !next.after_newline && next.kind != TOKEN_AS;
    if (kind == TOKEN_ENUM || (kind == TOKEN_CONST && next.kind == TOKEN_ENUM))
        parse_enum(parser);
    else if ((kind == TOKEN_TYPE || kind == TOKEN_INTERFACE) && name_follows)
        parse_type_declaration(parser);
    else if (is_global ? next.kind == TOKEN_OPEN_BRACE
                       : kind == TOKEN_MODULE &&
                             (name_follows || (next.kind == TOKEN_STRING && !next.after_newline)))
        parse_namespace(parser);
    else if (kind == TOKEN_ABSTRACT && next.kind == TOKEN_CLASS && !next.after_newline)
        js_parse_class(parser, mark(parser), JS_DECLARATION, true);
    else if (kind == TOKEN_DECLARE && token_is_word(next) && !next.after_newline &&
             next.kind != TOKEN_IN && next.kind != TOKEN_INSTANCEOF && next.kind != TOKEN_AS)
        parse_ambient(parser);
    else
        return false;
    return true;
}
