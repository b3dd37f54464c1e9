/* The entry point: sets the parser up as cheaply as it can, since most texts are a few bytes. */
#include "parser/js/declarations.h"
#include "parser/js/grammar.h"
#include "parser/js/literals.h"
#include "support/ascii.h"

/* Up to these sizes the work is done on the stack, and only the finished nodes are kept. */
enum { SMALL_TEXT_BYTES = 480, SMALL_TREE_NODES = 128, SHORT_PATH_NAMES = 8 };

/* `a` and `a.b.c` are most of what templates hold. Gives the nodes that the parser would. */
static bool try_plain_path(Arena *arena, JsTree *tree)
{
    const char *text = tree->text.bytes;
    const char *end = text + tree->text.length;
    uint32_t name_ends[SHORT_PATH_NAMES];
    uint32_t names = 0;
    for (const char *at = text;; at++) {
        const char *start = at;
        at = scan_until(start, end, scan_not_name);
        if (at == start || ascii_is_digit(*start) || names == SHORT_PATH_NAMES)
            return false;
        name_ends[names++] = (uint32_t)(at - text);
        if (at == end)
            break;
        if (*at != '.')
            return false;
    }
    if (js_word_kind(text, name_ends[0]) >= TOKEN_FIRST_RESTRICTED)
        return false;

    tree->count = names * 2 - 1;
    JsNode *node = tree->nodes = ARENA_ARRAY(arena, JsNode, tree->count);
    *node = (JsNode){JS_IDENTIFIER, JS_ROLE_REFERENCE, 0, 1, 0, {0, name_ends[0]}};
    for (uint32_t index = 1; index < names; index++, node += 2) {
        Span name = {name_ends[index - 1] + 1, name_ends[index]};
        node[0].to_parent = 2;
        node[1] = (JsNode){JS_IDENTIFIER, JS_ROLE_PROPERTY, 0, 1, 1, name};
        node[2] = (JsNode){JS_MEMBER, 0, 0, index * 2 + 1, 0, {0, name.end}};
    }
    return true;
}

static void parse_goal(JsParser *parser)
{
    JsMark start = {0, 0};
    js_advance(parser);
    if (parser->goal == JS_GOAL_EXPRESSION) {
        js_parse_expression(parser, 0);
        if (!looking_at(parser, TOKEN_END))
            js_fail(parser, "expected an operator, or the end of the expression");
        return;
    }
    if (parser->goal == JS_GOAL_PARAMETERS) {
        js_parse_parameter_list(parser);
        if (!looking_at(parser, TOKEN_END))
            js_fail(parser, "expected `,`, or the end of the parameters");
        finish(parser, start, JS_PARAMETERS, 0)->span.end = parser->tree->text.length;
        return;
    }
    /* CommonJS modules are functions, so files may use `return` and `new.target` too. */
    bool is_file = parser->goal == JS_GOAL_FILE;
    parser->context = CONTEXT_RETURN | CONTEXT_NEW_TARGET | (is_file ? CONTEXT_TOP_OF_FILE : 0);
    js_parse_directives(parser);
    js_parse_statements(parser, is_file ? PLACE_MODULE : PLACE_BLOCK);
    if (!looking_at(parser, TOKEN_END))
        js_fail(parser, "this `}` closes nothing");
    finish(parser, start, JS_PROGRAM, 0)->span.end = parser->tree->text.length;
}

static void publish(JsParser *parser)
{
    JsTree *tree = parser->tree;
    size_t size = parser->count * sizeof(JsNode);
    tree->nodes = parser->nodes_on_stack
                      ? memcpy(arena_allocate(parser->arena, size), parser->nodes, size)
                      : parser->nodes;
    tree->count = parser->count;
    Span comment = parser->last_line_comment;
    tree->ends_in_comment = comment.end == tree->text.length && comment.start < comment.end &&
                            comment.start >= parser->previous_end;

    /* Files are left to their bundler, which checks them anyway. */
    if (parser->goal != JS_GOAL_FILE && (tree->has_bindings || parser->has_functions)) {
        tree->error = js_match_declarations(parser->arena, tree, NULL);
        if (tree->error.message)
            tree->count = 0;
    }
    if (!tree->strict_error.message)
        tree->strict_error = parser->reserved_reference;
}

NEVER_INLINE void run_parser(Arena *arena, JsTree *tree, JsGoal goal, unsigned syntax)
{
    char small_text[SMALL_TEXT_BYTES + JS_SOURCE_PADDING];
    JsNode small_tree[SMALL_TREE_NODES];
    Slice text = tree->text;
    char *source = text.length <= SMALL_TEXT_BYTES
                       ? small_text
                       : arena_allocate(arena, (size_t)text.length + JS_SOURCE_PADDING);
    copy_bytes(source, text.bytes, text.length);
    memset(source + text.length, 0, JS_SOURCE_PADDING);

    JsParser parser = {
        .source = source,
        .end = source + text.length,
        .nodes = small_tree,
        .capacity = SMALL_TREE_NODES,
        .nodes_on_stack = true,
        .syntax = syntax,
        .goal = goal,
        .arena = arena,
        .tree = tree,
    };
    parse_goal(&parser);
    if (parser.needs_late_checks)
        js_run_late_checks(&parser);
    if (!has_failed(&parser))
        publish(&parser);
    else
        tree->nodes = ARENA_NEW(arena, JsNode); /* so that a sweep adds its zero count to no null */
}

JsTree *js_parse(Arena *arena, Slice text, JsGoal goal, unsigned syntax)
{
    JsTree *tree = ARENA_NEW(arena, JsTree);
    tree->text = text;
    if (goal != JS_GOAL_EXPRESSION || !text.length || !try_plain_path(arena, tree))
        run_parser(arena, tree, goal, syntax);
    return tree;
}
