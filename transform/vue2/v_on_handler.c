/* Tells whether a handler is a method's name, a function, a call or other statements.
 *
 * The reference goes by the look of the text. Its guess stands wherever the handler then runs,
 * and the syntax tree decides elsewhere. */
#include "support/ascii.h"
#include "support/scan.h"
#include "support/unicode.h"
#include "transform/vue2/lowering.h"

static Slice skip_word(Slice text)
{
    return slice_between(scan_until(text.bytes, slice_end(text), scan_not_name), slice_end(text));
}

/* The skipping functions give an absent slice if the text does not start as they expect. */
static Slice skip_name(Slice text)
{
    Slice rest = skip_word(text);
    return rest.length == text.length || ascii_is_digit(text.bytes[0]) ? NO_SLICE : rest;
}

static Slice skip_past(Slice text, char byte)
{
    uint32_t at = slice_find_byte(text, byte);
    return at == NOT_FOUND ? NO_SLICE : slice_from(text, at + 1);
}

/* index = (string | digits | name) "]" */
static Slice skip_index(Slice text)
{
    Slice rest = text;
    if (slice_starts_with(text, "'") || slice_starts_with(text, "\"")) {
        rest = skip_past(slice_from(text, 1), text.bytes[0]);
    } else {
        while (rest.length && ascii_is_digit(rest.bytes[0]))
            rest = slice_from(rest, 1);
        if (rest.length == text.length)
            rest = skip_name(text);
    }
    return slice_starts_with(rest, "]") ? slice_from(rest, 1) : NO_SLICE;
}

/* path = name ("." name | "[" index)* */
static bool looks_like_path(Slice text)
{
    Slice rest = skip_name(text);
    while (rest.length && (rest.bytes[0] == '.' || rest.bytes[0] == '['))
        rest = (rest.bytes[0] == '.' ? skip_name : skip_index)(slice_from(rest, 1));
    return rest.bytes && rest.length == 0;
}

static bool looks_like_function(Slice text)
{
    Slice rest = slice_starts_with(text, "(") ? skip_past(text, ')') : skip_word(text);
    if (rest.length == text.length || rest.length == 0)
        return false;
    if (slice_starts_with(js_trim_start(rest), "=>"))
        return true;
    return slice_is(slice_between(text.bytes, rest.bytes), "function") &&
           slice_starts_with(js_trim_start(skip_word(js_trim_start(rest))), "(");
}

/* A path, and then arguments that hold no `)`. */
static bool looks_like_call(Slice text)
{
    while (slice_ends_with(text, ";"))
        text.length--;
    if (!slice_ends_with(text, ")"))
        return false;
    text.length--;
    uint32_t open = NOT_FOUND;
    for (uint32_t at = text.length; at-- > 0 && text.bytes[at] != ')';)
        open = text.bytes[at] == '(' ? at : open;
    return open != NOT_FOUND && looks_like_path(slice_range(text, 0, open));
}

Handler2Form vue2_guess_handler_form(Slice code)
{
    if (looks_like_path(code))
        return HANDLER2_PATH;
    if (looks_like_function(code))
        return HANDLER2_FUNCTION;
    return looks_like_call(code) ? HANDLER2_CALL : HANDLER2_STATEMENTS;
}

/* Null unless the statements are a single expression or function. */
static const JsNode *sole_expression(const JsTree *tree)
{
    const JsNode *statement = js_last_child(js_root(tree));
    if (!statement || !js_is_first_child(statement))
        return NULL;
    if (statement->kind == JS_EXPRESSION_STATEMENT)
        return js_unwrap_types(js_last_child(statement));
    return statement->kind == JS_FUNCTION ? statement : NULL;
}

/* `delete(item)` is nearly always meant as a call. The reference also refuses `set.delete(item)`.
 */
static void check_operators(Lowering2 *lowering, const JsTree *tree, Site2 site)
{
    for (const JsNode *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        bool is_property = node->kind == JS_IDENTIFIER && node->detail == JS_ROLE_PROPERTY;
        if (node->kind != JS_UNARY && !is_property)
            continue;
        Slice text = slice_from(tree->text, node->span.start);
        Slice word = slice_between(text.bytes, skip_word(text).bytes);
        if (!(slice_is(word, "delete") || slice_is(word, "typeof") || slice_is(word, "void")) ||
            !slice_starts_with(js_trim_start(slice_from(text, word.length)), "("))
            continue;
        if (is_property)
            compilation_correct(lowering->compilation, CORRECTION_FALSE_ERROR);
        else
            vue2_report(lowering, DIAGNOSTIC_VUE2_OPERATOR_AS_METHOD, site.span, word);
    }
}

/* Parses a handler that is not the plain expression that it looks like, or looks like none. */
static JsTree *read_statements(Lowering2 *lowering, Slice text, Handler2Form *form)
{
    JsTree *statements = vue2_parse_code(lowering, text, JS_GOAL_STATEMENTS);
    const JsNode *sole = statements->count ? sole_expression(statements) : NULL;
    bool is_path = sole && (sole->kind == JS_IDENTIFIER || sole->kind == JS_MEMBER);
    if (statements->count && !is_path && !(sole && js_is_function(sole))) {
        if (*form != HANDLER2_CALL)
            *form = HANDLER2_STATEMENTS;
        return statements;
    }
    while (sole && slice_ends_with(text, ";"))
        text = js_trim_end(slice_range(text, 0, text.length - 1));
    JsTree *expression = vue2_parse_code(lowering, text, JS_GOAL_EXPRESSION);
    if (expression->count == 0 || !(is_path || js_is_function(js_root(expression))))
        return statements;
    *form = is_path ? HANDLER2_LATE_PATH : HANDLER2_FUNCTION;
    return expression;
}

Handler2 vue2_read_handler(Lowering2 *lowering, const Ast2Attribute *attribute)
{
    Site2 site = site2_of(attribute);
    Slice text = js_trim(attribute->value);
    if (text.length == 0)
        return (Handler2){.code = code2_new(lowering->arena, text, site.span.start)};

    Handler2Form guess = vue2_guess_handler_form(text);
    Handler2Form form = guess;
    JsTree *tree =
        guess == HANDLER2_STATEMENTS ? NULL : vue2_parse_code(lowering, text, JS_GOAL_EXPRESSION);
    if (!tree || (tree->count == 0 && guess != HANDLER2_PATH))
        tree = read_statements(lowering, text, &form);
    if (tree->count && js_root(tree)->kind == JS_PROGRAM) {
        const JsNode *first = js_first_child(js_root(tree));
        if (first && first->kind != JS_EXPRESSION_STATEMENT)
            vue2_accept_unusual(lowering, site, text);
    }
    if (lowering->is_checked && form != HANDLER2_PATH)
        check_operators(lowering, tree, site);
    Code2 *code = vue2_code_of_tree(lowering, tree, site);
    if (tree->count && (form != guess || tree->text.length < text.length))
        code2_correct(code, CORRECTION_HANDLER_FORM);
    return (Handler2){.code = code, .form = form};
}
