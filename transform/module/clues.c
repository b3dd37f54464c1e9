#include "transform/module/clues.h"

static void note_key(Arena *arena, Clues *clues, Slice name, const JsNode *property)
{
    if (js_parent(property)->kind != JS_OBJECT || (property->flags & JS_METHOD))
        return;
    if (slice_is(name, "template"))
        LIST_PUSH(arena, &clues->templates, property);
    else if (slice_is(name, "delimiters"))
        LIST_PUSH(arena, &clues->delimiters, property);
}

static void note_member(Arena *arena, Clues *clues, Slice name, const JsNode *member)
{
    const JsNode *parent = js_parent(member);
    if (slice_is(name, "template")) {
        LIST_PUSH(arena, &clues->template_members, member);
        clues->is_promising |= (member->flags & JS_ASSIGNED) != 0;
    } else if (slice_is(name, "mount") || slice_is(name, "$mount")) {
        if (parent->kind == JS_CALL && js_is_first_child(member) && js_last_child(parent) != member)
            LIST_PUSH(arena, &clues->mounts, parent);
    } else if (parent->kind == JS_ASSIGNMENT && js_is_first_child(member) &&
               slice_is_one_of(name,
                               "delimiters|whitespace|comments|isCustomElement|compilerOptions")) {
        LIST_PUSH(arena, &clues->settings, member);
    }
}

/* The call whose callee is the name, or ends in it. */
static const JsNode *call_of(const JsNode *name)
{
    const JsNode *callee = name->detail == JS_ROLE_PROPERTY ? js_parent(name) : name;
    const JsNode *parent = js_parent(callee);
    if (parent->kind == JS_SEQUENCE || parent->kind == JS_TYPE_WRAPPER) {
        callee = parent;
        parent = js_parent(callee);
    }
    bool is_call = parent->kind == JS_CALL || parent->kind == JS_NEW;
    return is_call && js_is_first_child(callee) ? parent : NULL;
}

/* The length and the first letter rule out nearly every name. */
static bool may_matter(Slice name)
{
    static const uint32_t lengths[128] = {
        ['$'] = 1 << 6,  ['c'] = 1 << 7 | 1 << 8 | 1 << 9 | 1 << 15,
        ['d'] = 1 << 10, ['e'] = 1 << 2,
        ['i'] = 1 << 15, ['m'] = 1 << 5,
        ['t'] = 1 << 8,  ['w'] = 1 << 10,
    };
    return name.length - 1 < 31 && (lengths[name.bytes[0] & 0x7F] >> name.length & 1);
}

static void note_name(Arena *arena, Clues *clues, Slice name, const JsNode *node)
{
    const JsNode *parent = js_parent(node);
    bool is_name = node->kind == JS_STRING || !(parent->flags & JS_COMPUTED);
    const JsNode *call = NULL;
    if (parent->kind == JS_PROPERTY && is_name && js_is_first_child(node)) {
        note_key(arena, clues, name, parent);
        clues->is_promising |= slice_is(name, "el");
    } else if (parent->kind == JS_MEMBER && is_name && !js_is_first_child(node)) {
        note_member(arena, clues, name, parent);
    }
    if (node->kind == JS_IDENTIFIER && (slice_is(name, "compile") || slice_is(name, "createApp")))
        call = call_of(node);
    if (call) {
        LIST_PUSH(arena, &clues->calls, call);
        clues->is_promising = true;
    }
}

Clues clues_collect(const Script *script)
{
    const JsTree *tree = script->tree;
    Clues clues = {0};
    for (const JsNode *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        if (node->kind == JS_IDENTIFIER || node->kind == JS_STRING) {
            uint32_t quote = node->kind == JS_STRING;
            Slice name = slice_range(tree->text, node->span.start + quote, node->span.end - quote);
            if (may_matter(name))
                note_name(script->arena, &clues, name, node);
        } else if (node->kind == JS_NEW) {
            LIST_PUSH(script->arena, &clues.calls, node);
        }
    }
    clues.is_promising |= clues.templates.count || clues.delimiters.count || clues.settings.count ||
                          clues.mounts.count;
    return clues;
}
