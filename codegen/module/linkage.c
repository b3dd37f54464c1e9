#include "codegen/module/linkage.h"

#include "support/js_string.h"
#include "support/scan.h"
#include "transform/module/markup.h"

static bool is_classic(Script *script, bool is_module_element)
{
    const Options *options = script->options;
    if (script->tree->is_module || is_module_element)
        return false;
    if (script->file->page || options->format == FORMAT_SCRIPT)
        return true;
    bool is_plain = options->filename.length == 0 || slice_ends_with(options->filename, ".js");
    return is_plain && options->format == FORMAT_FUNCTION && !script->is_common_js &&
           !markup_loads_as_module(script);
}

static bool opens_scope(const JsNode *node)
{
    return js_is_function(node) || node->kind == JS_BLOCK || node->kind == JS_CATCH ||
           node->kind == JS_SWITCH || node->kind == JS_FOR || node->kind == JS_FOR_IN ||
           node->kind == JS_FOR_OF;
}

static void collect_lexical_globals(Linkage *linkage)
{
    Script *script = linkage->script;
    SliceList names = {0};
    const JsNode *statement = js_last_child(js_root(script->tree));
    for (; statement; statement = js_previous_sibling(statement)) {
        if (statement->kind != JS_VARIABLES || statement->detail == JS_VAR)
            continue;
        for (const JsNode *item = js_last_child(statement); item; item = js_previous_sibling(item))
            js_collect_bindings(script->arena, script->tree, js_first_child(item), &names);
    }
    LIST_EACH (name, &names)
        name_map_insert(script->arena, &linkage->lexical_globals, *name)->value = 1;
}

static void collect_local_names(Linkage *linkage)
{
    const JsTree *tree = linkage->script->tree;
    Arena *arena = linkage->script->arena;
    /* Going backwards meets each scope before what it holds. */
    const JsNode *scope_start = js_root(tree);
    for (uint32_t index = tree->count; index-- > 0;) {
        const JsNode *node = &tree->nodes[index];
        if (node < scope_start && opens_scope(node))
            scope_start = js_subtree_start(node);
        if (node >= scope_start && node->kind == JS_IDENTIFIER && node->detail == JS_ROLE_BINDING)
            name_map_insert(arena, &linkage->local_names, js_text(tree, node))->value = 1;
    }
}

/* Longer than any run of underscores after `_vue` in the script, so no name there starts so. */
static Slice unused_prefix(Script *script)
{
    Slice text = script->tree->text;
    Slice longest = SLICE("_vue");
    for (uint32_t at = 0; (at = slice_find(text, SLICE("_vue_"), at)) != NOT_FOUND;) {
        uint32_t start = at;
        for (at += 4; at < text.length && text.bytes[at] == '_';)
            at++;
        if (at - start > longest.length)
            longest = slice_range(text, start, at);
    }
    return ARENA_CONCAT(script->arena, longest, SLICE("_"));
}

/* The helpers must come from the very copy of Vue that the script itself uses. */
static void choose_helper_source(Linkage *linkage, bool is_module)
{
    Script *script = linkage->script;
    const Options *options = script->options;
    Slice module = script->vue_module.bytes ? script->vue_module : options->runtime_module_name;
    bool uses_global = !module.bytes && (script->reads_global_vue || script->file->page);
    bool can_import =
        is_module || options->format == FORMAT_ESM || slice_ends_with(options->filename, ".mjs");
    bool can_require = script->is_common_js || options->format == FORMAT_CJS;
    if (!module.bytes)
        module = SLICE("vue");

    if (options->runtime_global_name.bytes) {
        linkage->helper_prefix =
            ARENA_CONCAT(script->arena, options->runtime_global_name, SLICE("."));
    } else if (uses_global || (!can_import && !can_require)) {
        linkage->helper_prefix = script->declares_vue ? SLICE("globalThis.Vue.") : SLICE("Vue.");
    } else if (can_require && !is_module) {
        linkage->helper_prefix = ARENA_CONCAT(script->arena, SLICE("require("),
                                              js_string_of(script->arena, module), SLICE(")."));
    } else {
        linkage->helper_prefix = unused_prefix(script);
        linkage->import_source = module;
    }
}

static bool is_ascii_file(Precompilation *file)
{
    if (file->alphabet == ALPHABET_UNKNOWN)
        file->alphabet = scan_finds(file->compilation->source, scan_non_ascii) ? ALPHABET_UNICODE
                                                                               : ALPHABET_ASCII;
    return file->alphabet == ALPHABET_ASCII;
}

Linkage linkage_of(Script *script, bool is_module_element)
{
    Linkage linkage = {
        .script = script,
        .is_classic = is_classic(script, is_module_element),
        .is_ascii = is_ascii_file(script->file),
    };
    if (script->options->target == TARGET_VUE3) {
        choose_helper_source(&linkage, is_module_element || script->tree->is_module);
    } else if (linkage.is_classic) {
        collect_lexical_globals(&linkage);
        linkage.is_sloppy = !slice_contains(script->tree->text, "use strict");
        if (linkage.is_sloppy)
            collect_local_names(&linkage);
    }
    return linkage;
}

WithUse linkage_with_use(const Linkage *linkage, const JsNode *place)
{
    WithUse use = WITH_ALLOWED;
    for (; place; place = js_parent(place)) {
        if (!linkage->is_sloppy || place->kind == JS_CLASS || !script_take_step(linkage->script))
            return WITH_FORBIDDEN;
        if (opens_scope(place))
            use = WITH_UNLESS_SHADOWED;
    }
    return use;
}

static bool is_directive(const JsNode *statement)
{
    return statement->kind == JS_EXPRESSION_STATEMENT && statement[-1].kind == JS_STRING;
}

void linkage_add_import(const Linkage *linkage, EditList *edits)
{
    const NameMap *helpers = &linkage->imported_helpers;
    if (!linkage->import_source.bytes || helpers->entries.count == 0)
        return;
    Script *script = linkage->script;
    Patch patch = {.text.arena = script->arena};
    LIST_EACH (helper, &helpers->entries) {
        buffer_add_string(&patch.text, helper == helpers->entries.items ? "import { " : ", ");
        buffer_add(&patch.text, helper->name);
        buffer_add_string(&patch.text, " as ");
        buffer_add(&patch.text, linkage->helper_prefix);
        buffer_add(&patch.text, helper->name);
    }
    buffer_add_string(&patch.text, " } from ");
    js_string_add(&patch.text, linkage->import_source);
    buffer_add_string(&patch.text, "; ");

    const JsNode *first = js_first_child(js_root(script->tree));
    while (is_directive(first))
        first = js_next_sibling(first);
    uint32_t start = script_span(script, first).start;
    splice_add(edits, (Span){start, start}, patch);
}
