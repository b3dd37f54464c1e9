/* Patterns: parsed as such in declarations, and relabelled from expressions in assignments. */
#include "parser/js/grammar.h"

static const char REST_NOT_LAST[] = "nothing can follow a `...` rest, not even a comma";
static const char NOT_ASSIGNABLE[] = "only a variable or a property can be assigned to";

static void parse_default(JsParser *parser, JsMark start)
{
    if (accept(parser, TOKEN_ASSIGN)) {
        js_parse_assignment(parser, 0);
        finish(parser, start, JS_DEFAULT, 0);
    }
}

static void parse_rest(JsParser *parser, bool allows_patterns)
{
    JsMark start = mark(parser);
    js_advance(parser);
    if (allows_patterns)
        js_parse_binding(parser);
    else
        js_parse_identifier(parser, JS_ROLE_BINDING);
    finish(parser, start, JS_REST, 0);
    if (looking_at(parser, TOKEN_COMMA))
        js_fail(parser, REST_NOT_LAST);
}

/* BindingElement */
static void parse_element(JsParser *parser)
{
    JsMark start = mark(parser);
    js_parse_binding(parser);
    parse_default(parser, start);
}

/* BindingProperty */
static void parse_property(JsParser *parser)
{
    JsMark start = mark(parser);
    JsToken key = parser->token;
    unsigned flags = js_parse_key(parser);
    if (accept(parser, TOKEN_COLON)) {
        parse_element(parser);
    } else {
        js_make_shorthand(parser, key, JS_ROLE_BINDING);
        parse_default(parser, start);
        flags |= JS_SHORTHAND;
    }
    finish(parser, start, JS_PROPERTY, 0)->flags = (uint16_t)flags;
}

/* BindingIdentifier or BindingPattern */
void js_parse_binding(JsParser *parser)
{
    bool is_array = looking_at(parser, TOKEN_OPEN_BRACKET);
    if (!is_array && !looking_at(parser, TOKEN_OPEN_BRACE)) {
        js_parse_identifier(parser, JS_ROLE_BINDING);
        return;
    }
    JsMark start = mark(parser);
    JsTokenKind closer = is_array ? TOKEN_CLOSE_BRACKET : TOKEN_CLOSE_BRACE;
    descend(parser);
    js_advance(parser);
    while (before(parser, closer)) {
        if (looking_at(parser, TOKEN_ELLIPSIS))
            parse_rest(parser, is_array);
        else if (!is_array)
            parse_property(parser);
        else if (looking_at(parser, TOKEN_COMMA))
            add_leaf(parser, JS_HOLE, 0, (Span){parser->token.start, parser->token.start});
        else
            parse_element(parser);
        if (!accept(parser, TOKEN_COMMA))
            break;
    }
    expect(parser, closer);
    ascend(parser);
    finish(parser, start, is_array ? JS_ARRAY_PATTERN : JS_OBJECT_PATTERN, 0);
}

void js_parse_parameter_binding(JsParser *parser)
{
    JsMark start = mark(parser);
    bool is_rest = looking_at(parser, TOKEN_ELLIPSIS);
    if (is_rest)
        parse_rest(parser, true);
    else
        js_parse_binding(parser);
    if (in_typescript(parser))
        js_parse_annotation(parser, start);
    if (!is_rest)
        parse_default(parser, start);
    else if (accept(parser, TOKEN_COMMA) && !looking_at(parser, TOKEN_CLOSE_PAREN))
        js_fail(parser, REST_NOT_LAST);
}

/* Assignment targets */

static void make_target(JsParser *parser, JsNode *node, bool allows_patterns);

static void make_simple_target(JsParser *parser, JsNode *node)
{
    while (node->kind == JS_TYPE_WRAPPER && node->detail == JS_WRAPPER_CAST) {
        node--;
        if (node->kind == JS_TYPE)
            node -= node->size;
    }
    node->flags |= JS_ASSIGNED;
    if (node->kind == JS_IDENTIFIER) {
        Slice name = js_text(parser->tree, node);
        if (slice_is(name, "eval") || slice_is(name, "arguments"))
            js_fail_if_strict(parser, node->span,
                              "strict code cannot assign to `eval` or `arguments`");
    } else if (node->flags & JS_IN_CHAIN) {
        js_fail_at(parser, node->span, "a chain with `?.` cannot be assigned to");
    } else if (node->kind != JS_MEMBER) {
        js_fail_at(parser, node->span, NOT_ASSIGNABLE);
    }
}

/* The target of `a = 1` has been checked already. */
static void make_element(JsParser *parser, JsNode *node)
{
    if (node->kind == JS_ASSIGNMENT && node->detail == JS_OPERATOR_ASSIGN &&
        !(node->flags & JS_PARENTHESIZED))
        node->kind = JS_DEFAULT;
    else if (node->kind != JS_DEFAULT && node->kind != JS_HOLE)
        make_target(parser, node, true);
}

static bool is_followed_by_comma(const JsParser *parser, const JsNode *item, const JsNode *list)
{
    JsParser reader = *parser;
    reader.token.end = item->span.end;
    js_advance(&reader);
    return reader.token.end < list->span.end;
}

static void make_pattern(JsParser *parser, JsNode *node)
{
    bool is_array = node->kind == JS_ARRAY;
    node->kind = is_array ? JS_ARRAY_PATTERN : JS_OBJECT_PATTERN;
    for (uint32_t distance = 1; distance < node->size; distance += (node - distance)->size) {
        JsNode *child = node - distance;
        if (child->kind == JS_SPREAD) {
            child->kind = JS_REST;
            if (distance > 1 || is_followed_by_comma(parser, child, node))
                js_fail_at(parser, child->span, REST_NOT_LAST);
            make_target(parser, child - 1, is_array);
        } else {
            make_element(parser, is_array ? child : child - 1);
        }
    }
}

static void make_target(JsParser *parser, JsNode *node, bool allows_patterns)
{
    if (has_failed(parser))
        return;
    if ((node->kind == JS_ARRAY || node->kind == JS_OBJECT) && allows_patterns &&
        !(node->flags & JS_PARENTHESIZED))
        make_pattern(parser, node);
    else
        make_simple_target(parser, node);
}

void js_make_target(JsParser *parser, bool allows_patterns)
{
    JsNode *node = last_node(parser);
    bool is_compound = looking_at(parser, TOKEN_COMPOUND_ASSIGN);
    bool is_logical = is_compound && parser->token.operation >= JS_OPERATOR_AND;
    bool is_bare_cast = node->kind == JS_TYPE_WRAPPER && node[-1].kind == JS_TYPE &&
                        !(node->flags & JS_PARENTHESIZED);
    /* In sloppy code `f() = 1` fails only when it runs. */
    if (node->kind == JS_CALL && !(node->flags & JS_IN_CHAIN) && !is_logical)
        js_fail_if_strict(parser, node->span, NOT_ASSIGNABLE);
    else if (is_bare_cast && (is_compound || looking_at(parser, TOKEN_ASSIGN)))
        js_fail_at(parser, node->span, "a cast needs parentheses to be assigned to");
    else
        make_target(parser, node, allows_patterns);
}
