/* What the comparison with Babel in tests/js cannot see. */
#include "parser/js/parser.h"
#include "support/limits.h"
#include "tests/unit/fixture.h"
#include "transform/js/scope.h"

static JsTree *parse(const char *text, JsGoal goal)
{
    return js_parse(test_arena(), slice_of(text), goal, JS_SYNTAX_TYPESCRIPT);
}

static void add_word(Buffer *words, Slice word)
{
    if (words->length)
        buffer_add_byte(words, ' ');
    buffer_add(words, word);
}

static void expect_free_names(const char *text, const char *expected)
{
    JsTree *tree = parse(text, JS_GOAL_STATEMENTS);
    cr_assert_null(tree->error.message, "%s: %s", text, tree->error.message);
    js_resolve_scopes(test_arena(), tree);
    Buffer names = {.arena = test_arena()};
    for (const JsNode *node = tree->nodes; node < js_root(tree); node++) {
        if (node->kind == JS_IDENTIFIER && node->detail == JS_ROLE_REFERENCE &&
            !(node->flags & JS_LOCAL))
            add_word(&names, js_text(tree, node));
    }
    expect_text(buffer_text(&names), expected);
}

Test(js_scope, follows_the_rules_of_javascript)
{
    expect_free_names("(a, {b: c, d = e}, ...f) => a + b + c + d + f", "e b");
    expect_free_names("a; { var a; let b; b } b", "b");
    expect_free_names("f(); function f() { return arguments } () => arguments", "arguments");
    expect_free_names("(function f() { f }); f; (class C { m() { C } }); C", "f C");
    expect_free_names("for (const a of b) a; a", "b a");
    expect_free_names("try { e } catch (e) { e } finally { e }", "e e");
    expect_free_names("switch (a) { case 1: let a; default: a }", "a");
    expect_free_names("(a = b) => { var b; b }", "b");
    expect_free_names("x: for (;;) break x; ({ x, [y]: z, k() {} })", "x y z");
    expect_free_names("let \\u0061; a; (b as c).d", "b");
}

Test(js_scope, refuses_a_name_that_is_declared_twice)
{
    static const char *const TEXTS[] = {"let a; var a", "{ let a; { var a } }", "(a, a) => 1",
                                        "a => { let a }", "try {} catch ([a]) { var a }"};
    for (size_t index = 0; index < ARRAY_COUNT(TEXTS); index++)
        cr_expect_not_null(parse(TEXTS[index], JS_GOAL_STATEMENTS)->error.message, "%s",
                           TEXTS[index]);
}

Test(js_scope, links_references_and_notes_writes)
{
    JsTree *tree = parse("let a, b; b = a", JS_GOAL_FILE);
    JsLinks links = js_link_references(test_arena(), tree);
    const JsNode *assignment = js_last_child(js_last_child(js_root(tree)));
    const JsNode *written = js_binding_of(links, js_first_child(assignment));
    const JsNode *read = js_binding_of(links, js_last_child(assignment));
    cr_expect(written->span.start == 7 && written->flags & JS_ASSIGNED);
    cr_expect(read->span.start == 4 && !(read->flags & JS_ASSIGNED));
}

Test(js_scope, lists_the_names_of_parameters_in_order)
{
    JsTree *tree = parse("{ a, b: [c] = (x) => x }: T, ...d", JS_GOAL_PARAMETERS);
    SliceList names = {0};
    js_collect_bindings(test_arena(), tree, js_root(tree), &names);
    Buffer joined = {.arena = test_arena()};
    LIST_EACH (name, &names)
        add_word(&joined, *name);
    expect_text(buffer_text(&joined), "a c d");
}

Test(js_parser, gives_plain_paths_the_nodes_of_the_full_parser)
{
    JsTree *quick = parse("a.class.$c", JS_GOAL_EXPRESSION);
    JsTree *full = parse("a.class.$c ", JS_GOAL_EXPRESSION);
    cr_assert_eq(quick->count, full->count);
    cr_expect_arr_eq(quick->nodes, full->nodes, full->count * sizeof(JsNode));
}

Test(js_parser, locates_errors)
{
    JsTree *tree = parse("f(a b)", JS_GOAL_EXPRESSION);
    cr_expect_str_eq(tree->error.message, "expected `)`");
    cr_expect(tree->error.span.start == 4 && tree->error.span.end == 5 && tree->count == 0);
}

Test(js_parser, notes_sloppy_code_and_trailing_comments)
{
    cr_expect_not_null(parse("010", JS_GOAL_EXPRESSION)->strict_error.message);
    cr_expect_eq(parse("package + 010", JS_GOAL_EXPRESSION)->strict_error.span.start, 10);
    cr_expect_null(parse("0o10", JS_GOAL_EXPRESSION)->strict_error.message);
    cr_expect(parse("a // b ", JS_GOAL_EXPRESSION)->ends_in_comment);
    cr_expect_not(parse("a // b\r ", JS_GOAL_EXPRESSION)->ends_in_comment);
    cr_expect_not(parse("a // b\n + '//'", JS_GOAL_EXPRESSION)->ends_in_comment);
}

static JsTree *parse_nested(unsigned depth)
{
    Buffer text = {.arena = test_arena()};
    for (unsigned index = 0; index < depth * 2; index++)
        buffer_add_byte(&text, index < depth ? '[' : ']');
    return parse(buffer_text(&text).bytes, JS_GOAL_EXPRESSION);
}

Test(js_parser, nests_up_to_the_limit)
{
    cr_expect_null(parse_nested(LIMIT_EXPRESSION_DEPTH)->error.message);
    cr_expect(parse_nested(LIMIT_EXPRESSION_DEPTH + 2)->too_deep);
}

Test(js_top_level, skips_what_is_nested_or_quoted)
{
    cr_expect_eq(js_find_top_level(SLICE("(a|b) || '|' | f"), 0, SLICE("|")), 13);
    cr_expect_eq(js_find_top_level(SLICE("/|/ + `${a|b}|` /*|*/"), 0, SLICE("|")), NOT_FOUND);
    cr_expect_eq(js_find_top_level(SLICE("a / b | c / d"), 0, SLICE("|")), 6);
    cr_expect_eq(js_find_top_level(SLICE("a.in inner in b"), 0, SLICE("in")), 11);
}
