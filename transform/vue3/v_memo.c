/* `v-memo` on an element. With `v-for`, the loop does the comparing: see v_for.c. */
#include "transform/vue3/steps.h"

bool v_memo_enter(Transform *transform, Node *node)
{
    if (!node_find_directive_with_value(node, DIRECTIVE_MEMO) || node->flags & NODE_SAW_MEMO ||
        transform->options->in_ssr)
        return false;
    node->flags |= NODE_SAW_MEMO;
    return true;
}

void v_memo_add_cache_slot(Transform *transform, Code *call)
{
    Arena *arena = transform->arena;
    Slice slot = numbered_name(arena, SLICE(""), transform->template->cache_count++);
    code_append(arena, call, RAW(arena, "_cache"));
    code_append(arena, call, code_raw(arena, slot));
}

/* Parity: in a loop the call is never printed, but it takes its helper and its cache slot. */
void v_memo_leave(Transform *transform, Node *node, const Node *result)
{
    Code *code = node->code ? node->code : result->code;
    if (!code || code->kind != CODE_VNODE)
        return;
    if (!node_is(node, ELEMENT_COMPONENT))
        vnode_set_block(transform->options, transform->helpers, code->vnode, true);
    Code *dependencies = node_find_directive_with_value(node, DIRECTIVE_MEMO)->value;
    Code *render = code_function(transform->arena, NULL, code, 0, NO_SPAN);
    node->code = CALL(transform, HELPER_WITH_MEMO, dependencies, render);
    v_memo_add_cache_slot(transform, node->code);
}
