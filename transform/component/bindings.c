/* Parses the scripts, and visits their top-level statements in the order of precedence. */
#include "transform/component/bindings.h"

#include "transform/component/scripts.h"

static bool is_typescript(const Block *block)
{
    return block && slice_is_one_of(block->lang, "ts|tsx|mts|cts|mtsx");
}

bool component_uses_typescript(const Component *component)
{
    return is_typescript(component->script) || is_typescript(component->script_setup);
}

static bool is_readable(const Block *block)
{
    return !block || !block->lang.length || is_typescript(block) ||
           slice_is_one_of(block->lang, "js|jsx");
}

static JsTree *parse_script(Compilation *compilation, const Block *block, unsigned syntax)
{
    if (is_typescript(block))
        syntax |= JS_SYNTAX_TYPESCRIPT;
    if (!is_typescript(block) || slice_ends_with(block->lang, "x"))
        syntax |= JS_SYNTAX_JSX;
    return js_parse(compilation->arena, slice_span(compilation->source, block->content),
                    JS_GOAL_FILE, syntax);
}

/* Null after an error. */
static const JsTree *require_script(Compilation *compilation, const Block *block)
{
    const JsTree *tree = parse_script(compilation, block, JS_SYNTAX_TYPE_TREES);
    Span span = {block->content.start + tree->error.span.start,
                 block->content.start + tree->error.span.end};
    if (tree->too_deep)
        compilation_halt(compilation, DIAGNOSTIC_EXPRESSION_DEPTH_LIMIT, span);
    else if (tree->error.message)
        compilation_report_detail(compilation, DIAGNOSTIC_SCRIPT_SYNTAX, span,
                                  slice_of(tree->error.message));
    return tree->count ? tree : NULL;
}

/* Visitors of statements */

typedef void Visitor(Scripts *scripts, const JsTree *tree, const JsNode *statement);

/* An exported declaration is visited as the declaration. */
static void visit_script(Scripts *scripts, const JsTree *tree, Visitor *visit)
{
    const JsNode *statement = tree ? js_first_child(js_root(tree)) : NULL;
    for (; statement; statement = js_next_sibling(statement))
        visit(scripts, tree,
              statement->kind == JS_EXPORT && statement->size > 1 ? js_last_child(statement)
                                                                  : statement);
}

static void visit_both(Scripts *scripts, Visitor *visit)
{
    visit_script(scripts, scripts->plain, visit);
    visit_script(scripts, scripts->setup, visit);
}

static void note_type(Scripts *scripts, const JsTree *tree, const JsNode *statement)
{
    if (statement->kind == JS_TYPE_DECLARATION)
        LIST_PUSH(scripts->arena, &scripts->types, (ScriptNode){tree, statement});
}

static void visit_macros(Scripts *scripts, const JsTree *tree, const JsNode *statement)
{
    (void)tree;
    scripts_bind_macros(scripts, statement);
}

static void visit_default_export(Scripts *scripts, const JsTree *tree, const JsNode *statement)
{
    (void)tree;
    if (statement->kind == JS_EXPORT_DEFAULT && js_last_child(statement)->kind == JS_OBJECT) {
        scripts_bind_options(scripts, js_last_child(statement));
        scripts->bindings->not_script_setup = !scripts->setup;
    }
}

static void bind_vue_import(Scripts *scripts, Slice local, Slice imported)
{
    const char *ref_makers =
        scripts->is_vue2 ? "ref" : "ref|computed|shallowRef|customRef|toRef|useTemplateRef";
    if (slice_is(imported, "reactive") || slice_is_one_of(imported, ref_makers))
        name_map_insert(scripts->arena, &scripts->vue_imports, local)->value =
            slice_is(imported, "reactive") ? VUE_REACTIVE : VUE_MAKES_REF;
    if (!slice_is_one_of(imported, "defineProps|defineEmits|defineExpose|defineOptions|defineSlots|"
                                   "defineModel|withDefaults"))
        scripts_bind(scripts, local, BINDING_SETUP_CONST);
}

static void visit_import(Scripts *scripts, const JsTree *tree, const JsNode *statement)
{
    if (statement->kind != JS_IMPORT || statement->flags & JS_TYPE_ONLY)
        return;
    Slice source = scripts_name(scripts, tree, js_last_child(statement));
    const JsNode *specifier = js_first_child(statement);
    for (; specifier->kind == JS_IMPORT_SPECIFIER; specifier = js_next_sibling(specifier)) {
        if (specifier->flags & JS_TYPE_ONLY)
            continue;
        Slice local = scripts_name(scripts, tree, js_last_child(specifier));
        Slice imported = specifier->detail == JS_IMPORT_NAMED
                             ? scripts_name(scripts, tree, js_first_child(specifier))
                             : SLICE("default");
        bool is_fixed = specifier->detail == JS_IMPORT_NAMESPACE ||
                        (slice_is(imported, "default") && slice_ends_with(source, ".vue"));
        if (slice_is(source, "vue"))
            bind_vue_import(scripts, local, imported);
        else
            scripts_bind(scripts, local, is_fixed ? BINDING_SETUP_CONST : BINDING_SETUP_MAYBE_REF);
    }
}

static void visit_declaration(Scripts *scripts, const JsTree *tree, const JsNode *statement)
{
    if (!(statement->flags & JS_TYPE_ONLY))
        scripts_bind_declaration(scripts, tree, statement);
}

/* The two kinds of component */

/* These bindings only make the code quicker, so a script in a dialect such as Flow is no fault. */
static const Bindings *bind_plain_script(Compilation *compilation, Scripts *scripts,
                                         const Block *script)
{
    scripts->plain = parse_script(compilation, script, 0);
    if (scripts->plain->error.message)
        return NULL;
    visit_script(scripts, scripts->plain, visit_default_export);
    return scripts->bindings;
}

static const Bindings *bind_script_setup(Compilation *compilation, Scripts *scripts,
                                         const Component *component)
{
    scripts->plain = component->script ? require_script(compilation, component->script) : NULL;
    scripts->setup = require_script(compilation, component->script_setup);
    visit_both(scripts, note_type);
    visit_script(scripts, scripts->setup, visit_macros);
    visit_script(scripts, scripts->plain, visit_default_export);
    visit_both(scripts, visit_import);
    visit_both(scripts, visit_declaration);
    return scripts->bindings;
}

const Bindings *component_find_bindings(Compilation *compilation, const Component *component)
{
    if (!is_readable(component->script) || !is_readable(component->script_setup))
        return NULL;
    Scripts scripts = {
        .arena = compilation->arena,
        .is_vue2 = compilation->options->target == TARGET_VUE2,
        .bindings = ARENA_NEW(compilation->arena, Bindings),
    };
    if (component->script_setup)
        return bind_script_setup(compilation, &scripts, component);
    return component->script ? bind_plain_script(compilation, &scripts, component->script) : NULL;
}
