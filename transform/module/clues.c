#include "transform/module/clues.h"

#include "support/ascii.h"
#include "support/scan.h"

static bool has_keyword_at(Slice text, uint32_t at)
{
    Slice rest = slice_from(text, at);
    if (slice_starts_with(rest, "el:"))
        return at == 0 || !ascii_is_word(text.bytes[at - 1]);
    return slice_starts_with(rest, "template") || slice_starts_with(rest, "createApp") ||
           slice_starts_with(rest, "new Vue") || slice_starts_with(rest, "$mount") ||
           slice_starts_with(rest, "delimiters") || slice_starts_with(rest, "isCustomElement") ||
           slice_starts_with(rest, "compile(") || slice_starts_with(rest, "compilerOptions");
}

/* Two letters of each keyword leave few places to look at closely. */
static Lanes may_start_keyword(const char *at)
{
    Bytes first = scan_load(at);
    Bytes fourth = scan_load(at + 3);
    return ((first == 't') & (fourth == 'p')) | ((first == 'n') & (fourth == ' ')) |
           ((first == 'c') & ((fourth == 'a') | (fourth == 'p'))) |
           ((first == 'd') & (fourth == 'i')) |
           (((first == 'i') | (first == '$')) & (fourth == 'u')) |
           ((first == 'e') & (scan_load(at + 2) == ':'));
}

bool clues_may_exist(Slice text)
{
    uint32_t at = 0;
    while (at + 3 + SCAN_WIDTH <= text.length) {
        unsigned lane = scan_first_lane(may_start_keyword(text.bytes + at));
        at += lane;
        if (lane < SCAN_WIDTH && has_keyword_at(text, at++))
            return true;
    }
    for (; at < text.length; at++) {
        if (has_keyword_at(text, at))
            return true;
    }
    return false;
}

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
    if (parent->kind == JS_PROPERTY && is_name && js_is_first_child(node)) {
        note_key(arena, clues, name, parent);
        clues->is_promising |= slice_is(name, "el");
    } else if (parent->kind == JS_MEMBER && is_name && !js_is_first_child(node)) {
        note_member(arena, clues, name, parent);
    }
    if (node->kind != JS_IDENTIFIER || !(slice_is(name, "compile") || slice_is(name, "createApp")))
        return;
    const JsNode *call = call_of(node);
    if (call)
        LIST_PUSH(arena, &clues->calls, call);
    clues->has_aliases |= node->detail == JS_ROLE_KEY && js_parent(parent)->kind != JS_OBJECT &&
                          js_parent(parent)->kind != JS_CLASS;
    clues->is_promising |= call || clues->has_aliases;
}

/* After `import { createApp as make }`, any call could be one that matters. */
static void collect_all_calls(const Script *script, Clues *clues)
{
    const JsTree *tree = script->tree;
    clues->calls.count = 0;
    for (const JsNode *node = tree->nodes; node < js_root(tree); node++) {
        if (node->kind == JS_CALL || node->kind == JS_NEW)
            LIST_PUSH(script->arena, &clues->calls, node);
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
    if (clues.has_aliases)
        collect_all_calls(script, &clues);
    clues.is_promising |= clues.templates.count || clues.delimiters.count || clues.settings.count ||
                          clues.mounts.count;
    return clues;
}
