#include "transform/module/usage.h"

#include "support/ascii.h"
#include "transform/module/vue_api.h"

static Usage follow(Script *script, const JsNode *node, unsigned depth);

static Usage stronger(Usage left, Usage right)
{
    return left > right ? left : right;
}

static bool is_component_name(Slice name)
{
    if (name.length < 2 || !ascii_is_upper(name.bytes[0]) || slice_starts_with(name, "Default"))
        return false;
    for (uint32_t index = 1; index < name.length; index++) {
        if (ascii_is_lower(name.bytes[index]))
            return !slice_ends_with(name, "Options") && !slice_ends_with(name, "Config");
    }
    return false;
}

static bool is_other_framework(Script *script, const JsNode *callee)
{
    while ((callee->kind == JS_MEMBER || callee->kind == JS_CALL) && script_take_step(script))
        callee = js_first_child(callee);
    Slice module = script_module_of(script, callee);
    return slice_starts_with(module, "@angular/") || slice_is_one_of(module, "ractive|san") ||
           slice_is_one_of(script_name(script, callee),
                           "angular|Ractive|san|Regular|ko|Backbone|Marionette|Ember|Polymer");
}

static Usage as_argument_of_vue(Script *script, Slice api, const JsNode *argument, unsigned depth)
{
    const JsNode *call = js_parent(argument);
    if (slice_is_one_of(api, "markRaw|shallowRef|defineAsyncComponent"))
        return stronger(USAGE_NAMED, follow(script, call, depth));
    if (slice_is_one_of(api, "Vue|extend|mixin|createApp|createSSRApp|defineComponent|"
                             "defineCustomElement|defineSSRCustomElement|h|createVNode"))
        return js_is_first_child(js_previous_sibling(argument)) ? USAGE_VUE : USAGE_OTHER;
    return slice_is(api, "component") ? USAGE_VUE : USAGE_NONE;
}

static Usage as_argument(Script *script, const JsNode *argument, unsigned depth)
{
    const JsNode *call = js_parent(argument);
    const JsNode *callee = argument;
    for (; !js_is_first_child(callee); callee = js_previous_sibling(callee)) {
        if (!script_take_step(script))
            return USAGE_NONE;
    }
    bool is_first = js_previous_sibling(argument) == callee;
    callee = js_unwrap_types(callee);
    Slice api = vue_api_name(script, callee);
    if (api.bytes)
        return as_argument_of_vue(script, api, argument, depth);
    if (vue_is_constructor(script, call->kind == JS_NEW ? callee : call) ||
        slice_is_one_of(script_module_of(script, callee),
                        "vue-class-component|vue-property-decorator|vue-facing-decorator"))
        return USAGE_VUE;

    Slice name = script_name(script, callee);
    bool registers = callee->kind == JS_MEMBER && slice_is_one_of(name, "component|mixin");
    if (registers && vue_is_creation(script, vue_chain_start(script, js_first_child(callee))))
        return USAGE_VUE;
    if (is_other_framework(script, callee))
        return USAGE_OTHER;
    bool renders = slice_is_one_of(name, "h|$createElement") && is_first;
    if (registers || renders || slice_is_one_of(name, "defineComponent|defineNuxtComponent"))
        return script->names_angular ? USAGE_OTHER : USAGE_REGISTERED;
    if (slice_is_one_of(js_text(script->tree, callee), "Object.assign|Object.freeze|console.log"))
        return follow(script, call, depth);
    /* How asynchronous components arrive. */
    return slice_is(name, "resolve") && script_uses_vue(script) ? USAGE_NAMED : USAGE_PASSED;
}

/* The key that an object or an array is the value of. */
static Slice key_of(const Script *script, const JsNode *container)
{
    const JsNode *parent = js_parent(container);
    return parent->kind == JS_PROPERTY ? script_name(script, parent) : NO_SLICE;
}

static Usage as_property(Script *script, const JsNode *property)
{
    Slice key = script_name(script, property);
    if (slice_is_one_of(key, "component|extends|loadingComponent|errorComponent") ||
        slice_is(key_of(script, js_parent(property)), "components"))
        return USAGE_REGISTERED;
    bool is_table = slice_is_one_of(key, "props|data|methods|computed|watch|provide|inject|emits|"
                                         "components|directives|filters|attrs|propsData");
    return is_table ? USAGE_OTHER : USAGE_NONE;
}

static Usage as_variable(Script *script, const JsNode *declarator, unsigned depth)
{
    const JsNode *binding = js_unwrap_types(js_first_child(declarator));
    if (binding->kind != JS_IDENTIFIER)
        return USAGE_NONE;
    /* The top-level variables of a classic script are there for the next script. */
    JsKind place = js_parent(js_parent(declarator))->kind;
    bool is_global = place == JS_PROGRAM && !script->tree->is_module && !script->is_common_js;
    bool is_unused_global = is_global && !script_next_use(script, binding);
    Usage usage = place == JS_EXPORT || is_unused_global ? USAGE_EXPORTED : USAGE_NONE;
    if (is_component_name(script_name(script, binding)))
        usage = USAGE_NAMED;
    const JsNode *use = script_next_use(script, binding);
    for (; use && usage != USAGE_VUE && script_take_step(script);
         use = script_next_use(script, use))
        usage = stronger(usage, follow(script, use, depth));
    return usage;
}

static Usage as_assigned(Script *script, const JsNode *assignment)
{
    const JsNode *target = js_first_child(assignment);
    Slice text = js_text(script->tree, target);
    if (slice_is_one_of(text, "module.exports|exports.default") ||
        is_component_name(script_name(script, target)))
        return USAGE_NAMED;
    return slice_starts_with(text, "exports.") ? USAGE_EXPORTED : USAGE_NONE;
}

/* `place` is a return statement, or an arrow function whose body is the object. */
static Usage as_returned(Script *script, const JsNode *place)
{
    while (!js_is_function(place)) {
        place = js_parent(place);
        if (!place || !script_take_step(script))
            return USAGE_RETURNED;
    }
    const JsNode *holder = js_parent(place);
    if (holder->kind == JS_CALL) {
        Slice api = vue_api_name(script, js_first_child(holder));
        if (slice_is(api, "defineAsyncComponent"))
            return USAGE_VUE;
        return slice_is(api, "computed") ? USAGE_COMPUTED : USAGE_RETURNED;
    }
    if (holder->kind != JS_PROPERTY)
        return USAGE_RETURNED;
    if (slice_is(key_of(script, js_parent(holder)), "computed"))
        return USAGE_COMPUTED;
    bool is_state = slice_is_one_of(script_name(script, holder), "data|setup|provide|state");
    return is_state ? USAGE_OTHER : USAGE_RETURNED;
}

static Usage follow(Script *script, const JsNode *node, unsigned depth)
{
    const JsNode *parent = js_parent(node);
    if (++depth > LONGEST_TRAIL)
        return USAGE_NONE;
    bool is_last = js_last_child(parent) == node;
    switch (parent->kind) {
    case JS_TYPE_WRAPPER:
    case JS_CONDITIONAL:
    case JS_BINARY:
        return follow(script, parent, depth);
    case JS_SPREAD:
        return follow(script, js_parent(parent), depth);
    case JS_CALL:
    case JS_NEW:
        return js_is_first_child(node) ? USAGE_NONE : as_argument(script, node, depth);
    case JS_PROPERTY:
        return is_last ? as_property(script, parent) : USAGE_NONE;
    case JS_ARRAY:
        return slice_is(key_of(script, parent), "mixins") ? USAGE_REGISTERED : USAGE_NONE;
    case JS_DECLARATOR:
        return as_variable(script, parent, depth);
    case JS_ASSIGNMENT:
        return is_last ? as_assigned(script, parent) : USAGE_NONE;
    case JS_EXPORT_DEFAULT:
        return USAGE_NAMED;
    case JS_EXPORT_SPECIFIER:
        return slice_is(script_name(script, js_last_child(parent)), "default") ? USAGE_NAMED
                                                                               : USAGE_EXPORTED;
    case JS_RETURN:
    case JS_ARROW:
        return as_returned(script, parent);
    default:
        return USAGE_NONE;
    }
}

Usage usage_of(Script *script, const JsNode *object)
{
    return follow(script, object, 0);
}
