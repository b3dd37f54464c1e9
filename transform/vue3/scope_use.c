/* Whether code depends on the variables of a `v-for` or a `v-slot` around it. A handler that does
 * cannot be cached, and a slot that does is dynamic.
 *
 * Parity: any name that is spelled like such a variable counts, even that of a property. */
#include "transform/vue3/steps.h"

uint32_t oldest_scope_of(const Transform *transform, const Code *code)
{
    if (!code || transform->scopes.declared.count == 0)
        return 0;
    uint32_t oldest = 0;
    switch (code->kind) {
    case CODE_SIMPLE:
        return scopes_level(&transform->scopes, code->text);
    case CODE_REWRITTEN:
        return code->oldest_scope;
    case CODE_INTERPOLATION:
        return oldest_scope_of(transform, code->inner);
    case CODE_JOINED:
    case CODE_TEXT_RUN:
        LIST_EACH (item, &code->items)
            oldest = older_level(oldest, oldest_scope_of(transform, *item));
        return oldest;
    default:
        return 0;
    }
}

static uint32_t oldest_scope_beside_children(const Transform *transform, const Node *node)
{
    if (node->kind <= NODE_TEXT_CALL)
        return oldest_scope_of(transform, node->content);
    if (node->kind == NODE_BRANCH)
        return oldest_scope_of(transform, node->condition);
    if (node->kind == NODE_FOR)
        return oldest_scope_of(transform, node->loop->source);
    uint32_t oldest = 0;
    LIST_EACH (prop, &node->props) {
        oldest = older_level(oldest, oldest_scope_of(transform, prop->argument));
        oldest = older_level(oldest, oldest_scope_of(transform, prop->value));
    }
    return oldest;
}

/* Components further out ask again, with fewer scopes open, so the first answer serves them too. */
void summarize_content(const Transform *transform, Node *node)
{
    bool wants_scopes = transform->scopes.declared.count && !transform->side->renders_markup;
    if (node->flags & NODE_KNOWS_CONTENT || !(wants_scopes || transform->has_outlets))
        return;
    uint32_t oldest = 0;
    unsigned flags = NODE_KNOWS_CONTENT;
    LIST_EACH (item, &node->children) {
        Node *child = *item;
        if (child->children.count)
            summarize_content(transform, child);
        flags |=
            node_is(child, ELEMENT_SLOT) ? NODE_HOLDS_OUTLET : child->flags & NODE_HOLDS_OUTLET;
        if (wants_scopes) {
            oldest = older_level(oldest, child->oldest_scope);
            oldest = older_level(oldest, oldest_scope_beside_children(transform, child));
        }
    }
    node->oldest_scope = (uint16_t)oldest;
    node->flags |= flags;
}
