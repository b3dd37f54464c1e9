/* Making vnode calls, and revising them for a parent. */
#include "transform/vue3/steps.h"

Helper vnode_helper(const Options *options, bool is_block, bool is_component)
{
    if (is_component || options->in_ssr)
        return is_block ? HELPER_CREATE_BLOCK : HELPER_CREATE_VNODE;
    return is_block ? HELPER_CREATE_ELEMENT_BLOCK : HELPER_CREATE_ELEMENT_VNODE;
}

void vnode_use_helpers(const Options *options, HelperSet *helpers, const VNode *vnode)
{
    if (vnode->is_block)
        helper_set_use(helpers, HELPER_OPEN_BLOCK);
    helper_set_use(helpers, vnode_helper(options, vnode->is_block, vnode->is_component));
}

void vnode_set_block(const Options *options, HelperSet *helpers, VNode *vnode, bool is_block)
{
    if (vnode->is_block == is_block)
        return;
    if (vnode->is_block)
        helper_set_release(helpers, HELPER_OPEN_BLOCK);
    helper_set_release(helpers, vnode_helper(options, vnode->is_block, vnode->is_component));
    vnode->is_block = is_block;
    vnode_use_helpers(options, helpers, vnode);
}

Code *vnode_code(Transform *transform, VNode *vnode, Span span)
{
    vnode_use_helpers(transform->options, transform->helpers, vnode);
    if (vnode->directives)
        use_helper(transform, HELPER_WITH_DIRECTIVES);
    Code *code = code_new(transform->arena, CODE_VNODE, NOT_CONSTANT, span);
    code->vnode = vnode;
    return code;
}

static Code *object_with_key(Arena *arena, Code *key)
{
    return OBJECT_OF(arena, {STRING(arena, "key"), key});
}

Code *fragment_code(Transform *transform, Code *key, Code *children, int patch_flags, Span span)
{
    VNode *vnode = ARENA_NEW(transform->arena, VNode);
    vnode->tag = helper_code(transform, HELPER_FRAGMENT);
    vnode->props = key ? object_with_key(transform->arena, key) : NULL;
    vnode->children = children;
    vnode->patch_flags = (int16_t)patch_flags;
    vnode->is_block = true;
    return vnode_code(transform, vnode, span);
}

static bool has_key(const Code *props)
{
    if (!props || props->kind != CODE_OBJECT)
        return false;
    LIST_EACH (property, &props->properties) {
        if (code_is_atom(property->key) && slice_is(property->key->text, "key"))
            return true;
    }
    return false;
}

static void put_key_first(Arena *arena, Code *object, Code *key)
{
    if (has_key(object))
        return;
    PropertyList *properties = &object->properties;
    LIST_PUSH(arena, properties, (Property){0});
    memmove(properties->items + 1, properties->items, (properties->count - 1) * sizeof(Property));
    properties->items[0] = (Property){STRING(arena, "key"), key};
}

/* Where the props are, inside `normalizeProps(guardReactiveProps(...))`. */
static Code **unwrap_props(Code **place)
{
    while (code_is_call(*place, HELPER_NORMALIZE_PROPS) ||
           code_is_call(*place, HELPER_GUARD_REACTIVE_PROPS))
        place = &(*place)->items.items[0];
    return place;
}

static void inject_into_vnode(Transform *transform, VNode *vnode, Code *key)
{
    Arena *arena = transform->arena;
    Code **place = unwrap_props(&vnode->props);
    Code *props = *place;
    if (!props) {
        *place = object_with_key(arena, key);
    } else if (props->kind == CODE_OBJECT) {
        put_key_first(arena, props, key);
    } else if (!code_is_call(props, HELPER_MERGE_PROPS)) {
        /* Merging copies the object, so it needs no guard. */
        if (code_is_call(vnode->props, HELPER_NORMALIZE_PROPS))
            place = &vnode->props->items.items[0];
        *place = CALL(transform, HELPER_MERGE_PROPS, object_with_key(arena, key), props);
    } else if (props->items.items[0]->kind == CODE_OBJECT) {
        put_key_first(arena, props->items.items[0], key);
    } else {
        CodeList *arguments = &props->items;
        LIST_PUSH(arena, arguments, NULL);
        memmove(arguments->items + 1, arguments->items, (arguments->count - 1) * sizeof(Code *));
        arguments->items[0] = object_with_key(arena, key);
    }
}

/* `renderSlot(slots, name, props, fallback, noSlotted, key)` */
static void inject_into_outlet(Arena *arena, Code *call, Code *key)
{
    enum { PROPS = 2, KEY = 5 };
    CodeList *arguments = &call->items;
    if (arguments->count > PROPS && has_key(*unwrap_props(&arguments->items[PROPS])))
        return;
    while (arguments->count <= KEY)
        LIST_PUSH(arena, arguments,
                  arguments->count == PROPS ? RAW(arena, "{}") : RAW(arena, "undefined"));
    arguments->items[KEY] = key;
}

void inject_key(Transform *transform, Code *code, Code *key)
{
    if (code->kind == CODE_CACHE)
        code = code->inner;
    if (code->kind == CODE_VNODE)
        inject_into_vnode(transform, code->vnode, key);
    else if (code->kind == CODE_CALL)
        inject_into_outlet(transform->arena, code, key);
}
