/* Loops, labels, and the jumps that name them. */
#include "parser/js/grammar.h"

static void parse_loop_body(JsParser *parser)
{
    unsigned outer_context = parser->context;
    parser->context |= CONTEXT_BREAK | CONTEXT_CONTINUE;
    js_parse_statement(parser, PLACE_BODY);
    parser->context = outer_context;
}

/* What comes before `in` or `of`. */
static void check_loop_variable(JsParser *parser, JsKind kind)
{
    const JsNode *variables = last_node(parser);
    if (variables->kind != JS_VARIABLES) {
        js_make_target(parser, true);
        return;
    }
    const JsNode *declarator = js_last_child(variables);
    bool has_value = js_previous_sibling(js_last_child(declarator));
    if (js_previous_sibling(declarator))
        js_fail_at(parser, variables->span, "this loop declares exactly one variable");
    else if (has_value && kind == JS_FOR_IN && variables->detail == JS_VAR)
        js_fail_if_strict(parser, declarator->span, "strict code gives this variable no value");
    else if (has_value)
        js_fail_at(parser, declarator->span, "the loop's variable cannot be given a value");
}

/* What is between the parentheses. */
static JsKind parse_for_head(JsParser *parser)
{
    if (js_starts_variables(parser))
        js_parse_variables(parser, EXPRESSION_NO_IN);
    else if (!looking_at(parser, TOKEN_SEMICOLON))
        js_parse_expression(parser, EXPRESSION_NO_IN);

    if (looking_at(parser, TOKEN_IN) || looking_at(parser, TOKEN_OF)) {
        JsKind kind = looking_at(parser, TOKEN_IN) ? JS_FOR_IN : JS_FOR_OF;
        check_loop_variable(parser, kind);
        js_advance(parser);
        if (kind == JS_FOR_IN)
            js_parse_expression(parser, 0);
        else
            js_parse_assignment(parser, 0);
        return kind;
    }
    expect(parser, TOKEN_SEMICOLON);
    if (!looking_at(parser, TOKEN_SEMICOLON))
        js_parse_expression(parser, 0);
    expect(parser, TOKEN_SEMICOLON);
    if (!looking_at(parser, TOKEN_CLOSE_PAREN))
        js_parse_expression(parser, 0);
    return JS_FOR;
}

static void finish_for(JsParser *parser, JsMark start)
{
    Span await_span = token_span(parser);
    bool is_async =
        parser->context & (CONTEXT_ASYNC | CONTEXT_TOP_OF_FILE) && accept(parser, TOKEN_AWAIT);
    expect(parser, TOKEN_OPEN_PAREN);
    JsKind kind = parse_for_head(parser);
    if (is_async && kind != JS_FOR_OF)
        js_fail_at(parser, await_span, "only a loop with `of` can `await`");
    expect(parser, TOKEN_CLOSE_PAREN);
    parse_loop_body(parser);
    finish(parser, start, kind, 0)->flags = is_async ? JS_ASYNC : 0;
}

/* IterationStatement */
void js_parse_loop(JsParser *parser)
{
    JsMark start = mark(parser);
    if (accept(parser, TOKEN_FOR)) {
        finish_for(parser, start);
    } else if (accept(parser, TOKEN_WHILE)) {
        js_parse_condition(parser);
        parse_loop_body(parser);
        finish(parser, start, JS_WHILE, 0);
    } else {
        js_advance(parser);
        parse_loop_body(parser);
        expect(parser, TOKEN_WHILE);
        js_parse_condition(parser);
        accept(parser, TOKEN_SEMICOLON);
        finish(parser, start, JS_DO_WHILE, 0);
    }
}

static const JsLabel *find_label(const JsParser *parser, Slice name)
{
    const JsLabel *label = parser->labels;
    while (label && !slice_equal(label->name, name))
        label = label->outer;
    return label;
}

/* At the colon, after the label. */
void js_parse_labeled(JsParser *parser, JsPlace place)
{
    JsNode *name = last_node(parser);
    JsMark start = {parser->count - 1, name->span.start};
    JsLabel label = {.outer = parser->labels, .name = js_text(parser->tree, name)};
    name->detail = JS_ROLE_LABEL;
    if (find_label(parser, label.name))
        js_fail_at(parser, name->span, "an enclosing statement has this label already");
    js_advance(parser);

    /* A further label may lead to a loop too. */
    JsTokenKind kind = parser->token.kind;
    label.is_loop = kind == TOKEN_FOR || kind == TOKEN_WHILE || kind == TOKEN_DO ||
                    (token_is_identifier(parser->token) && js_peek(parser).kind == TOKEN_COLON);
    bool is_function = kind == TOKEN_FUNCTION && place != PLACE_BODY;
    if (is_function)
        js_fail_if_strict(parser, token_span(parser), "strict code cannot label a function");
    parser->labels = &label;
    js_parse_statement(parser, is_function ? PLACE_BLOCK : PLACE_BODY);
    parser->labels = label.outer;
    finish(parser, start, JS_LABELED, 0);
}

/* BreakStatement or ContinueStatement */
void js_parse_jump(JsParser *parser)
{
    JsMark start = mark(parser);
    Span keyword = token_span(parser);
    bool is_break = looking_at(parser, TOKEN_BREAK);
    js_advance(parser);
    if (token_is_identifier(parser->token) && !parser->token.after_newline) {
        const JsLabel *label = find_label(parser, token_text(parser, parser->token));
        if (!label || (!is_break && !label->is_loop))
            js_fail(parser, is_break ? "no enclosing statement has this label"
                                     : "no enclosing loop has this label");
        js_parse_identifier(parser, JS_ROLE_LABEL);
    } else if (!(parser->context & (is_break ? CONTEXT_BREAK : CONTEXT_CONTINUE))) {
        js_fail_at(parser, keyword,
                   is_break ? "`break` needs a loop or a `switch` around it"
                            : "`continue` needs a loop around it");
    }
    js_end_statement(parser);
    finish(parser, start, is_break ? JS_BREAK : JS_CONTINUE, 0);
}
