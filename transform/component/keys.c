/* Reading names off calls, objects and arrays. */
#include "transform/component/scripts.h"
#include "transform/js/evaluate.h"

Slice scripts_callee(const JsTree *tree, const JsNode *node)
{
    if (!node || node->kind != JS_CALL || node->flags & JS_IN_CHAIN)
        return NO_SLICE;
    const JsNode *callee = js_first_child(node);
    if (callee->kind == JS_TYPE_WRAPPER && callee->detail == JS_WRAPPER_ARGUMENTS)
        callee = js_first_child(callee);
    return callee->kind == JS_IDENTIFIER ? js_text(tree, callee) : NO_SLICE;
}

Slice scripts_key(const Scripts *scripts, const JsTree *tree, const JsNode *property)
{
    const JsNode *key = js_first_child(property);
    if (key->kind == JS_DEFAULT)
        key = js_first_child(key);
    if (key->kind == JS_STRING || (key->kind == JS_IDENTIFIER && !(property->flags & JS_COMPUTED)))
        return scripts_name(scripts, tree, key);
    JsValue number;
    if (key->kind == JS_NUMBER && js_evaluate(scripts->arena, tree, key, &number))
        return js_value_to_string(scripts->arena, number);
    return NO_SLICE;
}

SliceList scripts_keys(const Scripts *scripts, const JsTree *tree, const JsNode *node)
{
    SliceList keys = {0};
    for (const JsNode *item = js_first_child(node); item; item = js_next_sibling(item)) {
        Slice key = NO_SLICE;
        if (node->kind == JS_OBJECT && item->kind == JS_PROPERTY)
            key = scripts_key(scripts, tree, item);
        else if (node->kind == JS_ARRAY && item->kind == JS_STRING)
            key = scripts_name(scripts, tree, item);
        if (key.length)
            LIST_PUSH(scripts->arena, &keys, key);
    }
    return keys;
}
