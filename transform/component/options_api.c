/* The names that the object in `export default { ... }` declares. */
#include "transform/component/scripts.h"

static void bind_keys(Scripts *scripts, const JsNode *node, BindingType type)
{
    SliceList keys = scripts_keys(scripts, scripts->plain, node);
    LIST_EACH (key, &keys)
        scripts_bind(scripts, *key, type);
}

/* Only a `return { ... }` directly in the body counts. */
static void bind_returned_keys(Scripts *scripts, const JsNode *function, BindingType type)
{
    const JsNode *body = js_last_child(function);
    for (const JsNode *item = js_first_child(body); item; item = js_next_sibling(item)) {
        const JsNode *value = item->kind == JS_RETURN ? js_last_child(item) : NULL;
        if (value && value->kind == JS_OBJECT)
            bind_keys(scripts, value, type);
    }
}

static void bind_option(Scripts *scripts, const JsNode *property)
{
    Slice name = scripts_key(scripts, scripts->plain, property);
    const JsNode *value = js_last_child(property);
    if (property->flags & JS_METHOD) {
        if (slice_is(name, "data"))
            bind_returned_keys(scripts, value, BINDING_DATA);
        else if (slice_is(name, "setup"))
            bind_returned_keys(scripts, value, BINDING_SETUP_MAYBE_REF);
    } else if (slice_is(name, "props")) {
        bind_keys(scripts, value, BINDING_PROPS);
    } else if (slice_is(name, "inject") ||
               (value->kind == JS_OBJECT && slice_is_one_of(name, "computed|methods"))) {
        bind_keys(scripts, value, BINDING_OPTIONS);
    }
}

void scripts_bind_options(Scripts *scripts, const JsNode *object)
{
    for (const JsNode *item = js_first_child(object); item; item = js_next_sibling(item)) {
        if (item->kind == JS_PROPERTY && js_first_child(item)->kind == JS_IDENTIFIER &&
            !(item->flags & JS_COMPUTED))
            bind_option(scripts, item);
    }
}
