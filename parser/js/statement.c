/* Statements and declarations, apart from loops and those of modules. */
#include "parser/js/grammar.h"

/* A semicolon, or a place where one is inserted. */
void js_end_statement(JsParser *parser)
{
    if (!accept(parser, TOKEN_SEMICOLON) && before(parser, TOKEN_CLOSE_BRACE) &&
        !parser->token.after_newline)
        js_fail(parser, "expected an operator, or `;` to end the statement");
}

void js_parse_condition(JsParser *parser)
{
    expect(parser, TOKEN_OPEN_PAREN);
    js_parse_expression(parser, 0);
    expect(parser, TOKEN_CLOSE_PAREN);
}

void js_parse_statements(JsParser *parser, JsPlace place)
{
    while (before(parser, TOKEN_CLOSE_BRACE))
        js_parse_statement(parser, place);
}

void js_parse_directives(JsParser *parser)
{
    while (looking_at(parser, TOKEN_STRING)) {
        Slice text = token_text(parser, parser->token);
        js_parse_statement(parser, PLACE_BLOCK);
        if (last_node(parser)->size != 2)
            return;
        if (!slice_is(slice_range(text, 1, text.length - 1), "use strict"))
            continue;
        parser->context |= CONTEXT_STRICT;
        parser->needs_late_checks |= parser->goal != JS_GOAL_FILE;
        last_node(parser)->detail = JS_USE_STRICT;
    }
}

static void parse_block(JsParser *parser)
{
    JsMark start = mark(parser);
    expect(parser, TOKEN_OPEN_BRACE);
    js_parse_statements(parser, PLACE_BLOCK);
    expect(parser, TOKEN_CLOSE_BRACE);
    finish(parser, start, JS_BLOCK, 0);
}

/* Variables */

static bool attempt_await_using(JsParser *parser, unsigned unused)
{
    (void)unused;
    js_advance(parser);
    return looking_at(parser, TOKEN_USING) && !parser->token.after_newline &&
           js_starts_variables(parser);
}

/* `let` and `using` are also names. Consumes the `await` of `await using`. */
bool js_starts_variables(JsParser *parser)
{
    JsTokenKind kind = parser->token.kind;
    if (kind == TOKEN_AWAIT)
        return parser->context & (CONTEXT_ASYNC | CONTEXT_TOP_OF_FILE) &&
               js_peek(parser).kind == TOKEN_USING &&
               js_guess(parser, GUESS_ARROW, attempt_await_using, 0);
    if (kind != TOKEN_LET && kind != TOKEN_USING)
        return kind == TOKEN_VAR || kind == TOKEN_CONST;
    JsToken next = js_peek(parser);
    if (kind == TOKEN_USING)
        return token_is_identifier(next) && !next.after_newline && next.kind != TOKEN_OF &&
               next.kind != TOKEN_AS;
    return token_is_identifier(next) || next.kind == TOKEN_OPEN_BRACKET ||
           next.kind == TOKEN_OPEN_BRACE;
}

static void parse_declarator(JsParser *parser, JsDeclaration declaration, unsigned restrictions)
{
    JsMark start = mark(parser);
    if (looking_at(parser, TOKEN_LET) && declaration != JS_VAR)
        js_fail(parser, "`let` cannot name a block-scoped variable");
    js_parse_binding(parser);
    bool needs_value = declaration >= JS_CONST || last_node(parser)->kind != JS_IDENTIFIER;
    if (in_typescript(parser)) {
        js_parse_annotation(parser, start);
        needs_value &= parser->goal != JS_GOAL_FILE; /* it may be a declaration file */
    }
    if (accept(parser, TOKEN_ASSIGN))
        js_parse_assignment(parser, restrictions);
    else if (needs_value && !(restrictions & EXPRESSION_NO_IN &&
                              (looking_at(parser, TOKEN_IN) || looking_at(parser, TOKEN_OF))))
        js_fail(parser, "a constant or a pattern needs `=` and a value");
    finish(parser, start, JS_DECLARATOR, 0);
}

void js_parse_variables(JsParser *parser, unsigned restrictions)
{
    JsMark start = mark(parser);
    JsDeclaration declaration = looking_at(parser, TOKEN_VAR)     ? JS_VAR
                                : looking_at(parser, TOKEN_LET)   ? JS_LET
                                : looking_at(parser, TOKEN_CONST) ? JS_CONST
                                                                  : JS_USING;
    js_advance(parser);
    do
        parse_declarator(parser, declaration, restrictions);
    while (accept(parser, TOKEN_COMMA));
    if (!restrictions)
        js_end_statement(parser);
    finish(parser, start, JS_VARIABLES, declaration);
}

/* Control flow */

/* Sloppy code may declare a plain function as a branch. */
static void parse_branch(JsParser *parser)
{
    bool is_function = looking_at(parser, TOKEN_FUNCTION) && js_peek(parser).kind != TOKEN_STAR;
    if (is_function)
        js_fail_if_strict(parser, token_span(parser), "strict code needs braces around this");
    js_parse_statement(parser, is_function ? PLACE_BLOCK : PLACE_BODY);
}

/* A chain of `else if` is a loop, so that it may be of any length. */
static void parse_if(JsParser *parser)
{
    uint32_t base = parser->chain.count;
    bool has_else;
    do {
        LIST_PUSH(parser->arena, &parser->chain, mark(parser));
        js_advance(parser);
        js_parse_condition(parser);
        parse_branch(parser);
        has_else = accept(parser, TOKEN_ELSE);
    } while (has_else && looking_at(parser, TOKEN_IF));
    if (has_else)
        parse_branch(parser);
    finish_chain(parser, base, JS_IF);
}

static void parse_case(JsParser *parser, bool *has_default)
{
    JsMark start = mark(parser);
    if (accept(parser, TOKEN_CASE))
        js_parse_expression(parser, EXPRESSION_BEFORE_COLON);
    else if (!*has_default && accept(parser, TOKEN_DEFAULT))
        *has_default = true;
    else
        js_fail(parser, "expected `case`, or the switch's one `default`");
    expect(parser, TOKEN_COLON);
    while (before(parser, TOKEN_CLOSE_BRACE) && !looking_at(parser, TOKEN_CASE) &&
           !looking_at(parser, TOKEN_DEFAULT))
        js_parse_statement(parser, PLACE_BLOCK);
    finish(parser, start, JS_CASE, 0);
}

static void parse_switch(JsParser *parser)
{
    JsMark start = mark(parser);
    unsigned outer_context = parser->context;
    bool has_default = false;
    js_advance(parser);
    js_parse_condition(parser);
    expect(parser, TOKEN_OPEN_BRACE);
    parser->context |= CONTEXT_BREAK;
    while (before(parser, TOKEN_CLOSE_BRACE))
        parse_case(parser, &has_default);
    parser->context = outer_context;
    expect(parser, TOKEN_CLOSE_BRACE);
    finish(parser, start, JS_SWITCH, 0);
}

static void parse_catch(JsParser *parser)
{
    JsMark start = mark(parser);
    js_advance(parser);
    if (accept(parser, TOKEN_OPEN_PAREN)) {
        JsMark parameter = mark(parser);
        js_parse_binding(parser);
        if (in_typescript(parser))
            js_parse_annotation(parser, parameter);
        expect(parser, TOKEN_CLOSE_PAREN);
    }
    parse_block(parser);
    finish(parser, start, JS_CATCH, 0);
}

static void parse_try(JsParser *parser)
{
    JsMark start = mark(parser);
    js_advance(parser);
    parse_block(parser);
    if (looking_at(parser, TOKEN_CATCH))
        parse_catch(parser);
    else if (!looking_at(parser, TOKEN_FINALLY))
        js_fail(parser, "expected `catch` or `finally`");
    if (accept(parser, TOKEN_FINALLY))
        parse_block(parser);
    finish(parser, start, JS_TRY, 0);
}

static void parse_return_or_throw(JsParser *parser)
{
    JsMark start = mark(parser);
    JsKind kind = looking_at(parser, TOKEN_RETURN) ? JS_RETURN : JS_THROW;
    if (kind == JS_RETURN && !(parser->context & CONTEXT_RETURN))
        js_fail(parser, "`return` needs a function around it");
    js_advance(parser);
    if (!parser->token.after_newline && parser->token.kind > TOKEN_COLON)
        js_parse_expression(parser, 0);
    else if (kind == JS_THROW)
        js_fail(parser, "`throw` needs a value on the same line");
    js_end_statement(parser);
    finish(parser, start, kind, 0);
}

static void parse_with(JsParser *parser)
{
    JsMark start = mark(parser);
    js_fail_if_strict(parser, token_span(parser), "strict code has no `with` statement");
    js_advance(parser);
    js_parse_condition(parser);
    js_parse_statement(parser, PLACE_BODY);
    finish(parser, start, JS_WITH, 0);
}

static void parse_debugger(JsParser *parser)
{
    JsMark start = mark(parser);
    js_advance(parser);
    js_end_statement(parser);
    finish(parser, start, JS_DEBUGGER, 0);
}

/* Choosing the statement */

static void parse_expression_statement(JsParser *parser, JsPlace place)
{
    JsMark start = mark(parser);
    js_parse_expression(parser, 0);
    const JsNode *expression = last_node(parser);
    if (looking_at(parser, TOKEN_COLON) && expression->kind == JS_IDENTIFIER &&
        !(expression->flags & JS_PARENTHESIZED)) {
        js_parse_labeled(parser, place);
        return;
    }
    js_end_statement(parser);
    finish(parser, start, JS_EXPRESSION_STATEMENT, 0);
}

static void parse_decorated(JsParser *parser)
{
    JsMark start = mark(parser);
    js_parse_decorators(parser);
    if (looking_at(parser, TOKEN_EXPORT))
        js_parse_export(parser, start);
    else
        js_parse_class(parser, start, JS_DECLARATION, true);
}

static bool starts_module_item(JsParser *parser)
{
    if (!looking_at(parser, TOKEN_IMPORT))
        return looking_at(parser, TOKEN_EXPORT);
    JsTokenKind next = js_peek(parser).kind;
    return next != TOKEN_OPEN_PAREN && next != TOKEN_DOT;
}

static bool try_declaration(JsParser *parser, JsPlace place)
{
    JsTokenKind kind = parser->token.kind;
    if (in_typescript(parser) && js_try_type_statement(parser))
        return true;
    if (kind == TOKEN_FUNCTION || (kind == TOKEN_ASYNC && js_starts_async_function(parser))) {
        js_parse_function(parser, JS_DECLARATION, true);
    } else if (kind == TOKEN_CLASS || kind == TOKEN_AT) {
        parse_decorated(parser);
    } else if (js_starts_variables(parser)) {
        js_parse_variables(parser, 0);
    } else if (starts_module_item(parser)) {
        if (place != PLACE_MODULE)
            js_fail(parser, "`import` and `export` belong at the top level of a module");
        if (kind == TOKEN_IMPORT)
            js_parse_import(parser);
        else
            js_parse_export(parser, mark(parser));
    } else {
        return false;
    }
    return true;
}

static void parse_other_statement(JsParser *parser, JsPlace place)
{
    Span first = token_span(parser);
    bool may_be_body = looking_at(parser, TOKEN_VAR);
    if (!try_declaration(parser, place))
        parse_expression_statement(parser, place);
    else if (place == PLACE_BODY && !may_be_body)
        js_fail_at(parser, first, "this declaration needs braces around it");
}

/* StatementListItem */
void js_parse_statement(JsParser *parser, JsPlace place)
{
    descend(parser);
    switch (parser->token.kind) {
    case TOKEN_NAME:
        if (parser->context & CONTEXT_AMBIENT)
            parse_other_statement(parser, place);
        else
            parse_expression_statement(parser, place);
        break;
    case TOKEN_OPEN_BRACE:
        parse_block(parser);
        break;
    case TOKEN_SEMICOLON:
        take_leaf(parser, JS_EMPTY_STATEMENT, 0);
        break;
    case TOKEN_IF:
        parse_if(parser);
        break;
    case TOKEN_RETURN:
    case TOKEN_THROW:
        parse_return_or_throw(parser);
        break;
    case TOKEN_FOR:
    case TOKEN_WHILE:
    case TOKEN_DO:
        js_parse_loop(parser);
        break;
    case TOKEN_BREAK:
    case TOKEN_CONTINUE:
        js_parse_jump(parser);
        break;
    case TOKEN_SWITCH:
        parse_switch(parser);
        break;
    case TOKEN_TRY:
        parse_try(parser);
        break;
    case TOKEN_WITH:
        parse_with(parser);
        break;
    case TOKEN_DEBUGGER:
        parse_debugger(parser);
        break;
    default:
        parse_other_statement(parser, place);
    }
    ascend(parser);
}
