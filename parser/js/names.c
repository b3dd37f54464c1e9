/* Identifiers and keys, and the places where words are reserved. */
#include "parser/js/grammar.h"

/* Null if the word may name a variable here, at least in sloppy code. */
static const char *why_reserved(const JsParser *parser, JsTokenKind kind)
{
    if (kind < TOKEN_NAME)
        return "expected a name";
    if (kind >= TOKEN_FIRST_RESERVED)
        return "this is a reserved word, so it cannot be a name";
    if (kind == TOKEN_AWAIT && parser->context & CONTEXT_ASYNC)
        return "`await` cannot be a name inside an async function";
    if (kind == TOKEN_YIELD && parser->context & CONTEXT_GENERATOR)
        return "`yield` cannot be a name inside a generator";
    if (kind == TOKEN_ARGUMENTS && parser->context & CONTEXT_NO_ARGUMENTS)
        return "a class initialiser has no `arguments`";
    return NULL;
}

/* A prefix may cure a reference, so that must not hide a fault that nothing cures. */
static void note_reserved(JsParser *parser, JsError error, JsRole role)
{
    JsError *first =
        role == JS_ROLE_REFERENCE ? &parser->reserved_reference : &parser->tree->strict_error;
    if (!first->message)
        *first = error;
}

static void check_name(JsParser *parser, JsTokenKind kind, Span span, JsRole role)
{
    if (kind == TOKEN_ESCAPED_NAME) {
        JsNode escaped = {.kind = JS_IDENTIFIER, .span = span};
        Slice name = js_string_value(parser->arena, parser->tree, &escaped);
        kind = js_word_kind(name.bytes, name.length);
    }
    const char *reason = why_reserved(parser, kind);
    if (reason) {
        js_fail_at(parser, span, reason);
    } else if (kind < TOKEN_FIRST_RESTRICTED || parser->context & CONTEXT_AMBIENT) {
        return;
    } else if (kind == TOKEN_AWAIT) {
        note_reserved(parser, (JsError){"`await` cannot be a name in a module", span}, role);
    } else if (kind != TOKEN_ARGUMENTS && kind != TOKEN_EVAL) {
        const char *message = "strict code reserves this word, so it cannot be a name";
        if (parser->context & CONTEXT_STRICT)
            js_fail_at(parser, span, message);
        note_reserved(parser, (JsError){message, span}, role);
    } else if (role == JS_ROLE_BINDING) {
        js_fail_if_strict(parser, span, "strict code cannot declare `eval` or `arguments`");
    }
}

void js_parse_restricted_identifier(JsParser *parser, JsRole role)
{
    check_name(parser, parser->token.kind, token_span(parser), role);
    js_parse_word(parser, role);
}

void js_make_shorthand(JsParser *parser, JsToken token, JsRole role)
{
    JsNode *node = last_node(parser);
    if (!token_is_word(token))
        js_fail_expecting(parser, TOKEN_COLON);
    else if (token.kind >= TOKEN_FIRST_RESTRICTED)
        check_name(parser, token.kind, node->span, role);
    node->detail = (uint8_t)role;
    node->flags |= JS_SHORTHAND;
    parser->tree->has_bindings |= role == JS_ROLE_BINDING;
}

void js_parse_private_name(JsParser *parser)
{
    parser->needs_late_checks = true;
    take_leaf(parser, JS_PRIVATE_NAME, 0);
}

/* PropertyName */
unsigned js_parse_key(JsParser *parser)
{
    switch (parser->token.kind) {
    case TOKEN_OPEN_BRACKET:
        js_advance(parser);
        js_parse_assignment(parser, 0);
        expect(parser, TOKEN_CLOSE_BRACKET);
        return JS_COMPUTED;
    case TOKEN_STRING:
    case TOKEN_NUMBER:
    case TOKEN_BIGINT:
        js_parse_primary(parser);
        return 0;
    default:
        js_parse_word(parser, JS_ROLE_KEY);
        return 0;
    }
}

bool js_accept_modifier(JsParser *parser, bool needs_same_line)
{
    bool is_accessor = looking_at(parser, TOKEN_GET) || looking_at(parser, TOKEN_SET);
    JsToken next = js_peek(parser);
    bool key_follows = next.kind >= TOKEN_NUMBER || next.kind == TOKEN_OPEN_BRACKET ||
                       (next.kind == TOKEN_STAR && !is_accessor);
    if (!key_follows || (needs_same_line && next.after_newline))
        return false;
    js_advance(parser);
    return true;
}
