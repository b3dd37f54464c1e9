/* The props that the macros of <script setup> declare. */
#include "transform/component/scripts.h"

static const JsNode *first_argument(const JsNode *call)
{
    return js_next_sibling(js_first_child(call));
}

static void bind_props(Scripts *scripts, const JsNode *call)
{
    const JsNode *callee = js_first_child(call);
    SliceList keys = {0};
    if (first_argument(call))
        keys = scripts_keys(scripts, scripts->setup, first_argument(call));
    else if (callee->kind == JS_TYPE_WRAPPER)
        keys = scripts_type_keys(scripts, (ScriptNode){scripts->setup, js_last_child(callee)});
    LIST_EACH (key, &keys) {
        if (!name_map_get(&scripts->bindings->types, *key))
            scripts_bind(scripts, *key, BINDING_PROPS);
    }
}

static void bind_alias(Scripts *scripts, Slice name, Slice prop)
{
    Bindings *bindings = scripts->bindings;
    scripts_bind(scripts, name, BINDING_PROPS_ALIASED);
    name_map_insert(scripts->arena, &bindings->aliases, name)->value =
        bindings->aliased_props.count;
    LIST_PUSH(scripts->arena, &bindings->aliased_props, prop);
}

/* `const { a, b: c = 1, ...rest } = defineProps()` declares no variable but the rest. */
static void bind_destructured_props(Scripts *scripts, const JsNode *pattern)
{
    for (const JsNode *item = js_first_child(pattern); item; item = js_next_sibling(item)) {
        const JsNode *variable = js_last_child(item);
        if (variable->kind == JS_DEFAULT)
            variable = js_first_child(variable);
        if (variable->kind != JS_IDENTIFIER)
            continue;
        Slice name = scripts_name(scripts, scripts->setup, variable);
        if (item->kind == JS_REST) {
            scripts_bind(scripts, name, BINDING_SETUP_REACTIVE_CONST);
            continue;
        }
        Slice prop = scripts_key(scripts, scripts->setup, item);
        if (prop.length && !slice_equal(prop, name))
            bind_alias(scripts, name, prop);
    }
}

static void bind_model(Scripts *scripts, const JsNode *call)
{
    const JsNode *name = first_argument(call) ? js_unwrap_types(first_argument(call)) : call;
    if (name->kind == JS_TEMPLATE && name->size == 2)
        name = js_last_child(name);
    bool is_named = name->kind == JS_STRING || name->kind == JS_TEMPLATE_TEXT;
    scripts_bind(scripts,
                 is_named ? scripts_name(scripts, scripts->setup, name) : SLICE("modelValue"),
                 BINDING_PROPS);
}

/* `pattern` receives the value, and is null if nothing does. */
static void bind_macro(Scripts *scripts, const JsNode *value, const JsNode *pattern)
{
    const JsNode *call = js_unwrap_types(value);
    Slice macro = scripts_callee(scripts->setup, call);
    if (slice_is(macro, "withDefaults")) {
        if (slice_is(scripts_callee(scripts->setup, first_argument(call)), "defineProps"))
            bind_props(scripts, first_argument(call));
    } else if (slice_is(macro, "defineProps")) {
        bind_props(scripts, call);
        if (pattern && pattern->kind == JS_OBJECT_PATTERN && !scripts->is_vue2)
            bind_destructured_props(scripts, pattern);
    } else if (slice_is(macro, "defineModel") && !scripts->is_vue2) {
        bind_model(scripts, call);
    }
}

void scripts_bind_macros(Scripts *scripts, const JsNode *statement)
{
    if (statement->kind == JS_EXPRESSION_STATEMENT)
        bind_macro(scripts, js_last_child(statement), NULL);
    if (statement->kind != JS_VARIABLES)
        return;
    for (const JsNode *item = js_first_child(statement); item; item = js_next_sibling(item)) {
        const JsNode *pattern = js_first_child(item);
        if (js_next_sibling(pattern))
            bind_macro(scripts, js_last_child(item), js_unwrap_types(pattern));
    }
}
