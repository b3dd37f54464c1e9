#include "transform/module/vue_api.h"

bool vue_is_module(const Script *script, Slice specifier)
{
    if (specifier.length == 0)
        return false;
    if (slice_is_one_of(specifier, "vue|vue-demi|@vue/runtime-dom|@vue/compat") ||
        slice_equal(specifier, script->options->runtime_module_name))
        return true;
    Slice path = slice_take_until(&specifier, '?');
    Slice file = slice_from(path, slice_find_last_byte(path, '/') + 1);
    if (slice_contains(path, "://") && (slice_is(file, "vue") || slice_starts_with(file, "vue@")))
        return true;
    return slice_starts_with(path, "vue/dist/vue") || slice_matches(file, SLICE("vue.*.*js"));
}

static Slice api_name(const Script *script, const JsNode *node, unsigned depth);

static Slice export_name(Slice name)
{
    return slice_is(name, "default") ? SLICE("Vue") : name;
}

static Slice variable_api_name(const Script *script, const JsNode *reference, unsigned depth)
{
    const JsNode *binding = js_binding_of(script->links, reference);
    if (!binding) {
        /* Another classic script may have taken these from `Vue`, or a plugin may import them. */
        Slice name = script_name(script, reference);
        return slice_is_one_of(name, "createApp|createSSRApp|defineComponent") ? name : NO_SLICE;
    }
    const JsNode *parent = js_parent(binding);
    if (parent->kind == JS_IMPORT_SPECIFIER) {
        if (!vue_is_module(script, script_module_of(script, reference)))
            return NO_SLICE;
        if (parent->detail != JS_IMPORT_NAMED)
            return SLICE("Vue");
        return export_name(script_name(script, js_first_child(parent)));
    }
    if (parent->kind != JS_PROPERTY)
        return NO_SLICE;
    const JsNode *declarator = js_parent(js_parent(parent));
    bool is_from_vue = declarator->kind == JS_DECLARATOR &&
                       slice_is(api_name(script, js_last_child(declarator), depth + 1), "Vue");
    return is_from_vue ? export_name(script_name(script, parent)) : NO_SLICE;
}

static Slice api_name(const Script *script, const JsNode *node, unsigned depth)
{
    if (depth > LONGEST_TRAIL)
        return NO_SLICE;
    if (slice_is(script_name(script, node), "Vue"))
        return SLICE("Vue");
    node = script_value(script, node);
    Slice name = script_name(script, node);
    if (slice_is(name, "Vue"))
        return name;
    switch (node->kind) {
    case JS_IDENTIFIER:
        return variable_api_name(script, node, depth);
    case JS_SEQUENCE: /* `(0, vue.createApp)`, as transpilers write */
        return api_name(script, js_last_child(node), depth + 1);
    case JS_MEMBER:
        if (!slice_is(api_name(script, js_first_child(node), depth + 1), "Vue"))
            return NO_SLICE;
        return export_name(name);
    case JS_CALL:
        /* Transpilers wrap `require` in helpers such as `_interopRequireDefault`. */
        if (node->size == 5 && slice_starts_with(js_text(script->tree, node - 4), "_"))
            node = js_last_child(node);
        return vue_is_module(script, script_module_of(script, node)) ? SLICE("Vue") : NO_SLICE;
    default:
        return NO_SLICE;
    }
}

Slice vue_api_name(const Script *script, const JsNode *node)
{
    return api_name(script, node, 0);
}

/* The object of a call to one of the methods, or null. */
static const JsNode *receiver_of(const Script *script, const JsNode *call, const char *methods)
{
    if (call->kind != JS_CALL)
        return NULL;
    const JsNode *callee = js_unwrap_types(js_first_child(call));
    if (callee->kind != JS_MEMBER || !slice_is_one_of(script_name(script, callee), methods))
        return NULL;
    return js_first_child(callee);
}

bool vue_is_constructor(const Script *script, const JsNode *node)
{
    for (unsigned step = 0; node && step < LONGEST_TRAIL; step++) {
        if (slice_is(vue_api_name(script, node), "Vue"))
            return true;
        node = receiver_of(script, script_value(script, node), "extend|component");
    }
    return false;
}

const JsNode *vue_chain_start(Script *script, const JsNode *node)
{
    for (;;) {
        node = script_value(script, node);
        const JsNode *receiver =
            receiver_of(script, node, "use|component|directive|mixin|provide|$on|$once");
        if (!receiver || !script_take_step(script))
            return node;
        node = receiver;
    }
}

bool vue_is_creation(const Script *script, const JsNode *node)
{
    if (node->kind == JS_NEW)
        return vue_is_constructor(script, js_first_child(node));
    return node->kind == JS_CALL &&
           slice_is(vue_api_name(script, js_first_child(node)), "createApp");
}

const JsNode *vue_options_object(const Script *script, const JsNode *component)
{
    for (unsigned step = 0; step < LONGEST_TRAIL; step++) {
        component = script_value(script, component);
        if (component->kind != JS_CALL)
            break;
        Slice wrapper = vue_api_name(script, js_first_child(component));
        if (!slice_is_one_of(wrapper, "defineComponent|markRaw") &&
            !vue_is_constructor(script, component))
            break;
        component = js_last_child(component);
    }
    return component->kind == JS_OBJECT ? component : NULL;
}
