/* A user's JavaScript on its way into the generated code: checked, classified, and made safe to
 * splice in. rewrite.c prefixes its names. */
#include "parser/js/parser.h"
#include "parser/vue3/parser.h"
#include "support/scan.h"
#include "support/unicode.h"
#include "transform/js/scope.h"
#include "transform/vue3/steps.h"

bool expression_is_blank(const Code *expression)
{
    return code_is_atom(expression) && vue3_is_blank(expression->text);
}

static JsTree *parse(Transform *transform, Slice text, JsGoal goal)
{
    return js_parse(transform->arena, text, goal, vue3_expression_syntax(transform->options));
}

bool is_variable_name(Transform *transform, Slice name)
{
    const JsTree *tree = parse(transform, name, JS_GOAL_EXPRESSION);
    return tree->count && js_root(tree)->kind == JS_IDENTIFIER && !slice_is(name, "undefined");
}

static bool declares(ExpressionUse use)
{
    return use == USE_PARAMETERS || use == USE_ALIAS;
}

static void doubt(Transform *transform, const Code *expression, const JsTree *tree)
{
    const JsError *error = tree->error.message ? &tree->error : &tree->strict_error;
    if (tree->too_deep)
        compilation_halt(transform->template->compilation, DIAGNOSTIC_EXPRESSION_DEPTH_LIMIT,
                         expression->span);
    else if (error->message)
        suspect(transform, DIAGNOSTIC_VUE3_INVALID_EXPRESSION, expression->span,
                slice_of(error->message));
}

void check_bare_name(Transform *transform, const Code *expression, Slice name, JsGoal goal)
{
    doubt(transform, expression, parse(transform, name, goal));
}

/* A name is checked only where it may be written bare, or is not plainly a name. */
static void process_lone_name(Transform *transform, Code *expression, ExpressionUse use)
{
    const Options *options = transform->options;
    Slice name = expression->text;
    if (use == USE_HANDLER && is_variable_name(transform, name))
        expression->flags |= CODE_IS_PATH;
    if (options->prefix_identifiers && !declares(use))
        rewrite_lone_name(transform, expression);
    bool starts_bare = !options->prefix_identifiers || declares(use) ||
                       (options->is_inline && binding_type(transform, name));
    if (starts_bare || scan_finds(name, scan_non_ascii))
        check_bare_name(transform, expression, name,
                        declares(use) ? JS_GOAL_PARAMETERS : JS_GOAL_EXPRESSION);
}

/* For what the parser has not seen: everything under `with`, and what vuec derived from a name. */
static JsTree *parse_late(Transform *transform, const Code *expression, ExpressionUse use)
{
    Slice text = expression->text;
    JsTree *tree = parse(transform, text, declares(use) ? JS_GOAL_PARAMETERS : JS_GOAL_EXPRESSION);
    if (tree->error.message && !tree->too_deep && use == USE_HANDLER) {
        tree = parse(transform, text, JS_GOAL_STATEMENTS);
        if (!tree->error.message && !slice_has_byte(text, ';'))
            note_correction(transform, CORRECTION_HANDLER_FORM);
    }
    if (!tree->error.message)
        return tree;
    if (transform->options->prefix_identifiers && !tree->too_deep)
        report(transform, DIAGNOSTIC_VUE3_INVALID_EXPRESSION, expression->span,
               slice_of(tree->error.message));
    else
        doubt(transform, expression, tree);
    return NULL;
}

static bool binds_loosely(const JsNode *node)
{
    if (node->kind == JS_BINARY)
        return node->detail > JS_OPERATOR_POWER || node->detail == JS_OPERATOR_MINUS;
    return node->kind == JS_CONDITIONAL || node->kind == JS_ASSIGNMENT || node->kind == JS_ARROW;
}

static unsigned classify(const JsTree *tree, const JsNode *root)
{
    const JsNode *bare = js_unwrap_types(root);
    unsigned flags = 0;
    if (bare->kind == JS_MEMBER)
        flags = CODE_IS_PATH | (bare->flags & JS_IN_CHAIN ? CODE_MAY_BE_READ_ONLY : 0);
    else if (bare->kind == JS_IDENTIFIER && !slice_is(js_text(tree, bare), "undefined"))
        flags = CODE_IS_PATH | CODE_MAY_BE_READ_ONLY;
    else if (js_is_function(bare))
        flags = CODE_IS_FUNCTION;
    if (root->flags & JS_PARENTHESIZED)
        return flags;
    if (root->kind == JS_TYPE_WRAPPER && root->detail == JS_WRAPPER_CAST) {
        Slice text = js_text(tree, root);
        return text.bytes[0] == '<' || slice_ends_with(text, "!") ? flags : flags | CODE_IS_CAST;
    }
    if (root->kind == JS_BINARY && root->detail == JS_OPERATOR_NULLISH)
        flags |= CODE_IS_NULLISH;
    return binds_loosely(root) ? flags | CODE_BINDS_LOOSELY : flags;
}

/* A handler that is one function stays one whatever follows it: `() => save();`. Returns how much
 * of the text counts. */
static uint32_t classify_statements(Transform *transform, Code *handler)
{
    const JsTree *tree = handler->tree;
    const JsNode *first = js_first_child(js_root(tree));
    if (!first || first->kind != JS_EXPRESSION_STATEMENT ||
        !(classify(tree, first - 1) & CODE_IS_FUNCTION))
        return tree->text.length;
    const JsNode *next = js_next_sibling(first);
    while (next && next->kind == JS_EMPTY_STATEMENT)
        next = js_next_sibling(next);
    if (!next || transform->options->prefix_identifiers)
        note_correction(transform, CORRECTION_HANDLER_FORM);
    if (next)
        return tree->text.length;
    handler->flags |= CODE_IS_FUNCTION;
    return first->span.end - slice_ends_with(js_text(tree, first), ";");
}

static void parenthesize(Transform *transform, Code *expression)
{
    expression->text = ARENA_CONCAT(transform->arena, SLICE("("), expression->text, SLICE(")"));
    if (expression->kind == CODE_REWRITTEN && expression->pieces) {
        LIST_EACH (piece, expression->pieces)
            piece->generated = (Span){piece->generated.start + 1, piece->generated.end + 1};
    }
    note_correction(transform, CORRECTION_PARENTHESES);
}

static void process_tree(Transform *transform, Code *expression, ExpressionUse use)
{
    const Options *options = transform->options;
    const JsTree *tree = expression->tree;
    const JsNode *root = js_root(tree);
    uint32_t length = tree->text.length;
    if (root->kind == JS_PROGRAM)
        length = classify_statements(transform, expression);
    expression->flags |= root->kind == JS_PROGRAM ? CODE_IS_STATEMENTS : classify(tree, root);
    if (tree->strict_error.message)
        doubt(transform, expression, tree);

    expression->text.length = length;
    if (options->prefix_identifiers)
        rewrite_names(transform, expression, use);
    if (length == tree->text.length && tree->ends_in_comment) {
        expression->text = ARENA_CONCAT(transform->arena, expression->text, SLICE("\n"));
        note_correction(transform, CORRECTION_LINE_COMMENT);
    }
    if (use == USE_VALUE && root->kind == JS_SEQUENCE && !(root->flags & JS_PARENTHESIZED))
        parenthesize(transform, expression);
}

void process_expression(Transform *transform, Code *expression, ExpressionUse use)
{
    if (expression->flags & CODE_IS_SETTLED)
        return;
    expression->flags |= CODE_IS_SETTLED;
    if (expression->flags & CODE_IS_NAME) {
        process_lone_name(transform, expression, use);
        return;
    }
    if (!expression->tree && expression_is_blank(expression)) {
        /* Harmless in some places, such as `{{ }}`. */
        if (!declares(use))
            suspect(transform, DIAGNOSTIC_VUE3_BLANK_EXPRESSION, expression->span, NO_SLICE);
        return;
    }
    if (!expression->tree)
        expression->tree = parse_late(transform, expression, use);
    if (expression->tree)
        process_tree(transform, expression, use);
}

static bool is_needed_by_generated_code(const Options *options, Slice name)
{
    if (name.length < 2 || name.bytes[0] != '_')
        return false;
    return slice_is_one_of(name, options->ssr ? "_ctx|_push|_parent|_scopeId" : "_ctx|_cache") ||
           helper_has_variable(name);
}

static void declare(Transform *transform, Slice name, Span span)
{
    if (is_needed_by_generated_code(transform->options, name))
        LIST_PUSH(transform->arena, &transform->template->clashes,
                  (Diagnostic){DIAGNOSTIC_RESERVED_NAME, true, span, name});
    scopes_declare(transform->arena, &transform->scopes, name);
}

void declare_parameters(Transform *transform, const Ast3Expression *parameters)
{
    if (!parameters || !transform->options->prefix_identifiers)
        return;
    if (parameters->is_identifier) {
        declare(transform, parameters->text, parameters->span);
    } else if (parameters->tree) {
        SliceList names = {0};
        js_collect_bindings(transform->arena, parameters->tree, js_root(parameters->tree), &names);
        LIST_EACH (name, &names)
            declare(transform, *name, parameters->span);
    }
}
