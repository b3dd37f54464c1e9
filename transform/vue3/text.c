/* Adjacent texts and interpolations become one string. */
#include "runtime-helpers/patch_flags.h"
#include "transform/vue3/steps.h"

static void append_text(Arena *arena, Node *run, const Node *next)
{
    if (run->kind == NODE_TEXT_RUN) {
        code_append(arena, run->content, next->content);
        return;
    }
    run->kind = NODE_TEXT_RUN;
    run->code = run->content = CODE_OF(arena, CODE_TEXT_RUN, run->content, next->content);
}

/* The runtime sets a plain element's only text directly. A custom directive may add children of
 * its own, which that would wipe out. */
static bool takes_text_directly(const Node *parent)
{
    const uint32_t harmless = 1U << DIRECTIVE_NONE | 1U << DIRECTIVE_BIND | 1U << DIRECTIVE_ON |
                              1U << DIRECTIVE_MODEL | 1U << DIRECTIVE_SHOW | 1U << DIRECTIVE_HTML |
                              1U << DIRECTIVE_TEXT | 1U << DIRECTIVE_CLOAK;
    return parent->kind == NODE_ROOT ||
           (node_is(parent, ELEMENT_PLAIN) && !(parent->directives & ~harmless) &&
            !node_has_tag(parent, "template"));
}

static void make_text_call(Transform *transform, Node *node)
{
    Code *content = node->content;
    if (content->constness == NOT_CONSTANT) {
        node->code = CALL(transform, HELPER_CREATE_TEXT, content,
                          code_patch_flag(transform->arena, PATCH_TEXT));
    } else {
        node->code = CALL(transform, HELPER_CREATE_TEXT, content);
        /* One space is the runtime's default. */
        node->code->items.count = !code_is_string(content, " ");
    }
    node->kind = NODE_TEXT_CALL;
}

void merge_texts(Transform *transform, Node *parent)
{
    Node **children = parent->children.items;
    uint32_t kept = 0;
    bool has_text = false;
    for (uint32_t index = 0; index < parent->children.count; index++) {
        Node *child = children[index];
        has_text |= node_is_text(child);
        if (kept && node_is_text(child) && node_is_text(children[kept - 1]))
            append_text(transform->arena, children[kept - 1], child);
        else
            children[kept++] = child;
    }
    parent->children.count = kept;
    if (!has_text || (kept == 1 && takes_text_directly(parent)))
        return;
    for (uint32_t index = 0; index < kept; index++) {
        if (node_is_text(children[index]))
            make_text_call(transform, children[index]);
    }
}
