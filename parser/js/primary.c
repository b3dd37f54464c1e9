/* Operands: literals, arrays, objects, templates and parentheses. */
#include "parser/js/grammar.h"
#include "parser/js/literals.h"

void js_parse_string(JsParser *parser)
{
    if (!looking_at(parser, TOKEN_STRING))
        js_fail_expecting(parser, TOKEN_STRING);
    take_leaf(parser, JS_STRING, 0);
}

void js_parse_template(JsParser *parser, bool is_tagged)
{
    JsMark start = mark(parser);
    while (js_scan_template_text(parser, is_tagged)) {
        js_parse_expression(parser, 0);
        if (!looking_at(parser, TOKEN_CLOSE_BRACE))
            js_fail_expecting(parser, TOKEN_CLOSE_BRACE);
    }
    finish(parser, start, JS_TEMPLATE, 0);
}

static void parse_array(JsParser *parser)
{
    JsMark start = mark(parser);
    js_advance(parser);
    while (before(parser, TOKEN_CLOSE_BRACKET)) {
        if (looking_at(parser, TOKEN_COMMA))
            add_leaf(parser, JS_HOLE, 0, (Span){parser->token.start, parser->token.start});
        else
            js_parse_spreadable(parser);
        if (!accept(parser, TOKEN_COMMA))
            break;
    }
    expect(parser, TOKEN_CLOSE_BRACKET);
    finish(parser, start, JS_ARRAY, 0);
}

/* `{ a = 1 }` is valid only if the object turns out to be a pattern. */
static void parse_shorthand(JsParser *parser, JsMark start, JsToken key)
{
    js_make_shorthand(parser, key, JS_ROLE_REFERENCE);
    if (looking_at(parser, TOKEN_ASSIGN)) {
        parser->needs_late_checks = true;
        js_make_target(parser, false);
        js_advance(parser);
        js_parse_assignment(parser, 0);
        finish(parser, start, JS_DEFAULT, 0);
    }
}

/* PropertyDefinition */
static void parse_property(JsParser *parser)
{
    JsMark start = mark(parser);
    JsMethodPrefix prefix = {0};
    if (!looking_at(parser, TOKEN_NAME))
        prefix = js_parse_method_prefix(parser);
    JsToken key = parser->token;
    unsigned flags = js_parse_key(parser);
    if (prefix.flags || prefix.accessor || looking_at(parser, TOKEN_OPEN_PAREN) ||
        (looking_at(parser, TOKEN_LESS) && in_typescript(parser))) {
        js_parse_method(parser, prefix, 0, true);
        flags |= JS_METHOD;
    } else if (accept(parser, TOKEN_COLON)) {
        const char *name = parser->source + key.start + (key.kind == TOKEN_STRING);
        parser->needs_late_checks |= memcmp(name, "__proto__", strlen("__proto__")) == 0;
        js_parse_assignment(parser, 0);
    } else {
        parse_shorthand(parser, start, key);
        flags |= JS_SHORTHAND;
    }
    finish(parser, start, JS_PROPERTY, prefix.accessor)->flags = (uint16_t)flags;
}

static void parse_object(JsParser *parser)
{
    JsMark start = mark(parser);
    js_advance(parser);
    while (before(parser, TOKEN_CLOSE_BRACE)) {
        if (looking_at(parser, TOKEN_ELLIPSIS))
            js_parse_spreadable(parser);
        else
            parse_property(parser);
        if (!accept(parser, TOKEN_COMMA))
            break;
    }
    expect(parser, TOKEN_CLOSE_BRACE);
    finish(parser, start, JS_OBJECT, 0);
}

static void parse_super(JsParser *parser)
{
    Span span = take_leaf(parser, JS_SUPER, 0)->span;
    bool is_member = looking_at(parser, TOKEN_DOT) || looking_at(parser, TOKEN_OPEN_BRACKET);
    bool is_call = looking_at(parser, TOKEN_OPEN_PAREN) || looking_at(parser, TOKEN_LESS);
    if (!(is_member && parser->context & CONTEXT_SUPER_PROPERTY) &&
        !(is_call && parser->context & CONTEXT_SUPER_CALL))
        js_fail_at(parser, span, "`super` cannot be used here");
}

/* `import.meta`, `import(...)` and `import.defer(...)` */
static void parse_import_operand(JsParser *parser)
{
    JsMark start = mark(parser);
    js_advance(parser);
    if (accept(parser, TOKEN_DOT)) {
        bool is_meta = looking_at_word(parser, "meta");
        if (is_meta && parser->goal != JS_GOAL_FILE)
            js_fail(parser, "`import.meta` cannot be used in a template; read it in the script");
        else if (!is_meta && !looking_at_word(parser, "defer") &&
                 !looking_at_word(parser, "source"))
            js_fail(parser, "expected `meta`");
        js_advance(parser);
        if (is_meta) {
            parser->tree->is_module = true;
            finish(parser, start, JS_META_PROPERTY, 0);
            return;
        }
    }
    js_parse_arguments(parser);
    const JsNode *call = finish(parser, start, JS_IMPORT_CALL, 0);
    unsigned count = 0;
    bool has_spread = false;
    for (const JsNode *item = js_last_child(call); item; item = js_previous_sibling(item), count++)
        has_spread |= item->kind == JS_SPREAD;
    if (count < 1 || count > 2 || has_spread)
        js_fail_at(parser, call->span, "`import()` takes one or two plain arguments");
}

static void parse_regexp(JsParser *parser)
{
    if (parser->token.operation == JS_OPERATOR_DIVIDE)
        js_scan_regexp(parser);
    else
        js_fail(parser, "expected an expression");
    take_leaf(parser, JS_REGEXP, 0);
}

static void parse_rare_primary(JsParser *parser)
{
    JsTokenKind kind = parser->token.kind;
    if (kind == TOKEN_FUNCTION || (kind == TOKEN_ASYNC && js_starts_async_function(parser))) {
        js_parse_function(parser, 0, false);
    } else if (token_is_identifier(parser->token)) {
        js_parse_identifier(parser, JS_ROLE_REFERENCE);
    } else if (kind == TOKEN_NEW) {
        js_parse_new(parser);
    } else if (kind == TOKEN_SLASH || kind == TOKEN_COMPOUND_ASSIGN) {
        parse_regexp(parser);
    } else if (kind == TOKEN_CLASS || kind == TOKEN_AT) {
        js_parse_class(parser, mark(parser), 0, false);
    } else if (kind == TOKEN_SUPER) {
        parse_super(parser);
    } else if (kind == TOKEN_IMPORT) {
        parse_import_operand(parser);
    } else if (kind == TOKEN_LESS && parser->syntax & JS_SYNTAX_JSX) {
        js_parse_jsx(parser);
    } else if (kind == TOKEN_PRIVATE_NAME && js_peek(parser).kind == TOKEN_IN) {
        js_parse_private_name(parser);
    } else {
        js_fail(parser, token_is_word(parser->token)
                            ? "expected an expression, but this is a reserved word"
                            : "expected an expression");
        take_leaf(parser, JS_NULL, 0);
    }
}

/* PrimaryExpression */
void js_parse_primary(JsParser *parser)
{
    static const uint8_t LEAVES[TOKEN_KIND_COUNT] = {
        [TOKEN_STRING] = JS_STRING,   [TOKEN_NUMBER] = JS_NUMBER, [TOKEN_BIGINT] = JS_BIGINT,
        [TOKEN_BOOLEAN] = JS_BOOLEAN, [TOKEN_NULL] = JS_NULL,     [TOKEN_THIS] = JS_THIS,
    };
    JsTokenKind kind = parser->token.kind;
    if (LEAVES[kind]) {
        take_leaf(parser, LEAVES[kind], 0);
    } else if (kind == TOKEN_OPEN_BRACE) {
        parse_object(parser);
    } else if (kind == TOKEN_OPEN_BRACKET) {
        parse_array(parser);
    } else if (kind == TOKEN_OPEN_PAREN) {
        js_parse_condition(parser);
        last_node(parser)->flags |= JS_PARENTHESIZED;
    } else if (kind == TOKEN_BACKTICK) {
        js_parse_template(parser, false);
    } else {
        parse_rare_primary(parser);
    }
}
