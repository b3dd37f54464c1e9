/* `v-once`: the element, with any `v-if` or `v-for` of its own, renders once and is cached. */
#include "transform/vue3/steps.h"

bool v_once_enter(Transform *transform, Node *node)
{
    if (!node_has(node, DIRECTIVE_ONCE) || node->flags & NODE_SAW_ONCE || transform->in_once ||
        transform->options->in_ssr)
        return false;
    node->flags |= NODE_SAW_ONCE;
    transform->in_once = true;
    use_helper(transform, HELPER_SET_BLOCK_TRACKING);
    return true;
}

void v_once_leave(Transform *transform, Node *result)
{
    transform->in_once = false;
    if (result->code)
        result->code = template_cache(transform->template, result->code, CODE_IS_ONCE);
}
