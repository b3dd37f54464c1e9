#include "parser/js/state.h"

void js_fail_at(JsParser *parser, Span span, const char *message)
{
    uint32_t length = (uint32_t)(parser->end - parser->source);
    if (!has_failed(parser)) {
        span.start = span.start < length ? span.start : length;
        span.end = span.end < length ? span.end : length;
        parser->tree->error = (JsError){message, span};
    }
    parser->token = (JsToken){.kind = TOKEN_END, .start = length, .end = length};
}

void js_fail(JsParser *parser, const char *message)
{
    js_fail_at(parser, token_span(parser), message);
}

static const char *expectation(JsTokenKind kind)
{
    switch (kind) {
    case TOKEN_CLOSE_PAREN:
        return "expected `)`";
    case TOKEN_CLOSE_BRACKET:
        return "expected `]`";
    case TOKEN_CLOSE_BRACE:
        return "expected `}`";
    case TOKEN_OPEN_PAREN:
        return "expected `(`";
    case TOKEN_OPEN_BRACE:
        return "expected `{`";
    case TOKEN_COMMA:
        return "expected `,` or a closing bracket";
    case TOKEN_SEMICOLON:
        return "expected `;`";
    case TOKEN_COLON:
        return "expected `:`";
    case TOKEN_ARROW:
        return "expected `=>`";
    case TOKEN_ASSIGN:
        return "expected `=`";
    case TOKEN_GREATER:
        return "expected `>`";
    case TOKEN_AS:
        return "expected `as`";
    case TOKEN_CLASS:
        return "expected `class`";
    case TOKEN_WHILE:
        return "expected `while`";
    case TOKEN_STRING:
        return "expected a string";
    case TOKEN_NAME:
        return "expected a name";
    default:
        return "this does not belong here";
    }
}

void js_fail_expecting(JsParser *parser, JsTokenKind kind)
{
    js_fail(parser, expectation(kind));
}

void js_fail_too_deep(JsParser *parser)
{
    if (!has_failed(parser))
        parser->tree->too_deep = true;
    js_fail(parser, "the code nests too deeply");
}

void js_fail_if_strict(JsParser *parser, Span span, const char *message)
{
    if (parser->context & CONTEXT_STRICT)
        js_fail_at(parser, span, message);
    else if (!parser->tree->strict_error.message)
        parser->tree->strict_error = (JsError){message, span};
}

void js_grow_nodes(JsParser *parser)
{
    size_t old_size = parser->capacity * sizeof(JsNode);
    /* Real code has about one node for each eight bytes. */
    uint32_t estimate = (uint32_t)(parser->end - parser->source) / 8;
    parser->capacity = parser->capacity * 2 > estimate ? parser->capacity * 2 : estimate;
    size_t new_size = parser->capacity * sizeof(JsNode);
    if (parser->nodes_on_stack)
        parser->nodes = memcpy(arena_allocate(parser->arena, new_size), parser->nodes, old_size);
    else
        parser->nodes = arena_grow(parser->arena, parser->nodes, old_size, new_size);
    parser->nodes_on_stack = false;
}
