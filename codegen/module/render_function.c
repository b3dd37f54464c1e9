#include "codegen/module/render_function.h"

#include "parser/js/parser.h"
#include "runtime-helpers/globals.h"
#include "support/ascii.h"
#include "support/js_string.h"
#include "support/scan.h"
#include "support/unicode.h"

typedef struct {
    Linkage *linkage;
    Arena *arena;
    Patch *patch;
    RenderBody body;
    const JsTree *tree;
    uint32_t read, next_origin; /* how far the body and its origins have been passed on */
    bool is_vue2, keeps_with;
    Span preamble; /* Vue 3's declarations of helpers, before the constants */
    Span opening;  /* from `with` to its brace, or to the helpers that Vue 3 declares after it */
    NameMap helpers;
    Slice instance; /* the variable that stands in for the object of `with` */
    bool reads_names;
} Rewriter;

static void add(Rewriter *rewriter, Slice text)
{
    buffer_add(&rewriter->patch->text, text);
}

/* Passes on the body up to `span`, and leaves that out. */
static void drop(Rewriter *rewriter, Span span)
{
    Patch *patch = rewriter->patch;
    const RenderBody *body = &rewriter->body;
    for (; rewriter->next_origin < body->origins.count; rewriter->next_origin++) {
        Origin origin = body->origins.items[rewriter->next_origin];
        if (origin.generated > span.start)
            break;
        uint32_t ahead = origin.generated > rewriter->read ? origin.generated - rewriter->read : 0;
        origin.generated = (uint32_t)patch->text.length + ahead;
        LIST_PUSH(rewriter->arena, &patch->origins, origin);
    }
    add(rewriter, slice_range(body->code, rewriter->read, span.start));
    rewriter->read = span.end;
}

/* Steps over the lines `const _Vue = Vue` and `const { a: _a } = _Vue`, noting the helpers. */
static uint32_t read_helper_lines(Rewriter *rewriter, Slice code, uint32_t at)
{
    for (;;) {
        Slice rest = js_trim_start(slice_from(code, at));
        if (!slice_starts_with(rest, "const _Vue = ") && !slice_starts_with(rest, "const { "))
            return at;
        Slice line = slice_take_until(&rest, '\n');
        at = (uint32_t)(slice_end(line) - code.bytes);
        for (Slice word; (word = slice_take_until(&line, ' ')).bytes;) {
            if (!slice_ends_with(word, ":"))
                continue;
            word.length--;
            name_map_insert(rewriter->arena, &rewriter->helpers, word)->value = 1;
        }
    }
}

/* Parses the body with its outer `with` turned into a plain block, so that the parser's verdict
 * on strictness is about the template's own code. */
static const JsTree *parse_body(Rewriter *rewriter)
{
    Slice code = rewriter->body.code;
    Slice head = rewriter->is_vue2 ? SLICE("with(this){") : SLICE("\n  with (_ctx) {");
    uint32_t start = slice_find(code, head, 0);
    if (start == NOT_FOUND)
        return NULL;
    rewriter->opening = (Span){start, start + head.length};
    if (!rewriter->is_vue2) {
        rewriter->preamble.end = read_helper_lines(rewriter, code, 0);
        rewriter->opening.end = read_helper_lines(rewriter, code, rewriter->opening.end);
    }
    char *copy = memcpy(arena_allocate(rewriter->arena, code.length), code.bytes, code.length);
    memset(copy, ' ', rewriter->preamble.end);
    memset(copy + start, ' ', rewriter->opening.end - start);
    copy[start] = '{';
    JsTree *tree = js_parse(rewriter->arena, (Slice){copy, code.length}, JS_GOAL_STATEMENTS, 0);
    if (tree->count)
        js_resolve_scopes(rewriter->arena, tree);
    return tree;
}

static bool is_vue2_helper(Slice name)
{
    return name.length == 2 && name.bytes[0] == '_' &&
           slice_has_byte(SLICE("bcdefgiklmnopqstuv"), name.bytes[1]);
}

static bool is_shadowed(const Rewriter *rewriter)
{
    const JsTree *tree = rewriter->tree;
    for (const JsNode *node = tree->nodes; node < js_root(tree); node++) {
        if (js_is_free(node) && name_map_get(&rewriter->linkage->local_names, js_text(tree, node)))
            return true;
    }
    return false;
}

/* Every name that the rewriter adds starts with `instance`, and none of the template's does. */
static void choose_instance_name(Rewriter *rewriter)
{
    const JsTree *tree = rewriter->tree;
    Slice longest = NO_SLICE;
    for (const JsNode *node = tree->nodes; node < js_root(tree); node++) {
        if (node->kind != JS_IDENTIFIER)
            continue;
        Slice name = js_text(tree, node);
        rewriter->reads_names |= js_is_free(node) && !is_vue2_helper(name);
        if (slice_starts_with(name, "_vm") && name.length > longest.length)
            longest = name;
    }
    rewriter->instance =
        longest.bytes ? ARENA_CONCAT(rewriter->arena, longest, SLICE("_")) : SLICE("_vm");
}

static void open_scope(Rewriter *rewriter, Span opening)
{
    Slice instance = rewriter->instance;
    drop(rewriter, opening);
    add(rewriter, rewriter->is_vue2 ? SLICE("{var ") : SLICE("\n  {\n    const "));
    add(rewriter, instance);
    add(rewriter, rewriter->is_vue2 ? SLICE("=this;") : SLICE(" = _ctx;"));
    if (rewriter->is_vue2 && rewriter->reads_names)
        add(rewriter, ARENA_CONCAT(rewriter->arena, SLICE("var "), instance,
                                   SLICE("OrGlobal=function(name,scope){return name in "), instance,
                                   SLICE("?"), instance, SLICE(":scope||globalThis};")));
}

/* A call put at the start of what follows `new` would take the `new` for itself. */
static bool starts_constructor(const JsNode *node)
{
    while (js_is_first_child(node) &&
           (js_parent(node)->kind == JS_MEMBER || js_parent(node)->kind == JS_TAGGED_TEMPLATE))
        node = js_parent(node);
    return js_is_first_child(node) && js_parent(node)->kind == JS_NEW;
}

/* Vue 2 looks on the instance first, and then among the globals. */
static void add_vue2_owner(Rewriter *rewriter, const JsNode *node, Slice name)
{
    bool needs_parentheses = !is_vue2_helper(name) && starts_constructor(node);
    if (needs_parentheses)
        add(rewriter, SLICE("("));
    add(rewriter, rewriter->instance);
    if (!is_vue2_helper(name)) {
        add(rewriter, SLICE("OrGlobal(\""));
        add(rewriter, name);
        add(rewriter, SLICE("\""));
        if (name_map_get(&rewriter->linkage->lexical_globals, name))
            add(rewriter, ARENA_CONCAT(rewriter->arena, SLICE(",{get "), name, SLICE("(){return "),
                                       name, SLICE("}}")));
        add(rewriter, needs_parentheses ? SLICE("))") : SLICE(")"));
    }
    add(rewriter, SLICE("."));
}

/* Vue 3 takes a few standard names and all that start with `_` from the globals. The script may
 * have its own `Map` or `Date`, which must not get in the way. */
static void add_vue3_name(Rewriter *rewriter, Slice name)
{
    Linkage *linkage = rewriter->linkage;
    if (name.bytes[0] != '_') {
        add(rewriter, global_traits(name) & GLOBAL_VUE3 ? SLICE("globalThis") : rewriter->instance);
        add(rewriter, SLICE("."));
    } else if (name_map_get(&rewriter->helpers, slice_from(name, 1))) {
        name = slice_from(name, 1);
        name_map_insert(rewriter->arena, &linkage->imported_helpers, name);
        add(rewriter, linkage->helper_prefix);
    }
    add(rewriter, name);
}

static void rewrite_name(Rewriter *rewriter, const JsNode *node)
{
    Slice name = js_text(rewriter->tree, node);
    if (slice_is(name, "undefined") || slice_is(name, "arguments"))
        return;
    drop(rewriter, node->span);
    if (node->flags & JS_SHORTHAND) {
        add(rewriter, name);
        add(rewriter, SLICE(": "));
    }
    if (rewriter->is_vue2) {
        add_vue2_owner(rewriter, node, name);
        add(rewriter, name);
    } else {
        add_vue3_name(rewriter, name);
    }
}

/* In sloppy code, a function that is called without a `this` gets the global object. */
static void rewrite_this(Rewriter *rewriter, const JsNode *node)
{
    const JsNode *parent = js_parent(node);
    if (parent->kind == JS_WITH && js_last_child(parent)->kind == JS_BLOCK) {
        /* The render function of an `inline-template`. */
        open_scope(rewriter, (Span){parent->span.start, js_last_child(parent)->span.start + 1});
        return;
    }
    drop(rewriter, node->span);
    add(rewriter,
        starts_constructor(node) ? SLICE("(this||globalThis)") : SLICE("Object(this||globalThis)"));
}

/* What would end a <script> element early, or hide its end tag. */
static bool disturbs_page(Slice rest)
{
    Slice start = slice_range(rest, 0, rest.length < 8 ? rest.length : 8);
    return slice_starts_with(rest, "<!--") ||
           slice_equal_ignoring_ascii_case(start, SLICE("</script"));
}

static Lanes may_need_escape_in_ascii(Bytes bytes)
{
    return scan_non_ascii(bytes) | (bytes == '<') | (bytes == '\\');
}

static Lanes may_need_escape(Bytes bytes)
{
    return (bytes == SURROGATE_LEAD) | (bytes == '<') | (bytes == '\\');
}

static void escape_literal(Rewriter *rewriter, const JsNode *node)
{
    bool keeps_to_ascii = rewriter->linkage->is_ascii;
    const char *text = rewriter->tree->text.bytes;
    const char *end = text + node->span.end;
    for (const char *at = text + node->span.start;;) {
        const char *start = at = keeps_to_ascii ? scan_until(at, end, may_need_escape_in_ascii)
                                                : scan_until(at, end, may_need_escape);
        if (at == end)
            return;
        at += *at == '\\' && at + 1 < end;
        bool disturbs = disturbs_page(slice_between(at, end));
        uint32_t code_point = unicode_next(&at, end);
        if (disturbs || unicode_is_surrogate(code_point) || (keeps_to_ascii && code_point > 0x7F)) {
            drop(rewriter, (Span){(uint32_t)(start - text), (uint32_t)(at - text)});
            js_string_add_unicode_escapes(&rewriter->patch->text, code_point);
        }
    }
}

static void rewrite_leaves(Rewriter *rewriter)
{
    const JsTree *tree = rewriter->tree;
    bool is_open = rewriter->keeps_with;
    drop(rewriter, rewriter->preamble);
    for (const JsNode *node = tree->nodes; node < js_root(tree); node++) {
        if (!is_open && node->span.end > rewriter->opening.start) {
            open_scope(rewriter, rewriter->opening);
            is_open = true;
        }
        if (node->kind == JS_STRING || node->kind == JS_TEMPLATE_TEXT || node->kind == JS_REGEXP)
            escape_literal(rewriter, node);
        else if (rewriter->keeps_with)
            continue;
        else if (js_is_free(node))
            rewrite_name(rewriter, node);
        else if (node->kind == JS_THIS)
            rewrite_this(rewriter, node);
    }
    drop(rewriter, (Span){tree->text.length, tree->text.length});
}

/* Rewriting cures most of what only sloppy code may do, such as reading `package`. */
static Slice check_strictness(const Rewriter *rewriter, size_t start)
{
    if (!rewriter->tree->strict_error.message || rewriter->keeps_with)
        return NO_SLICE;
    Slice code = slice_from(buffer_text(&rewriter->patch->text), (uint32_t)start);
    const char *message =
        js_parse(rewriter->arena, code, JS_GOAL_EXPRESSION, 0)->strict_error.message;
    if (!message)
        return NO_SLICE;
    return ARENA_CONCAT(rewriter->arena, SLICE("its code is not valid in strict mode: "),
                        slice_of(message));
}

Slice render_function_add(Linkage *linkage, Patch *patch, RenderBody body, WithUse with)
{
    bool is_vue2 = linkage->script->options->target == TARGET_VUE2;
    Rewriter rewriter = {.linkage = linkage,
                         .arena = patch->text.arena,
                         .patch = patch,
                         .body = body,
                         .is_vue2 = is_vue2};
    rewriter.tree = parse_body(&rewriter);
    if (!rewriter.tree || rewriter.tree->count == 0) {
        const char *message = rewriter.tree ? rewriter.tree->error.message : "it has no code";
        return ARENA_CONCAT(rewriter.arena, SLICE("an expression in it does not parse: "),
                            slice_of(message));
    }
    rewriter.keeps_with = is_vue2 && (with == WITH_ALLOWED ||
                                      (with == WITH_UNLESS_SHADOWED && !is_shadowed(&rewriter)));
    size_t start = patch->text.length;
    buffer_reserve(&patch->text, body.code.length + body.code.length / 4);
    choose_instance_name(&rewriter);
    add(&rewriter, is_vue2 ? SLICE("function () {") : SLICE("/*#__PURE__*/ (() => {"));
    rewrite_leaves(&rewriter);
    add(&rewriter, is_vue2 ? SLICE("}") : SLICE("\n})()"));
    return check_strictness(&rewriter, start);
}
