/* Operators, from the comma down to the unary ones, by precedence climbing. */
#include "parser/js/grammar.h"

typedef enum {
    PRECEDENCE_NONE,
    PRECEDENCE_OR, /* `??` too, which cannot be mixed with it */
    PRECEDENCE_AND,
    PRECEDENCE_BIT_OR,
    PRECEDENCE_BIT_XOR,
    PRECEDENCE_BIT_AND,
    PRECEDENCE_EQUALITY,
    PRECEDENCE_RELATION,
    PRECEDENCE_SHIFT,
    PRECEDENCE_SUM,
    PRECEDENCE_PRODUCT,
    PRECEDENCE_POWER,
} Precedence;

static const uint8_t PRECEDENCES[JS_OPERATOR_INSTANCEOF + 1] = {
    [JS_OPERATOR_OR] = PRECEDENCE_OR,
    [JS_OPERATOR_NULLISH] = PRECEDENCE_OR,
    [JS_OPERATOR_AND] = PRECEDENCE_AND,
    [JS_OPERATOR_BIT_OR] = PRECEDENCE_BIT_OR,
    [JS_OPERATOR_BIT_XOR] = PRECEDENCE_BIT_XOR,
    [JS_OPERATOR_BIT_AND] = PRECEDENCE_BIT_AND,
    [JS_OPERATOR_EQUAL... JS_OPERATOR_STRICT_NOT_EQUAL] = PRECEDENCE_EQUALITY,
    [JS_OPERATOR_LESS... JS_OPERATOR_INSTANCEOF] = PRECEDENCE_RELATION,
    [JS_OPERATOR_SHIFT_LEFT... JS_OPERATOR_SHIFT_RIGHT_UNSIGNED] = PRECEDENCE_SHIFT,
    [JS_OPERATOR_PLUS... JS_OPERATOR_MINUS] = PRECEDENCE_SUM,
    [JS_OPERATOR_MULTIPLY... JS_OPERATOR_REMAINDER] = PRECEDENCE_PRODUCT,
    [JS_OPERATOR_POWER] = PRECEDENCE_POWER,
};

bool js_starts_expression(JsToken token)
{
    if (token.kind == TOKEN_COMPOUND_ASSIGN)
        return token.operation == JS_OPERATOR_DIVIDE;
    if (token.kind >= TOKEN_NUMBER)
        return token.kind != TOKEN_IN && token.kind != TOKEN_INSTANCEOF;
    return (token.kind >= TOKEN_OPEN_PAREN && token.kind <= TOKEN_AT) ||
           (token.kind >= TOKEN_NOT && token.kind <= TOKEN_LESS && token.kind != TOKEN_STAR);
}

static bool is_bare(const JsNode *node, JsKind kind)
{
    return node->kind == kind && !(node->flags & JS_PARENTHESIZED);
}

/* Unary operators */

static inline void parse_unary(JsParser *parser);

static void parse_nested_unary(JsParser *parser)
{
    descend(parser);
    parse_unary(parser);
    ascend(parser);
}

static void parse_prefixed(JsParser *parser, JsKind kind, JsOperator operation)
{
    JsMark start = mark(parser);
    js_advance(parser);
    parse_nested_unary(parser);
    const JsNode *operand = last_node(parser);
    if (kind == JS_UPDATE)
        js_make_target(parser, false);
    else if (operation == JS_OPERATOR_DELETE && operand->kind == JS_IDENTIFIER)
        js_fail_if_strict(parser, operand->span, "strict code can only delete properties");
    finish(parser, start, kind, operation)->flags = kind == JS_UPDATE ? JS_PREFIX : 0;
}

/* `<T>x` */
static void parse_angle_cast(JsParser *parser)
{
    JsTypeText type = js_begin_type_text(parser);
    js_advance(parser);
    js_parse_type(parser);
    expect(parser, TOKEN_GREATER);
    js_keep_type_text(parser, type);
    parse_nested_unary(parser);
    finish(parser, type.start, JS_TYPE_WRAPPER, JS_WRAPPER_CAST);
}

/* A file may turn out to be a module or a script, so at its top level the operand decides. */
static bool await_is_operator(JsParser *parser)
{
    if (parser->context & CONTEXT_ASYNC)
        return true;
    JsToken next = js_peek(parser);
    if (parser->context & CONTEXT_TOP_OF_FILE)
        return js_starts_expression(next) && next.kind != TOKEN_OF;
    if (next.kind == TOKEN_NAME && !next.after_newline)
        js_fail(parser, "`await` needs an async function around it");
    return false;
}

static bool try_prefixed(JsParser *parser)
{
    switch (parser->token.kind) {
    case TOKEN_NOT:
    case TOKEN_TILDE:
    case TOKEN_PLUS:
    case TOKEN_MINUS:
        parse_prefixed(parser, JS_UNARY, parser->token.operation);
        return true;
    case TOKEN_UPDATE:
        parse_prefixed(parser, JS_UPDATE, parser->token.operation);
        return true;
    case TOKEN_TYPEOF:
        parse_prefixed(parser, JS_UNARY, JS_OPERATOR_TYPEOF);
        return true;
    case TOKEN_VOID:
        parse_prefixed(parser, JS_UNARY, JS_OPERATOR_VOID);
        return true;
    case TOKEN_DELETE:
        parse_prefixed(parser, JS_UNARY, JS_OPERATOR_DELETE);
        return true;
    case TOKEN_AWAIT:
        if (!await_is_operator(parser))
            return false;
        parse_prefixed(parser, JS_AWAIT, 0);
        return true;
    case TOKEN_LESS:
        if (!in_typescript(parser) || parser->syntax & JS_SYNTAX_JSX)
            return false;
        parse_angle_cast(parser);
        return true;
    default:
        return false;
    }
}

/* UnaryExpression */
static inline void parse_unary(JsParser *parser)
{
    if (!looking_at(parser, TOKEN_NAME) && try_prefixed(parser))
        return;
    JsMark start = mark(parser);
    js_parse_chain(parser);
    if (looking_at(parser, TOKEN_UPDATE) && !parser->token.after_newline) {
        JsOperator operation = parser->token.operation;
        js_make_target(parser, false);
        js_advance(parser);
        finish(parser, start, JS_UPDATE, operation);
    }
}

/* Binary operators */

/* JS_OPERATOR_ASSIGN, which has no precedence, if the token is no binary operator. */
static inline JsOperator binary_operator(JsParser *parser, unsigned restrictions)
{
    if (looking_at(parser, TOKEN_GREATER))
        js_extend_greater(parser);
    JsTokenKind kind = parser->token.kind;
    if (kind >= TOKEN_PLUS && kind <= TOKEN_BINARY)
        return parser->token.operation;
    if (kind == TOKEN_IN && !(restrictions & EXPRESSION_NO_IN))
        return JS_OPERATOR_IN;
    return kind == TOKEN_INSTANCEOF ? JS_OPERATOR_INSTANCEOF : JS_OPERATOR_ASSIGN;
}

static bool looking_at_cast(const JsParser *parser)
{
    return (looking_at(parser, TOKEN_AS) || looking_at(parser, TOKEN_SATISFIES)) &&
           in_typescript(parser) && !parser->token.after_newline;
}

static void parse_cast(JsParser *parser, JsMark start)
{
    JsTypeText type = js_begin_type_text(parser);
    js_advance(parser);
    uint32_t type_start = parser->token.start;
    js_parse_type(parser);
    js_keep_type_text(parser, type);
    last_node(parser)->span.start = type_start;
    finish(parser, start, JS_TYPE_WRAPPER, JS_WRAPPER_CAST);
}

static void check_logical_operand(JsParser *parser, JsOperator operation)
{
    const JsNode *operand = last_node(parser);
    if (is_bare(operand, JS_BINARY) && PRECEDENCES[operand->detail] <= PRECEDENCE_AND &&
        (operand->detail == JS_OPERATOR_NULLISH) != (operation == JS_OPERATOR_NULLISH))
        js_fail_at(parser, operand->span, "`??` needs parentheses to mix with `&&` or `||`");
}

/* Takes all operators that bind tighter than `floor`, after the operand parsed since `start`. */
static void parse_operators(JsParser *parser, JsMark start, unsigned floor, unsigned restrictions)
{
    for (;;) {
        JsOperator operation = binary_operator(parser, restrictions);
        unsigned precedence = PRECEDENCES[operation];
        if (precedence <= floor) {
            if (floor >= PRECEDENCE_RELATION || !looking_at_cast(parser))
                return;
            parse_cast(parser, start);
            continue;
        }
        bool is_power = operation == JS_OPERATOR_POWER;
        if (precedence == PRECEDENCE_OR)
            check_logical_operand(parser, operation);
        if (is_power &&
            (is_bare(last_node(parser), JS_UNARY) || is_bare(last_node(parser), JS_AWAIT)))
            js_fail(parser, "a unary operator before `**` needs parentheses");
        js_advance(parser);

        JsMark right = mark(parser);
        parse_unary(parser);
        if (parser->token.kind > TOKEN_COLON) {
            descend(parser);
            parse_operators(parser, right, is_power ? precedence - 1 : precedence, restrictions);
            ascend(parser);
        }
        if (precedence == PRECEDENCE_OR)
            check_logical_operand(parser, operation);
        finish(parser, start, JS_BINARY, operation);
    }
}

/* Assignments and conditionals */

static void parse_yield(JsParser *parser, unsigned restrictions)
{
    JsMark start = mark(parser);
    js_advance(parser);
    if (!parser->token.after_newline &&
        (accept(parser, TOKEN_STAR) || js_starts_expression(parser->token)))
        js_parse_assignment(parser, restrictions);
    finish(parser, start, JS_YIELD, 0);
}

/* The kinds of AssignmentExpression that do not start with an operand. */
static inline bool try_arrow_or_yield(JsParser *parser, unsigned restrictions)
{
    switch (parser->token.kind) {
    case TOKEN_OPEN_PAREN:
    case TOKEN_ASYNC:
    case TOKEN_LESS:
        return js_try_arrow(parser, restrictions);
    case TOKEN_YIELD:
        if (!(parser->context & CONTEXT_GENERATOR))
            return false;
        parse_yield(parser, restrictions);
        return true;
    default:
        return false;
    }
}

/* Returns true after `test ? consequent :`, when the alternate is due. */
static inline bool parse_assignment_link(JsParser *parser, JsMark start, unsigned restrictions)
{
    if (try_arrow_or_yield(parser, restrictions))
        return false;
    parse_unary(parser);
    if (parser->token.kind <= TOKEN_COLON)
        return false;
    parse_operators(parser, start, PRECEDENCE_NONE, restrictions);

    if (accept(parser, TOKEN_QUESTION)) {
        js_parse_assignment(parser, EXPRESSION_BEFORE_COLON);
        expect(parser, TOKEN_COLON);
        return true;
    }
    if (looking_at(parser, TOKEN_ASSIGN) || looking_at(parser, TOKEN_COMPOUND_ASSIGN)) {
        JsOperator operation = parser->token.operation;
        js_make_target(parser, operation == JS_OPERATOR_ASSIGN);
        js_advance(parser);
        js_parse_assignment(parser, restrictions);
        finish(parser, start, JS_ASSIGNMENT, operation);
    } else if (looking_at(parser, TOKEN_ARROW)) {
        js_finish_simple_arrow(parser, start, 0, restrictions);
    }
    return false;
}

/* AssignmentExpression. A chain of conditionals is a loop, so that it may be of any length. */
void js_parse_assignment(JsParser *parser, unsigned restrictions)
{
    uint32_t base = parser->chain.count;
    descend(parser);
    for (JsMark start = mark(parser); parse_assignment_link(parser, start, restrictions);
         start = mark(parser))
        LIST_PUSH(parser->arena, &parser->chain, start);
    finish_chain(parser, base, JS_CONDITIONAL);
    ascend(parser);
}

/* Expression */
void js_parse_expression(JsParser *parser, unsigned restrictions)
{
    JsMark start = mark(parser);
    js_parse_assignment(parser, restrictions);
    if (!looking_at(parser, TOKEN_COMMA))
        return;
    while (accept(parser, TOKEN_COMMA))
        js_parse_assignment(parser, restrictions);
    finish(parser, start, JS_SEQUENCE, 0);
}
