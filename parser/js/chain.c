/* Member accesses, calls, `new` and the other things that follow an operand. */
#include "parser/js/grammar.h"

typedef enum {
    CHAIN_ANY,
    CHAIN_CALLEE_OF_NEW, /* ends before the first arguments */
    CHAIN_DECORATOR,     /* ends before `[`, which starts a computed key */
} ChainKind;

void js_parse_spreadable(JsParser *parser)
{
    JsMark start = mark(parser);
    bool is_spread = accept(parser, TOKEN_ELLIPSIS);
    js_parse_assignment(parser, 0);
    if (is_spread)
        finish(parser, start, JS_SPREAD, 0);
}

void js_parse_arguments(JsParser *parser)
{
    expect(parser, TOKEN_OPEN_PAREN);
    while (before(parser, TOKEN_CLOSE_PAREN)) {
        js_parse_spreadable(parser);
        if (!accept(parser, TOKEN_COMMA))
            break;
    }
    expect(parser, TOKEN_CLOSE_PAREN);
}

static void finish_named_member(JsParser *parser, JsMark start, unsigned flags)
{
    if (looking_at(parser, TOKEN_PRIVATE_NAME))
        js_parse_private_name(parser);
    else
        js_parse_word(parser, JS_ROLE_PROPERTY);
    finish(parser, start, JS_MEMBER, 0)->flags = (uint16_t)flags;
}

static void finish_computed_member(JsParser *parser, JsMark start, unsigned flags)
{
    js_advance(parser);
    js_parse_expression(parser, 0);
    expect(parser, TOKEN_CLOSE_BRACKET);
    finish(parser, start, JS_MEMBER, 0)->flags = (uint16_t)(flags | JS_COMPUTED);
}

static void finish_call(JsParser *parser, JsMark start, unsigned flags)
{
    js_parse_arguments(parser);
    finish(parser, start, JS_CALL, 0)->flags = (uint16_t)flags;
}

/* In `a < b > c` and `a < b >= c` the brackets are comparisons. */
static bool attempt_type_arguments(JsParser *parser, unsigned unused)
{
    (void)unused;
    JsTypeText types = js_begin_type_text(parser);
    js_parse_type_arguments(parser);
    js_keep_type_text(parser, types);
    if (looking_at(parser, TOKEN_OPEN_PAREN) || looking_at(parser, TOKEN_BACKTICK))
        return true;
    if (looking_at(parser, TOKEN_GREATER) || parser->source[parser->previous_end] == '=')
        return false;
    return parser->token.after_newline || !js_starts_expression(parser->token);
}

static bool try_type_suffix(JsParser *parser, JsMark start)
{
    if (looking_at(parser, TOKEN_NOT) && !parser->token.after_newline) {
        JsTypeText assertion = js_begin_type_text(parser);
        js_advance(parser);
        js_drop_type_text(parser, assertion);
        finish(parser, start, JS_TYPE_WRAPPER, JS_WRAPPER_CAST);
        return true;
    }
    if (!looking_at_type_arguments(parser) ||
        !js_guess(parser, GUESS_TYPE, attempt_type_arguments, 0))
        return false;
    finish(parser, start, JS_TYPE_WRAPPER, JS_WRAPPER_ARGUMENTS);
    return true;
}

/* What follows `?.` */
static void finish_optional_link(JsParser *parser, JsMark start)
{
    unsigned flags = JS_OPTIONAL | JS_IN_CHAIN;
    if (looking_at(parser, TOKEN_OPEN_BRACKET))
        finish_computed_member(parser, start, flags);
    else if (looking_at(parser, TOKEN_OPEN_PAREN) ||
             (in_typescript(parser) && looking_at(parser, TOKEN_LESS) &&
              try_type_suffix(parser, start)))
        finish_call(parser, start, flags);
    else
        finish_named_member(parser, start, flags);
}

static void parse_links(JsParser *parser, JsMark start, ChainKind kind)
{
    for (unsigned flags = 0;;) {
        switch (parser->token.kind) {
        case TOKEN_DOT:
            js_advance(parser);
            finish_named_member(parser, start, flags);
            break;
        case TOKEN_OPEN_PAREN:
            if (kind == CHAIN_CALLEE_OF_NEW)
                return;
            finish_call(parser, start, flags);
            break;
        case TOKEN_OPEN_BRACKET:
            if (kind == CHAIN_DECORATOR)
                return;
            finish_computed_member(parser, start, flags);
            break;
        case TOKEN_QUESTION_DOT:
            if (kind == CHAIN_CALLEE_OF_NEW)
                js_fail(parser, "`new` cannot be used with `?.`");
            js_advance(parser);
            finish_optional_link(parser, start);
            flags = JS_IN_CHAIN;
            break;
        case TOKEN_BACKTICK:
            if (flags)
                js_fail(parser, "a template literal cannot follow `?.`");
            js_parse_template(parser, true);
            finish(parser, start, JS_TAGGED_TEMPLATE, 0);
            break;
        case TOKEN_NOT:
        case TOKEN_LESS:
        case TOKEN_BINARY:
            if (!in_typescript(parser) || !try_type_suffix(parser, start))
                return;
            break;
        default:
            return;
        }
    }
}

void js_parse_chain(JsParser *parser)
{
    JsMark start = mark(parser);
    if (looking_at(parser, TOKEN_NAME))
        take_leaf(parser, JS_IDENTIFIER, JS_ROLE_REFERENCE);
    else
        js_parse_primary(parser);
    if (parser->token.kind > TOKEN_COLON)
        parse_links(parser, start, CHAIN_ANY);
}

static void parse_restricted_chain(JsParser *parser, ChainKind kind)
{
    JsMark start = mark(parser);
    descend(parser);
    js_parse_primary(parser);
    const JsNode *head = last_node(parser);
    if (head->kind == JS_IMPORT_CALL && !(head->flags & JS_PARENTHESIZED))
        js_fail_at(parser, head->span, "`import()` needs parentheses here");
    ascend(parser);
    parse_links(parser, start, kind);
}

void js_parse_new(JsParser *parser)
{
    JsMark start = mark(parser);
    js_advance(parser);
    if (accept(parser, TOKEN_DOT)) {
        if (!looking_at_word(parser, "target") || !(parser->context & CONTEXT_NEW_TARGET))
            js_fail(parser, "only `new.target` exists, and only inside a function");
        js_advance(parser);
        finish(parser, start, JS_META_PROPERTY, 0);
        return;
    }
    parse_restricted_chain(parser, CHAIN_CALLEE_OF_NEW);
    if (looking_at(parser, TOKEN_OPEN_PAREN))
        js_parse_arguments(parser);
    finish(parser, start, JS_NEW, 0);
}

void js_parse_decorators(JsParser *parser)
{
    while (looking_at(parser, TOKEN_AT)) {
        JsMark start = mark(parser);
        if (parser->goal != JS_GOAL_FILE)
            js_fail(parser, "`@` has no meaning in a template's code");
        js_advance(parser);
        parse_restricted_chain(parser, CHAIN_DECORATOR);
        finish(parser, start, JS_DECORATOR, 0);
    }
}
