/* The JavaScript in interpolations and directives. */
#include "parser/vue3/state.h"

#include "parser/js/parser.h"
#include "parser/loop_syntax.h"
#include "support/unicode.h"

bool vue3_is_simple_identifier(Slice text)
{
    if (text.length == 0 || ascii_is_digit(text.bytes[0]))
        return false;
    const char *at = text.bytes;
    const char *end = slice_end(text);
    while ((at = scan_until(at, end, scan_not_name)) < end) {
        if (is_ascii(*at) || unicode_next(&at, end) < 0xA0)
            return false;
    }
    return true;
}

unsigned vue3_expression_syntax(const Options *options)
{
    return JS_SYNTAX_TYPESCRIPT | (options->parse_jsx ? JS_SYNTAX_JSX : 0);
}

static JsTree *parse_as(const Parser3 *parser, Slice text, JsGoal goal)
{
    JsTree *tree = js_parse(parser->arena, text, goal, parser->syntax);
    if (tree->type_spans.count && parser->compilation->options->erase_types)
        return js_erase_types(parser->arena, tree, goal, parser->syntax);
    return tree;
}

/* Walks down from the root, stepping over each function. */
static bool returns_at_top_level(const JsTree *tree)
{
    for (uint32_t count = tree->count; count > 0;) {
        const JsNode *node = &tree->nodes[count - 1];
        if (node->kind == JS_RETURN)
            return true;
        count -= js_is_function(node) ? node->size : 1;
    }
    return false;
}

/* The reference reads a handler as a program if it has a semicolon, and else as an expression. That
 * rules out `function () { a; }`, `if (a) return; b()` and `if (a) b()`. */
static JsTree *parse_handler(const Parser3 *parser, Slice text)
{
    JsTree *expression = parse_as(parser, text, JS_GOAL_EXPRESSION);
    bool is_expression = !expression->error.message;
    bool has_semicolon = slice_has_byte(text, ';');
    if (is_expression && !has_semicolon)
        return expression;

    JsTree *statements = parse_as(parser, text, JS_GOAL_STATEMENTS);
    bool is_program = !statements->error.message;
    if (is_program ? !has_semicolon || returns_at_top_level(statements) : is_expression)
        compilation_correct(parser->compilation, CORRECTION_HANDLER_FORM);
    return is_expression || !(is_program || has_semicolon) ? expression : statements;
}

/* Whether the reference puts the text in parentheses to parse it. */
static bool is_wrapped(Slice text, JsGoal goal)
{
    return goal != JS_GOAL_STATEMENTS || !slice_has_byte(text, ';');
}

static void report_failure(Parser3 *parser, const Ast3Expression *expression, JsGoal goal)
{
    const JsTree *tree = expression->tree;
    if (tree->too_deep) {
        compilation_halt(parser->compilation, DIAGNOSTIC_EXPRESSION_DEPTH_LIMIT, expression->span);
        return;
    }
    parser3_report(parser, DIAGNOSTIC_VUE3_INVALID_EXPRESSION,
                   parser->source + expression->span.start, slice_of(tree->error.message));
    /* The reference's parentheses let `a) + (b` through. */
    Slice closing = goal == JS_GOAL_PARAMETERS ? SLICE(")=>{}") : SLICE(")");
    Slice wrapped = ARENA_CONCAT(parser->arena, SLICE("("), expression->text, closing);
    if (is_wrapped(expression->text, goal) &&
        !parse_as(parser, wrapped, JS_GOAL_EXPRESSION)->error.message)
        compilation_correct(parser->compilation, CORRECTION_INVALID_CODE);
}

static inline Ast3Expression *new_expression(Parser3 *parser, Slice text, Span span)
{
    Ast3Expression *expression = ARENA_ARRAY(parser->arena, Ast3Expression, 1);
    *expression = (Ast3Expression){text, span, .is_identifier = vue3_is_simple_identifier(text)};
    return expression;
}

bool vue3_is_blank(Slice text)
{
    return text.length == 0 || ((signed char)text.bytes[0] <= ' ' && js_trim(text).length == 0);
}

static Ast3Expression *parsed_expression(Parser3 *parser, Slice text, Span span, JsGoal goal)
{
    Ast3Expression *expression = new_expression(parser, text, span);
    if (expression->is_identifier || !parser->parses_expressions || vue3_is_blank(text))
        return expression;
    expression->tree =
        goal == JS_GOAL_STATEMENTS ? parse_handler(parser, text) : parse_as(parser, text, goal);
    if (expression->tree->error.message) {
        report_failure(parser, expression, goal);
        expression->tree = NULL;
        expression->failed = true;
        return expression;
    }
    /* Such a comment swallows the reference's closing parenthesis. */
    if (expression->tree->ends_in_comment && is_wrapped(text, goal))
        compilation_correct(parser->compilation, CORRECTION_LINE_COMMENT);
    expression->text = expression->tree->text;
    return expression;
}

Ast3Expression *parser3_expression(Parser3 *parser, Slice text, Span span, Directive directive)
{
    if (directive == DIRECTIVE_FOR)
        return new_expression(parser, text, span);
    JsGoal goal = JS_GOAL_EXPRESSION;
    if (directive == DIRECTIVE_SLOT)
        goal = JS_GOAL_PARAMETERS;
    else if (directive == DIRECTIVE_ON)
        goal = JS_GOAL_STATEMENTS;
    return parsed_expression(parser, text, span, goal);
}

/* Parity: a place in the decoded text is counted off in the source, in UTF-16 units. */
static uint32_t place_in_source(const Parser3 *parser, const Ast3Expression *whole,
                                const char *place)
{
    const char *at = parser->source + whole->span.start;
    if (at == whole->text.bytes)
        return parser3_offset(parser, place);
    const char *end = parser->source + whole->span.end;
    int64_t units = unicode_utf16_length(slice_between(whole->text.bytes, place));
    while (units > 0 && at < end)
        units -= unicode_next(&at, end) > 0xFFFF ? 2 : 1;
    return parser3_offset(parser, at);
}

static Ast3Expression *loop_part(Parser3 *parser, const Ast3Expression *whole, Slice part,
                                 JsGoal goal)
{
    if (part.length == 0)
        return NULL;
    Span span = {place_in_source(parser, whole, part.bytes),
                 place_in_source(parser, whole, slice_end(part))};
    return parsed_expression(parser, part, span, goal);
}

Ast3Loop *parser3_loop(Parser3 *parser, const Ast3Expression *expression)
{
    LoopSyntax parts;
    if (!loop_syntax_split(parser->compilation, expression->text, &parts) || !parts.source.length)
        return NULL;
    /* Parity: the source is placed where its text first occurs, so `n` is the `n` of `in`. */
    const char *end = slice_end(expression->text);
    uint32_t distance = slice_find(slice_between(parts.keyword.bytes, end),
                                   slice_between(parts.source.bytes, end), 0);
    parts.source.bytes = parts.keyword.bytes + distance;

    Ast3Loop *loop = ARENA_NEW(parser->arena, Ast3Loop);
    loop->source = loop_part(parser, expression, parts.source, JS_GOAL_EXPRESSION);
    loop->key = loop_part(parser, expression, parts.key, JS_GOAL_PARAMETERS);
    loop->index = loop_part(parser, expression, parts.index, JS_GOAL_PARAMETERS);
    loop->value = loop_part(parser, expression, parts.value, JS_GOAL_PARAMETERS);
    return loop;
}
