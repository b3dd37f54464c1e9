/* TypeScript's object types: the bodies of interfaces, type literals and mapped types. */
#include "parser/js/grammar.h"

/* These declare nothing, so any name will do. */
void js_skip_signature_parameters(JsParser *parser)
{
    uint32_t count = parser->count;
    unsigned outer_context = parser->context;
    parser->context = CONTEXT_AMBIENT;
    js_parse_parameters(parser);
    parser->context = outer_context;
    parser->count = count;
}

/* Consumes `[name` if the token after that is `follower`. */
static bool attempt_bracketed_name(JsParser *parser, unsigned follower)
{
    js_advance(parser);
    if (!token_is_identifier(parser->token))
        return false;
    js_advance(parser);
    return accept(parser, follower);
}

static bool accept_bracketed_name(JsParser *parser, JsTokenKind follower)
{
    /* The two followers are separate guesses at one place. */
    JsGuess guess = follower == TOKEN_IN ? GUESS_ARROW : GUESS_TYPE;
    return looking_at(parser, TOKEN_OPEN_BRACKET) &&
           js_guess(parser, guess, attempt_bracketed_name, follower);
}

/* [key: K]: V */
bool js_skip_index_signature(JsParser *parser)
{
    JsTypeText text = js_begin_type_text(parser);
    if (!accept_bracketed_name(parser, TOKEN_COLON))
        return false;
    js_parse_type(parser);
    expect(parser, TOKEN_CLOSE_BRACKET);
    js_skip_return_type(parser);
    js_drop_type_text(parser, text);
    return true;
}

static void accept_sign(JsParser *parser)
{
    if (!accept(parser, TOKEN_PLUS))
        accept(parser, TOKEN_MINUS);
}

/* What follows the `in` of `[K in Keys as Name]-?: V`. Keeps the keys, unless `as` renames them. */
static void finish_mapping(JsParser *parser)
{
    uint32_t count = parser->count;
    js_parse_type(parser);
    if (accept(parser, TOKEN_AS)) {
        js_parse_type(parser);
        parser->count = count;
    }
    expect(parser, TOKEN_CLOSE_BRACKET);
    accept_sign(parser);
    accept(parser, TOKEN_QUESTION);
    js_skip_return_type(parser);
}

static bool skip_signature(JsParser *parser)
{
    if (!looking_at(parser, TOKEN_OPEN_PAREN) && !looking_at(parser, TOKEN_LESS))
        return false;
    js_skip_type_parameters(parser);
    js_skip_signature_parameters(parser);
    js_skip_return_type(parser);
    return true;
}

/* A property, a method or an accessor. */
static void parse_named_member(JsParser *parser)
{
    if (looking_at(parser, TOKEN_GET) || looking_at(parser, TOKEN_SET))
        js_accept_modifier(parser, true);
    JsMark start = mark(parser);
    bool is_constructor = looking_at(parser, TOKEN_NEW);
    bool is_computed = js_parse_key(parser);
    is_constructor &= !accept(parser, TOKEN_QUESTION);
    bool is_method = skip_signature(parser);
    if (!is_method && accept(parser, TOKEN_COLON))
        js_parse_type(parser);
    if (is_computed || (is_constructor && is_method))
        parser->count = start.node;
    else
        finish(parser, start, JS_TYPE, JS_TYPE_MEMBER);
}

void js_parse_object_type(JsParser *parser)
{
    JsMark start = mark(parser);
    JsTypeKind kind = JS_TYPE_OBJECT;
    expect(parser, TOKEN_OPEN_BRACE);
    while (before(parser, TOKEN_CLOSE_BRACE) && kind == JS_TYPE_OBJECT) {
        accept_sign(parser);
        if (looking_at(parser, TOKEN_READONLY))
            js_accept_modifier(parser, true);
        if (parser->count == start.node && accept_bracketed_name(parser, TOKEN_IN)) {
            kind = JS_TYPE_MAPPED;
            finish_mapping(parser);
        } else if (!js_skip_index_signature(parser) && !skip_signature(parser)) {
            parse_named_member(parser);
        }
        if (!accept(parser, TOKEN_COMMA))
            js_end_statement(parser);
    }
    expect(parser, TOKEN_CLOSE_BRACE);
    finish(parser, start, JS_TYPE, kind);
}
