#include "transform/module/script.h"

#include "parser/js/parser.h"
#include "support/limits.h"
#include "transform/module/vue_api.h"

enum { STEPS_FOR_EACH_NODE = 64, SPARE_STEPS = 1 << 20 };

static void note_module(Script *script, Slice specifier)
{
    if (!script->vue_module.bytes && vue_is_module(script, specifier))
        script->vue_module = specifier;
}

static void note_reference(Script *script, const JsNode *node, bool is_global)
{
    Slice name = js_text(script->tree, node);
    script->declares_vue |= !is_global && slice_is(name, "Vue");
    script->names_angular |= slice_is(name, "angular");
    if (!is_global)
        return;
    bool is_global_object = js_parent(node)->kind == JS_MEMBER &&
                            (slice_is(name, "window") || slice_is(name, "globalThis"));
    script->reads_global_vue |=
        slice_is(is_global_object ? script_name(script, js_parent(node)) : name, "Vue");
    script->is_common_js |= slice_is(name, "module") || slice_is(name, "exports");
    if (slice_is(name, "require")) {
        script->is_common_js = true;
        note_module(script, script_module_of(script, js_parent(node)));
    }
}

void script_analyze(Script *script)
{
    JsTree *tree = script->tree;
    script->links = js_link_references(script->arena, tree);
    script->next_use = arena_allocate_zeroed(script->arena, tree->count * sizeof(uint32_t));
    script->steps_left = (uint64_t)tree->count * STEPS_FOR_EACH_NODE + SPARE_STEPS;
    for (uint32_t index = 0; index < tree->count; index++) {
        const JsNode *node = &tree->nodes[index];
        if (node->kind == JS_IMPORT && !(node->flags & JS_TYPE_ONLY))
            note_module(script, js_string_value(script->arena, tree, js_last_child(node)));
        if (node->kind != JS_IDENTIFIER || node->detail != JS_ROLE_REFERENCE)
            continue;
        const JsNode *binding = js_binding_of(script->links, node);
        note_reference(script, node, !binding);
        if (binding) {
            script->next_use[index] = script->next_use[binding - tree->nodes];
            script->next_use[binding - tree->nodes] = index + 1;
        }
    }
}

const JsNode *script_next_use(const Script *script, const JsNode *node)
{
    uint32_t next = script->next_use[node - script->tree->nodes];
    return next ? &script->tree->nodes[next - 1] : NULL;
}

static const JsNode *initial_value(const Script *script, const JsNode *reference)
{
    const JsNode *target = js_binding_of(script->links, reference);
    if (!target || (target->flags & JS_ASSIGNED))
        return NULL;
    if (js_parent(target)->kind == JS_TYPE_WRAPPER)
        target = js_parent(target);
    const JsNode *declarator = js_parent(target);
    bool has_value = declarator->kind == JS_DECLARATOR && js_last_child(declarator) != target;
    return has_value ? js_last_child(declarator) : NULL;
}

const JsNode *script_value(const Script *script, const JsNode *node)
{
    node = js_unwrap_types(node);
    for (unsigned step = 0; step < LONGEST_TRAIL && node->kind == JS_IDENTIFIER; step++) {
        const JsNode *value = initial_value(script, node);
        if (!value)
            break;
        node = js_unwrap_types(value);
    }
    return node;
}

Slice script_module_of(const Script *script, const JsNode *node)
{
    const JsNode *source = NULL;
    if (node->kind == JS_CALL && node->size == 3) {
        if (slice_is(js_text(script->tree, node - 2), "require"))
            source = node - 1;
    } else if (node->kind == JS_IDENTIFIER) {
        const JsNode *binding = js_binding_of(script->links, node);
        if (binding && js_parent(binding)->kind == JS_IMPORT_SPECIFIER)
            source = js_last_child(js_parent(js_parent(binding)));
    }
    bool is_constant = source && source->kind == JS_STRING;
    return is_constant ? js_string_value(script->arena, script->tree, source) : NO_SLICE;
}

Slice script_name(const Script *script, const JsNode *node)
{
    bool is_computed = node->flags & JS_COMPUTED;
    if (node->kind == JS_MEMBER)
        node = js_last_child(node);
    else if (node->kind == JS_PROPERTY)
        node = js_first_child(node);
    else if (node->kind != JS_IDENTIFIER)
        return NO_SLICE;
    bool is_name = node->kind == JS_STRING || (node->kind == JS_IDENTIFIER && !is_computed);
    return is_name ? js_string_value(script->arena, script->tree, node) : NO_SLICE;
}

const JsNode *script_property(Script *script, const JsNode *object, const char *name)
{
    const JsNode *child = js_last_child(object);
    for (; child && script_take_step(script); child = js_previous_sibling(child)) {
        if (child->kind == JS_PROPERTY && slice_is(script_name(script, child), name))
            return child;
    }
    return NULL;
}

const JsNode *script_argument(const JsNode *call, unsigned index)
{
    const JsNode *argument = js_next_sibling(js_first_child(call));
    for (; argument && index > 0; index--)
        argument = js_next_sibling(argument);
    return argument;
}

void script_count_markup(Script *script, size_t length)
{
    script->file->markup_read += length;
    if (script->file->markup_read > LIMIT_INPUT_BYTES)
        arena_abandon(script->arena, ARENA_OUTPUT_TOO_LARGE);
}

void precompilation_report(Precompilation *file, Diagnostic diagnostic)
{
    Compilation *compilation = file->compilation;
    bool is_first_error = diagnostic.is_error && compilation->error_count == 0;
    if (compilation->diagnostics.count >= LIMIT_DIAGNOSTICS && !is_first_error)
        return;
    LIST_PUSH(compilation->arena, &compilation->diagnostics, diagnostic);
    compilation->error_count += diagnostic.is_error;
}

void script_leave(Script *script, DiagnosticId reason, const JsNode *node, Slice detail)
{
    script->file->left++;
    precompilation_report(script->file, (Diagnostic){reason, script->options->strict,
                                                     script_span(script, node), detail});
}
