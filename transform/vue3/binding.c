/* How the generated code reaches a name of the component, by the kind of its binding. */
#include "parser/vue3/parser.h"
#include "runtime-helpers/globals.h"
#include "support/js_string.h"
#include "transform/vue3/steps.h"

static Slice aliased_prop(const Transform *transform, Slice name)
{
    const Bindings *bindings = transform->options->bindings;
    const NameEntry *alias = name_map_find(&bindings->aliases, name);
    return alias ? bindings->aliased_props.items[alias->value] : name;
}

static void add_inline_prop(Buffer *code, Slice name)
{
    buffer_add_string(code, "__props");
    if (vue3_is_simple_identifier(name)) {
        buffer_add_byte(code, '.');
        buffer_add(code, name);
        return;
    }
    buffer_add_byte(code, '[');
    js_string_add(code, name);
    buffer_add_byte(code, ']');
}

static void add_unref(Transform *transform, Slice name, Access access)
{
    Buffer *code = &transform->scratch;
    use_helper(transform, HELPER_UNREF);
    if (access == ACCESS_IN_NEW)
        buffer_add_byte(code, '(');
    buffer_add_string(code, "_unref(");
    buffer_add(code, name);
    buffer_add_byte(code, ')');
    if (access == ACCESS_IN_NEW)
        buffer_add_byte(code, ')');
}

/* Inside `setup()`, the script's variables are in scope. False for a name that is not. */
static bool add_inline_access(Transform *transform, Slice name, BindingType type, Access access)
{
    Buffer *code = &transform->scratch;
    if (type == BINDING_PROPS || type == BINDING_PROPS_ALIASED) {
        add_inline_prop(code, type == BINDING_PROPS ? name : aliased_prop(transform, name));
    } else if (type < BINDING_SETUP_LET) {
        return false;
    } else if (binding_may_be_ref(type) && type != BINDING_SETUP_REF && access != ACCESS_WRITE) {
        add_unref(transform, name, access);
    } else {
        buffer_add(code, name);
        if (type == BINDING_SETUP_REF || type == BINDING_SETUP_MAYBE_REF)
            buffer_add_string(code, ".value");
    }
    return true;
}

static void add_aliased_prop(Transform *transform, Slice name)
{
    Buffer *code = &transform->scratch;
    Slice prop = aliased_prop(transform, name);
    if (js_string_needs_escapes(prop, '\''))
        note_correction(transform, CORRECTION_ESCAPING);
    buffer_add_string(code, "$props['");
    js_string_add_content(code, prop, '\'');
    buffer_add_string(code, "']");
}

bool is_inherited_by_objects(Slice name)
{
    return slice_is(name, "toString") || slice_is(name, "toLocaleString") ||
           slice_is(name, "valueOf") || slice_is(name, "constructor") ||
           slice_is(name, "hasOwnProperty") || slice_is(name, "isPrototypeOf") ||
           slice_is(name, "propertyIsEnumerable") || slice_is(name, "__proto__");
}

void add_binding_access(Transform *transform, Slice name, BindingType type, Access access)
{
    Buffer *code = &transform->scratch;
    if (transform->in_server_slot && is_inherited_by_objects(name))
        note_correction(transform, CORRECTION_SCOPE);
    if (type && transform->options->is_inline && add_inline_access(transform, name, type, access))
        return;
    if (type == BINDING_NONE || transform->options->is_inline) {
        buffer_add_string(code, "_ctx.");
    } else if (type == BINDING_PROPS_ALIASED) {
        add_aliased_prop(transform, name);
        return;
    } else if (type == BINDING_DATA) {
        buffer_add_string(code, "$data.");
    } else if (type == BINDING_PROPS) {
        buffer_add_string(code, "$props.");
    } else if (type == BINDING_OPTIONS) {
        buffer_add_string(code, "$options.");
    } else {
        buffer_add_string(code, "$setup.");
    }
    buffer_add(code, name);
}

/* Parity: unlike a name inside a larger expression, a lone one prefers a binding to a global. */
void rewrite_lone_name(Transform *transform, Code *expression)
{
    Slice name = expression->text;
    if (scopes_level(&transform->scopes, name))
        return;
    if (slice_is(name, "true") || slice_is(name, "false") || slice_is(name, "null") ||
        slice_is(name, "this")) {
        expression->constness = CONSTANT_LITERAL;
        return;
    }
    BindingType type = binding_type(transform, name);
    if (!type && global_traits(name) & GLOBAL_VUE3) {
        expression->constness = CONSTANT_CACHEABLE;
        return;
    }
    if (binding_is_constant(type))
        expression->constness = CONSTANT_PER_INSTANCE;
    size_t start = transform->scratch.length;
    add_binding_access(transform, name, type, ACCESS_READ);
    expression->text = take_scratch(transform, start);
}
