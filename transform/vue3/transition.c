/* `<Transition>` animates exactly one child. */
#include "transform/vue3/steps.h"

/* The list is a new one, because the code of a branch already holds the old. */
static void drop_comments_and_blanks(Arena *arena, Node *node)
{
    NodeList kept = {0};
    LIST_EACH (child, &node->children) {
        if (!node_is_comment_or_blank(*child))
            LIST_PUSH(arena, &kept, *child);
    }
    node->children = kept;
}

static bool renders_one_child(Arena *arena, Node *node)
{
    drop_comments_and_blanks(arena, node);
    if (node->children.count != 1)
        return false;
    const Node *only = node->children.items[0];
    if (only->kind != NODE_IF)
        return only->kind != NODE_FOR;
    LIST_EACH (branch, &only->children) {
        if (!renders_one_child(arena, *branch))
            return false;
    }
    return true;
}

/* A child that `v-show` toggles stays in the document, and the transition has to know. */
static void mark_persisted(Arena *arena, Node *node)
{
    Ast3Attribute *source = ARENA_NEW(arena, Ast3Attribute);
    source->span = node->span;
    node_add_prop(arena, node, (Prop){source, code_string(arena, SLICE("persisted"), node->span)});
}

void transition_finish(Transform *transform, Node *node)
{
    if (!node->children.count || built_in_component(node->source->tag) != HELPER_TRANSITION)
        return;
    bool is_single = renders_one_child(transform->arena, node);
    if (node->children.count == 0)
        return;
    if (!is_single && transform->options->development)
        report(transform, DIAGNOSTIC_VUE3_TRANSITION_CHILDREN, node_children_span(node), NO_SLICE);
    if (node_has(node->children.items[0], DIRECTIVE_SHOW))
        mark_persisted(transform->arena, node);
}
