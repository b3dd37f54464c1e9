/* The walk that finds the largest constant subtrees. */
#include "transform/optimize/vue3_static.h"

#include "runtime-helpers/patch_flags.h"
#include "transform/vue3/client.h"

enum {
    /* The only child is a block, and takes keys and attributes from outside. */
    KEEPS_CHILD = 1 << 0,
    /* A component may inspect the vnodes of its slots, so they never become markup. */
    IN_SLOT = 1 << 1,
};

static void optimize_children(Template *template, Node *node, const Node *parent, unsigned place);

static void hoist_props(Template *template, VNode *vnode)
{
    int flags = vnode->patch_flags;
    if ((flags == 0 || flags == PATCH_NEED_PATCH || flags == PATCH_TEXT) && vnode->props &&
        vue3_props_constness(vnode) >= CONSTANT_CACHEABLE)
        vnode->props = template_hoist(template, vnode->props);
    if (vnode->dynamic_props)
        vnode->dynamic_props = template_hoist(template, vnode->dynamic_props);
}

/* Marks a child that can be cached whole, or else hoists what it can of its props. */
static bool mark_if_static(Template *template, Node *child, unsigned place)
{
    if (!node_is(child, ELEMENT_PLAIN) && child->kind != NODE_TEXT_CALL)
        return false;
    Constness constness = place & KEEPS_CHILD ? NOT_CONSTANT : vue3_constness(template, child);
    if (constness == NOT_CONSTANT && child->code->kind == CODE_VNODE)
        hoist_props(template, child->code->vnode);
    if (constness < CONSTANT_CACHEABLE)
        return false;
    if (child->kind == NODE_TEXT_CALL) {
        Arena *arena = template->compilation->arena;
        child->code->items.count = 1;
        code_append(arena, child->code, code_patch_flag(arena, PATCH_CACHED));
    } else {
        child->code->vnode->patch_flags = PATCH_CACHED;
    }
    child->flags |= NODE_IS_STATIC;
    return true;
}

static void descend(Template *template, Node *child, const Node *parent, unsigned place)
{
    place &= IN_SLOT;
    if (child->kind == NODE_ELEMENT) {
        place |= node_is(child, ELEMENT_COMPONENT) ? IN_SLOT : 0;
        optimize_children(template, child, parent, place);
    } else if (child->kind == NODE_FOR || child->kind == NODE_BRANCH) {
        place |= child->children.count == 1 ? KEEPS_CHILD : 0;
        optimize_children(template, child, parent, place);
    } else if (child->kind == NODE_IF) {
        LIST_EACH (branch, &child->children)
            descend(template, *branch, parent, place);
    }
}

static bool has_children_of_kind(const Node *node, CodeKind kind)
{
    return node->code && node->code->kind == CODE_VNODE && node->code->vnode->children &&
           node->code->vnode->children->kind == kind;
}

/* Where the array of the node's children is, if it can be cached as one. */
static Code **find_children_array(Node *node, const Node *parent)
{
    if (node_is(node, ELEMENT_PLAIN))
        return has_children_of_kind(node, CODE_CHILDREN) ? &node->code->vnode->children : NULL;
    if (node->kind != NODE_ELEMENT || !node->slot_function)
        return NULL;
    const Node *component = node_is(node, ELEMENT_TEMPLATE) ? parent : node;
    return has_children_of_kind(component, CODE_OBJECT) ? &node->slot_function->result : NULL;
}

static void optimize_children(Template *template, Node *node, const Node *parent, unsigned place)
{
    uint32_t static_count = 0;
    LIST_EACH (child, &node->children) {
        if (mark_if_static(template, *child, place))
            static_count++;
        else
            descend(template, *child, node, place);
    }
    if (static_count && !(place & IN_SLOT) && !template->compilation->options->skip_stringify)
        vue3_stringify_runs(template, node);

    Code **array = static_count == node->children.count ? find_children_array(node, parent) : NULL;
    if (array) {
        *array = template_cache(template, *array, CODE_IS_SPREAD);
        return;
    }
    for (uint32_t index = 0; static_count && index < node->children.count; index++) {
        Node *child = node->children.items[index];
        if (child->flags & NODE_IS_STATIC && child->kind != NODE_ABSORBED)
            child->code = template_cache(template, child->code, 0);
    }
}

void vue3_optimize(Template *template)
{
    unsigned place = vue3_single_root_element(template) ? KEEPS_CHILD : 0;
    optimize_children(template, template->root, NULL, place);
}
