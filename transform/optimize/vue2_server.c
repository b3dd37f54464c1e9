#include "transform/optimize/vue2_server.h"

/* A `<select>` has to look at its options' vnodes to mark the chosen one. */
static bool needs_vnodes_throughout(const Element2 *element)
{
    return element2_may_be_component(element) ||
           (slice_is(element2_tag(element), "select") && element2_find_directive(element, "model"));
}

static bool has_custom_directive(const Element2 *element)
{
    LIST_EACH (directive, &element->directives) {
        if (!slice_is_one_of(directive->name, "show|model|bind|html|text|on|cloak|pre|once"))
            return true;
    }
    return false;
}

static bool has_dynamic_name(const Property2List *properties)
{
    LIST_EACH (property, properties) {
        if (property->dynamic_name)
            return true;
    }
    return false;
}

static bool needs_own_vnode(Element2 *element)
{
    if (has_custom_directive(element))
        return true;
    /* The reference's strings leave out attributes whose names are bound. */
    if (element->is_template ||
        !(has_dynamic_name(&element->attributes) || has_dynamic_name(&element->dom_properties)))
        return false;
    return element->corrects_server = true;
}

static bool is_string(const Node2 *node)
{
    return !node2_element(node) || node2_element(node)->server_form == SERVER2_STRING;
}

static void group_strings(Arena *arena, Element2 *element)
{
    Node2List all = element->children;
    LIST_RESERVE(arena, &element->children, all.count);
    for (uint32_t start = 0, end; start < all.count; start = end) {
        Node2 *child = all.items[start];
        end = start + 1;
        if (is_string(child)) {
            while (end < all.count && is_string(all.items[end]))
                end++;
            Element2 *group = element2_new_template(arena, element);
            group->children = (Node2List){all.items + start, end - start};
            group->server_form = SERVER2_STRING;
            child = &group->node;
        }
        element->children.items[element->children.count++] = child;
    }
}

static bool replaces_children(const Element2 *element)
{
    return element2_directive_value(element, "v-html") ||
           element2_directive_value(element, "v-text");
}

static void mark(Arena *arena, Element2 *element, bool is_root)
{
    if (needs_vnodes_throughout(element))
        return;
    bool children_are_strings = true;
    LIST_EACH (child, &element->children) {
        if (node2_element(*child))
            mark(arena, node2_element(*child), false);
        children_are_strings &= is_string(*child);
    }
    bool branches_are_strings = true;
    for (uint32_t index = 1; index < element->branches.count; index++) {
        Element2 *branch = element->branches.items[index].element;
        mark(arena, branch, is_root);
        branches_are_strings &= is_string(&branch->node);
    }

    bool is_vnode = is_root;
    if (!is_root && replaces_children(element)) {
        if (branches_are_strings) {
            element->server_form = SERVER2_STRING;
            return;
        }
        /* The reference writes the other branches as strings too, components and all. */
        is_vnode = element->corrects_server = true;
    }
    is_vnode = is_vnode || needs_own_vnode(element);
    if (children_are_strings && branches_are_strings)
        element->server_form = is_vnode ? SERVER2_CHILDREN : SERVER2_STRING;
    else
        element->server_form = is_vnode ? SERVER2_MIXED : SERVER2_TAGS;
    if (element->server_form != SERVER2_STRING)
        group_strings(arena, element);
}

void vue2_mark_server_strings(Arena *arena, Element2 *root)
{
    mark(arena, root, true);
}
