/* Finds the keys of the type in `defineProps<T>()`. What it cannot follow adds no keys, which is
 * safe: the template then reads those props from the instance. */
#include "support/unicode.h"
#include "transform/component/scripts.h"

/* Types may refer to themselves, or double in size with each alias. */
enum { DEEPEST_TYPE = 64, MOST_STEPS = 1 << 18 };

typedef struct {
    Slice name;
    ScriptNode type; /* its node may be null */
} Member;

typedef LIST_OF(Member) Members;

typedef struct {
    Scripts *scripts;
    unsigned depth;
} Resolver;

static ScriptNode beside(ScriptNode type, const JsNode *node)
{
    return (ScriptNode){type.tree, node};
}

static bool take_step(Resolver *resolver)
{
    resolver->scripts->type_steps += resolver->scripts->type_steps < MOST_STEPS;
    return resolver->scripts->type_steps < MOST_STEPS && resolver->depth < DEEPEST_TYPE;
}

/* A reference such as `Pick<A, B>`. A qualified name is absent. */
typedef struct {
    Slice name;
    ScriptNode first, second;
} Reference;

static Reference read_reference(ScriptNode type)
{
    const JsNode *name = js_first_child(type.node);
    const JsNode *first = js_next_sibling(name);
    if (first && first->kind == JS_IDENTIFIER)
        return (Reference){0};
    return (Reference){js_text(type.tree, name), beside(type, first),
                       beside(type, first ? js_next_sibling(first) : NULL)};
}

/* The next declaration of the name, from `*index` on. An interface may have several. */
static ScriptNode find_declaration(Resolver *resolver, Slice name, uint32_t *index)
{
    while (*index < resolver->scripts->types.count && take_step(resolver)) {
        ScriptNode declaration = resolver->scripts->types.items[(*index)++];
        if (slice_equal(js_text(declaration.tree, js_subtree_start(declaration.node)), name))
            return beside(declaration, js_last_child(declaration.node));
    }
    return (ScriptNode){0};
}

/* Unions of strings */

static bool add_strings(Resolver *resolver, ScriptNode type, NameMap *strings);

static bool add_referenced_strings(Resolver *resolver, Reference reference, NameMap *strings)
{
    uint32_t index = 0;
    ScriptNode declared = find_declaration(resolver, reference.name, &index);
    if (declared.node)
        return add_strings(resolver, declared, strings);

    bool is_extract = slice_is(reference.name, "Extract");
    NameMap all = {0};
    NameMap chosen = {0};
    if ((!is_extract && !slice_is(reference.name, "Exclude")) ||
        !add_strings(resolver, reference.first, &all) ||
        !add_strings(resolver, reference.second, &chosen))
        return false;
    LIST_EACH (entry, &all.entries) {
        if ((name_map_find(&chosen, entry->name) != NULL) == is_extract)
            name_map_insert(resolver->scripts->arena, strings, entry->name);
    }
    return true;
}

/* False unless all the strings are known. */
static bool add_strings(Resolver *resolver, ScriptNode type, NameMap *strings)
{
    if (!type.node || !take_step(resolver))
        return false;
    JsTypeKind kind = type.node->detail;
    bool is_known = kind == JS_TYPE_STRING || kind == JS_TYPE_LIST || kind == JS_TYPE_UNION;
    resolver->depth++;
    if (kind == JS_TYPE_STRING) {
        name_map_insert(resolver->scripts->arena, strings,
                        scripts_name(resolver->scripts, type.tree, js_last_child(type.node)));
    } else if (kind == JS_TYPE_REFERENCE) {
        is_known = add_referenced_strings(resolver, read_reference(type), strings);
    } else {
        for (const JsNode *item = js_last_child(type.node); item && is_known;
             item = js_previous_sibling(item))
            is_known = add_strings(resolver, beside(type, item), strings);
    }
    resolver->depth--;
    return is_known;
}

/* Object types */

static void add_members(Resolver *resolver, ScriptNode type, Members *members);

/* The members of `object` that `keys` names, or those that it does not. */
static Members select_members(Resolver *resolver, ScriptNode object, ScriptNode keys, bool is_named)
{
    Members all = {0};
    Members selected = {0};
    NameMap names = {0};
    if (add_strings(resolver, keys, &names))
        add_members(resolver, object, &all);
    LIST_EACH (member, &all) {
        if ((name_map_find(&names, member->name) != NULL) == is_named)
            LIST_PUSH(resolver->scripts->arena, &selected, *member);
    }
    return selected;
}

static void add_named_members(Resolver *resolver, ScriptNode keys, Members *members)
{
    NameMap names = {0};
    add_strings(resolver, keys, &names);
    LIST_EACH (entry, &names.entries)
        LIST_PUSH(resolver->scripts->arena, members, (Member){.name = entry->name});
}

static void add_referenced_members(Resolver *resolver, Reference reference, Members *members)
{
    uint32_t index = 0;
    ScriptNode declared = find_declaration(resolver, reference.name, &index);
    if (declared.node) {
        for (; declared.node; declared = find_declaration(resolver, reference.name, &index))
            add_members(resolver, declared, members);
    } else if (slice_is_one_of(reference.name, "Partial|Required|Readonly")) {
        add_members(resolver, reference.first, members);
    } else if (slice_is(reference.name, "Pick")) {
        add_named_members(resolver, reference.second, members);
    } else if (slice_is(reference.name, "Omit")) {
        Members kept = select_members(resolver, reference.first, reference.second, false);
        LIST_EACH (member, &kept)
            LIST_PUSH(resolver->scripts->arena, members, *member);
    }
}

static void add_own_member(const Resolver *resolver, ScriptNode member, Members *members)
{
    Slice name = scripts_key(resolver->scripts, member.tree, member.node);
    if (name.length)
        LIST_PUSH(resolver->scripts->arena, members,
                  (Member){name, beside(member, js_next_sibling(js_first_child(member.node)))});
}

/* `A['b']` */
static void add_indexed_members(Resolver *resolver, ScriptNode type, Members *members)
{
    Members chosen = select_members(resolver, beside(type, js_first_child(type.node)),
                                    beside(type, js_last_child(type.node)), true);
    LIST_EACH (member, &chosen)
        add_members(resolver, member->type, members);
}

/* Whether a comment that ends in `@vue-ignore` stands before the type. */
static bool is_ignored(ScriptNode type)
{
    Slice before = js_trim_end(slice_range(type.tree->text, 0, type.node->span.start));
    if (slice_ends_with(before, "*/"))
        before = js_trim_end(slice_range(before, 0, before.length - 2));
    return slice_ends_with(before, "@vue-ignore");
}

static void add_members(Resolver *resolver, ScriptNode type, Members *members)
{
    if (!type.node || !take_step(resolver))
        return;
    JsTypeKind kind = type.node->detail;
    resolver->depth++;
    if (kind == JS_TYPE_MEMBER) {
        add_own_member(resolver, type, members);
    } else if (kind == JS_TYPE_REFERENCE && !is_ignored(type)) {
        add_referenced_members(resolver, read_reference(type), members);
    } else if (kind == JS_TYPE_MAPPED) {
        add_named_members(resolver, beside(type, js_last_child(type.node)), members);
    } else if (kind == JS_TYPE_INDEXED) {
        add_indexed_members(resolver, type, members);
    } else if (kind == JS_TYPE_LIST || kind == JS_TYPE_UNION || kind == JS_TYPE_INTERSECTION ||
               (kind == JS_TYPE_OBJECT && !is_ignored(type))) {
        for (const JsNode *item = js_last_child(type.node); item && take_step(resolver);
             item = js_previous_sibling(item))
            add_members(resolver, beside(type, item), members);
    }
    resolver->depth--;
}

SliceList scripts_type_keys(Scripts *scripts, ScriptNode type)
{
    Resolver resolver = {.scripts = scripts};
    Members members = {0};
    SliceList keys = {0};
    add_members(&resolver, type, &members);
    LIST_EACH (member, &members)
        LIST_PUSH(scripts->arena, &keys, member->name);
    return keys;
}
