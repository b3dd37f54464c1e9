/* `v-if`, `v-else-if` and `v-else`: a chain of siblings becomes one node with branches. */
#include "runtime-helpers/patch_flags.h"
#include "transform/vue3/steps.h"

static Code *branch_key(Arena *arena, uint32_t number)
{
    return code_simple(arena, numbered_name(arena, SLICE(""), number), CONSTANT_CACHEABLE, NO_SPAN);
}

/* An element or a loop takes the key itself; anything else needs a fragment. */
static Code *branch_code(Transform *transform, const Node *branch, uint32_t number)
{
    Code *key = branch_key(transform->arena, number);
    const Node *only = branch->children.count == 1 ? branch->children.items[0] : NULL;
    if (only && only->code && (only->kind == NODE_ELEMENT || only->kind == NODE_FOR)) {
        Code *code = only->code;
        if (code_is_call(code, HELPER_WITH_MEMO))
            code = code->items.items[1]->result;
        if (code->kind == CODE_VNODE)
            vnode_set_block(transform->options, transform->helpers, code->vnode, true);
        inject_key(transform, code, key);
        return only->code;
    }
    bool has_one_root = transform->options->development &&
                        branch->source->element_kind != ELEMENT_TEMPLATE &&
                        node_only_child_beside_comments(branch);
    return fragment_code(transform, key, code_children(transform->arena, branch->children),
                         PATCH_STABLE_FRAGMENT | (has_one_root ? PATCH_DEV_ROOT_FRAGMENT : 0),
                         branch->span);
}

NEVER_INLINE void link_branch_code(Transform *transform, Node *chain, const Node *branch)
{
    Arena *arena = transform->arena;
    Siblings *siblings = transform->siblings;
    Code *code = branch_code(transform, branch, siblings->branch_count++);
    if (branch->condition) {
        Code *label = transform->options->development ? STRING(arena, "v-if") : STRING(arena, "");
        Code *nothing = CALL(transform, HELPER_CREATE_COMMENT, label, RAW(arena, "true"));
        code = code_choice(arena, CODE_CONDITIONAL, branch->condition, code, nothing);
        code->flags = CODE_ON_NEW_LINE;
    }
    if (chain->code)
        siblings->last_condition->alternate = code;
    else
        chain->code = code;
    if (branch->condition)
        siblings->last_condition = code;
}

/* Parity: keys are compared as text, an earlier one after its names were prefixed. */
static NameEntry *find_user_key(Transform *transform, const Prop *key)
{
    if (!key || !code_is_atom(key->value))
        return NULL;
    Slice mark = key->directive == DIRECTIVE_BIND ? SLICE(":") : SLICE("=");
    return name_map_insert(transform->arena, &transform->siblings->user_keys,
                           ARENA_CONCAT(transform->arena, mark, key->value->text));
}

static void add_branch(Transform *transform, Node *chain, Node *branch, const Node *element)
{
    const Prop *found = node_find_prop_with_value(element, "key");
    Prop key = found ? *found : (Prop){0};
    const NameEntry *earlier = chain->children.count ? find_user_key(transform, found) : NULL;
    if (earlier && earlier->value)
        report_prop(transform, DIAGNOSTIC_VUE3_IF_SAME_KEY, &key);

    LIST_PUSH(transform->arena, &chain->children, branch);
    visit_children(transform, branch);
    NameEntry *entry = found ? find_user_key(transform, &key) : NULL;
    if (entry)
        entry->value = 1;
    if (!transform->side->renders_markup) {
        merge_texts(transform, branch);
        link_branch_code(transform, chain, branch);
    }
}

static Node *new_branch(Arena *arena, Node *element, const Prop *prop)
{
    Node *branch = node_new(arena, NODE_BRANCH, element->span);
    branch->source = element->source;
    branch->condition = prop->directive == DIRECTIVE_ELSE ? NULL : prop->value;
    bool is_wrapper = node_is(element, ELEMENT_TEMPLATE) &&
                      !node_find_directive_with_value(element, DIRECTIVE_FOR);
    branch->children = is_wrapper ? element->children : node_list_of(arena, element);
    return branch;
}

/* In development, comments before a branch move into it, unless that would break a Transition. */
NEVER_INLINE void adopt_comments(Transform *transform, Node *branch, uint32_t from, uint32_t to)
{
    const Node *parent = transform->siblings->parent;
    if (!transform->options->development || node_has_tag(parent, "transition") ||
        node_has_tag(parent, "Transition"))
        return;
    NodeList children = {0};
    for (uint32_t index = from; index < to; index++) {
        if (parent->children.items[index]->kind == NODE_COMMENT)
            LIST_PUSH(transform->arena, &children, parent->children.items[index]);
    }
    if (children.count == 0)
        return;
    LIST_EACH (child, &branch->children)
        LIST_PUSH(transform->arena, &children, *child);
    branch->children = children;
}

static bool join_chain(Transform *transform, Node *element, const Prop *prop)
{
    Siblings *siblings = transform->siblings;
    Node **earlier = siblings->parent->children.items;
    uint32_t gap_end = siblings->kept;
    while (siblings->kept && node_is_comment_or_blank(earlier[siblings->kept - 1]))
        siblings->kept--;
    Node *chain = siblings->kept ? earlier[siblings->kept - 1] : NULL;
    bool has_chain = chain && chain->kind == NODE_IF;
    if (!has_chain || !LIST_LAST(&chain->children)->condition)
        report(transform, DIAGNOSTIC_VUE3_STRAY_ELSE, element->span, prop->source->name);
    if (!has_chain)
        return false;
    Node *branch = new_branch(transform->arena, element, prop);
    adopt_comments(transform, branch, siblings->kept, gap_end);
    add_branch(transform, chain, branch, element);
    return true;
}

static Node *start_chain(Transform *transform, Node *element, const Prop *prop)
{
    Node *chain = node_new(transform->arena, NODE_IF, element->span);
    transform->siblings->user_keys = (NameMap){0};
    add_branch(transform, chain, new_branch(transform->arena, element, prop), element);
    return chain;
}

static bool is_branching(Directive directive)
{
    return directive == DIRECTIVE_IF || directive == DIRECTIVE_ELSE_IF ||
           directive == DIRECTIVE_ELSE;
}

Prop *node_find_branching(const Node *node)
{
    if (!node_has(node, DIRECTIVE_IF) && !node_has(node, DIRECTIVE_ELSE_IF) &&
        !node_has(node, DIRECTIVE_ELSE))
        return NULL;
    Prop *prop = node->props.items;
    while (!is_branching(prop->directive))
        prop++;
    return prop;
}

NEVER_INLINE Prop take_condition(Transform *transform, Node *node, Prop *found)
{
    Prop prop = node_take_prop(node, found);
    if (prop.directive != DIRECTIVE_ELSE && (!prop.value || expression_is_blank(prop.value))) {
        report_prop(transform, DIAGNOSTIC_VUE3_IF_WITHOUT_CONDITION, &prop);
        prop.value = code_simple(transform->arena, SLICE("true"), CONSTANT_LITERAL,
                                 prop.value ? prop.value->span : node->span);
    }
    if (prop.value && !expression_is_blank(prop.value))
        process_expression(transform, prop.value, USE_CONDITION);
    return prop;
}

Node *v_if_visit(Transform *transform, Node *node)
{
    if (node_fills_slot(node))
        return node;
    for (Prop *found; (found = node_find_branching(node));) {
        Prop prop = take_condition(transform, node, found);
        if (prop.directive != DIRECTIVE_IF) {
            if (join_chain(transform, node, &prop))
                return NULL;
            continue;
        }
        /* An element cannot also continue the chain that it starts. */
        while ((found = node_find_branching(node))) {
            Prop extra = take_condition(transform, node, found);
            if (extra.directive != DIRECTIVE_IF)
                report(transform, DIAGNOSTIC_VUE3_STRAY_ELSE, node->span, extra.source->name);
        }
        return start_chain(transform, node, &prop);
    }
    return node;
}
