/* Functions, methods and arrow functions. */
#include "parser/js/grammar.h"

/* Parameters */

/* TypeScript's `this: T` declares nothing. */
static void skip_this_parameter(JsParser *parser)
{
    JsTypeText text = js_begin_type_text(parser);
    js_advance(parser);
    if (accept(parser, TOKEN_COLON))
        js_parse_type(parser);
    if (!looking_at(parser, TOKEN_CLOSE_PAREN))
        expect(parser, TOKEN_COMMA);
    js_drop_type_text(parser, text);
}

/* `constructor(private readonly a)` */
static void skip_parameter_modifiers(JsParser *parser)
{
    while (looking_at(parser, TOKEN_VISIBILITY) || looking_at(parser, TOKEN_READONLY) ||
           looking_at(parser, TOKEN_OVERRIDE)) {
        if (parser->goal != JS_GOAL_FILE || !js_accept_modifier(parser, true))
            return;
    }
}

void js_parse_parameter_list(JsParser *parser)
{
    if (looking_at(parser, TOKEN_THIS) && in_typescript(parser))
        skip_this_parameter(parser);
    while (before(parser, TOKEN_CLOSE_PAREN)) {
        if (!looking_at(parser, TOKEN_NAME)) {
            js_parse_decorators(parser);
            if (in_typescript(parser))
                skip_parameter_modifiers(parser);
        }
        js_parse_parameter_binding(parser);
        if (!accept(parser, TOKEN_COMMA))
            break;
    }
}

void js_parse_parameters(JsParser *parser)
{
    JsMark start = mark(parser);
    expect(parser, TOKEN_OPEN_PAREN);
    js_parse_parameter_list(parser);
    expect(parser, TOKEN_CLOSE_PAREN);
    finish(parser, start, JS_PARAMETERS, 0);
}

static void forbid_suspending_in_parameters(JsParser *parser)
{
    const JsNode *parameters = last_node(parser);
    for (uint32_t distance = 1; distance < parameters->size;) {
        const JsNode *node = parameters - distance;
        if (node->kind == JS_AWAIT || node->kind == JS_YIELD)
            js_fail_at(parser, node->span, "a parameter's default cannot `await` or `yield`");
        distance += js_is_function(node) ? node->size : 1;
    }
}

/* Bodies */

static unsigned context_of(unsigned flags)
{
    return CONTEXT_RETURN | (flags & JS_ASYNC ? CONTEXT_ASYNC : 0) |
           (flags & JS_GENERATOR ? CONTEXT_GENERATOR : 0);
}

void js_parse_body(JsParser *parser, unsigned context)
{
    JsMark start = mark(parser);
    unsigned outer_context = parser->context;
    const JsLabel *outer_labels = parser->labels;
    parser->context = context;
    parser->labels = NULL;
    expect(parser, TOKEN_OPEN_BRACE);
    js_parse_directives(parser);
    js_parse_statements(parser, PLACE_BLOCK);
    parser->context = outer_context;
    parser->labels = outer_labels;
    expect(parser, TOKEN_CLOSE_BRACE);
    finish(parser, start, JS_BLOCK, 0);
}

static void check_accessor_parameters(JsParser *parser, JsAccessor accessor)
{
    const JsNode *parameters = last_node(parser);
    const JsNode *last = js_last_child(parameters);
    if (accessor == JS_PROPERTY_GETTER && last)
        js_fail_at(parser, parameters->span, "a getter takes no parameters");
    if (accessor == JS_PROPERTY_SETTER &&
        (!last || last->kind == JS_REST ||
         (js_previous_sibling(last) && js_previous_sibling(last)->kind != JS_DECORATOR)))
        js_fail_at(parser, parameters->span, "a setter takes exactly one parameter");
}

/* Everything after the name. */
static void finish_function(JsParser *parser, JsMark start, JsMethodPrefix prefix, unsigned context,
                            bool needs_body)
{
    unsigned outer_context = parser->context;
    context |= context_of(prefix.flags) | CONTEXT_NEW_TARGET |
               (outer_context & (CONTEXT_STRICT | CONTEXT_AMBIENT));
    parser->has_functions = true;
    parser->context = context;
    js_skip_type_parameters(parser);
    js_parse_parameters(parser);
    if (prefix.flags & (JS_ASYNC | JS_GENERATOR))
        forbid_suspending_in_parameters(parser);
    if (prefix.accessor)
        check_accessor_parameters(parser, prefix.accessor);
    js_skip_return_type(parser);
    parser->context = outer_context;

    if (needs_body || !in_typescript(parser) || looking_at(parser, TOKEN_OPEN_BRACE)) {
        js_parse_body(parser, context);
    } else {
        js_end_statement(parser);
        prefix.flags |= JS_TYPE_ONLY;
    }
    finish(parser, start, JS_FUNCTION, 0)->flags = prefix.flags;
}

bool js_starts_async_function(JsParser *parser)
{
    JsToken next = js_peek(parser);
    return next.kind == TOKEN_FUNCTION && !next.after_newline;
}

void js_parse_function(JsParser *parser, unsigned flags, bool needs_name)
{
    JsMark start = mark(parser);
    if (accept(parser, TOKEN_ASYNC))
        flags |= JS_ASYNC;
    js_advance(parser);
    if (accept(parser, TOKEN_STAR))
        flags |= JS_GENERATOR;
    if (needs_name || token_is_word(parser->token)) {
        /* An expression's name belongs to the function itself, and follows its rules. */
        unsigned outer_context = parser->context;
        if (!(flags & JS_DECLARATION))
            parser->context = (outer_context & CONTEXT_STRICT) | context_of(flags);
        js_parse_identifier(parser, JS_ROLE_BINDING);
        parser->context = outer_context;
    }
    finish_function(parser, start, (JsMethodPrefix){.flags = (uint16_t)flags}, 0,
                    !(flags & JS_DECLARATION));
}

JsMethodPrefix js_parse_method_prefix(JsParser *parser)
{
    JsMethodPrefix prefix = {0};
    JsTokenKind kind = parser->token.kind;
    if ((kind == TOKEN_GET || kind == TOKEN_SET) && js_accept_modifier(parser, false)) {
        prefix.accessor = kind == TOKEN_GET ? JS_PROPERTY_GETTER : JS_PROPERTY_SETTER;
        return prefix;
    }
    if (kind == TOKEN_ASYNC && js_accept_modifier(parser, true))
        prefix.flags |= JS_ASYNC;
    if (accept(parser, TOKEN_STAR))
        prefix.flags |= JS_GENERATOR;
    return prefix;
}

void js_parse_method(JsParser *parser, JsMethodPrefix prefix, unsigned context, bool needs_body)
{
    prefix.flags |= JS_METHOD;
    finish_function(parser, mark(parser), prefix, context | CONTEXT_SUPER_PROPERTY, needs_body);
}

/* Arrow functions */

/* From `=>` on. */
static void finish_arrow(JsParser *parser, JsMark start, unsigned flags, unsigned restrictions)
{
    enum {
        INHERITED = CONTEXT_STRICT | CONTEXT_NEW_TARGET | CONTEXT_SUPER_PROPERTY |
                    CONTEXT_SUPER_CALL | CONTEXT_NO_ARGUMENTS,
    };
    unsigned outer_context = parser->context;
    unsigned context = (outer_context & INHERITED) | context_of(flags);
    forbid_suspending_in_parameters(parser);
    if (parser->token.after_newline)
        js_fail(parser, "`=>` must be on the same line as the parameters");
    expect(parser, TOKEN_ARROW);
    if (looking_at(parser, TOKEN_OPEN_BRACE)) {
        js_parse_body(parser, context);
    } else {
        parser->context = context;
        js_parse_assignment(parser, restrictions);
        parser->context = outer_context;
    }
    finish(parser, start, JS_ARROW, 0)->flags = (uint16_t)flags;
}

void js_finish_simple_arrow(JsParser *parser, JsMark start, unsigned flags, unsigned restrictions)
{
    JsNode *name = last_node(parser);
    if (name->kind != JS_IDENTIFIER || name->flags & JS_PARENTHESIZED) {
        js_fail(parser, "only names and patterns can come before `=>`");
        return;
    }
    Slice text = js_text(parser->tree, name);
    if (slice_is(text, "eval") || slice_is(text, "arguments"))
        js_fail_if_strict(parser, name->span, "strict code cannot declare `eval` or `arguments`");
    if (js_word_kind(text.bytes, text.length) >= TOKEN_YIELD)
        js_fail_if_strict(parser, name->span,
                          "strict code reserves this word, so it cannot be a name");
    name->detail = JS_ROLE_BINDING;
    parser->tree->has_bindings = true;
    finish(parser, (JsMark){start.node, name->span.start}, JS_PARAMETERS, 0);
    finish_arrow(parser, start, flags, restrictions);
}

/* Stops at `=>`. But in `a ? (b) : c => d` only a second `:` after the body shows that the first
 * began a return type, so there it takes the whole function. */
static bool attempt_arrow_head(JsParser *parser, unsigned restrictions)
{
    JsMark start = mark(parser);
    unsigned outer_context = parser->context;
    unsigned flags = accept(parser, TOKEN_ASYNC) ? JS_ASYNC : 0;
    if (flags)
        parser->context |= CONTEXT_ASYNC;
    js_skip_type_parameters(parser);
    js_parse_parameters(parser);
    parser->context = outer_context;
    bool has_return_type = looking_at(parser, TOKEN_COLON);
    js_skip_return_type(parser);
    if (!looking_at(parser, TOKEN_ARROW))
        return false;
    if (!has_return_type || !(restrictions & EXPRESSION_BEFORE_COLON))
        return true;
    finish_arrow(parser, start, flags, restrictions);
    return looking_at(parser, TOKEN_COLON);
}

static bool try_simple_async_arrow(JsParser *parser, unsigned restrictions)
{
    JsMark start = mark(parser);
    js_advance(parser);
    if (looking_at(parser, TOKEN_AWAIT))
        js_fail(parser, "`await` cannot name the parameter of an async function");
    js_parse_identifier(parser, JS_ROLE_BINDING);
    if (!looking_at(parser, TOKEN_ARROW))
        return false;
    js_finish_simple_arrow(parser, start, JS_ASYNC, restrictions);
    return true;
}

bool js_try_arrow(JsParser *parser, unsigned restrictions)
{
    JsMark start = mark(parser);
    JsToken head = parser->token;
    unsigned flags = 0;
    if (head.kind == TOKEN_ASYNC) {
        flags = JS_ASYNC;
        head = js_peek(parser);
        if (head.after_newline)
            return false;
        /* These three words may also be operators after a variable named `async`. */
        if (head.kind == TOKEN_AS || head.kind == TOKEN_SATISFIES || head.kind == TOKEN_OF)
            return js_guess(parser, GUESS_ARROW, try_simple_async_arrow, restrictions);
        if (token_is_identifier(head)) {
            if (!try_simple_async_arrow(parser, restrictions))
                js_fail_expecting(parser, TOKEN_ARROW);
            return true;
        }
    }
    if (head.kind != TOKEN_OPEN_PAREN && (head.kind != TOKEN_LESS || !in_typescript(parser)))
        return false;
    if (!js_guess(parser, GUESS_ARROW, attempt_arrow_head, restrictions))
        return false;
    if (last_node(parser)->kind == JS_PARAMETERS)
        finish_arrow(parser, start, flags, restrictions);
    return true;
}
