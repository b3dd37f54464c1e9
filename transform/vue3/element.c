/* The vnode of a plain element or a component. */
#include "runtime-helpers/patch_flags.h"
#include "support/js_string.h"
#include "transform/vue3/steps.h"

Code *tag_string(Transform *transform, Slice tag)
{
    if (js_string_needs_escapes(tag, '"'))
        note_correction(transform, CORRECTION_ESCAPING);
    return code_string(transform->arena, tag, NO_SPAN);
}

static Code *list_names(Transform *transform, const NameMap *names)
{
    Buffer *text = &transform->scratch;
    size_t start = text->length;
    buffer_add_byte(text, '[');
    LIST_EACH (entry, &names->entries) {
        if (entry > names->entries.items)
            buffer_add_string(text, ", ");
        js_string_add(text, entry->name);
    }
    buffer_add_byte(text, ']');
    return code_raw(transform->arena, take_scratch(transform, start));
}

static void add_props(Transform *transform, Node *node, unsigned owner, VNode *vnode)
{
    Props props;
    props_build(transform, node, node->props, owner, &props);
    vnode->props = props.code;
    vnode->patch_flags = (int16_t)props.patch_flags;
    vnode->needs_patch = props.needs_patch;
    vnode->must_be_block |= props.must_be_block;
    vnode->is_block |= props.wants_block;
    if (props.dynamic_names.entries.count)
        vnode->dynamic_props = list_names(transform, &props.dynamic_names);
    if (props.runtime_directives.count == 0)
        return;
    vnode->directives = code_of_items(transform->arena, CODE_ARRAY, NULL, 0);
    LIST_EACH (directive, &props.runtime_directives)
        code_append(transform->arena, vnode->directives,
                    directive_arguments(transform, *directive));
}

static void add_children(Transform *transform, Node *node, VNode *vnode)
{
    const Node *first = node->children.items[0];
    if (node->built_in == HELPER_KEEP_ALIVE) {
        vnode->is_block = true;
        vnode->patch_flags |= PATCH_DYNAMIC_SLOTS;
        if (node->children.count > 1 && transform->options->development)
            report(transform, DIAGNOSTIC_VUE3_KEEP_ALIVE_CHILDREN, node_children_span(node),
                   NO_SLICE);
    }
    if (vnode->is_component && node->built_in != HELPER_KEEP_ALIVE &&
        node->built_in != HELPER_TELEPORT) {
        bool are_dynamic;
        vnode->children = slots_build(transform, node, NULL, &are_dynamic);
        vnode->patch_flags |= are_dynamic ? PATCH_DYNAMIC_SLOTS : 0;
    } else if (node->children.count == 1 && node_is_text(first)) {
        vnode->children = first->content;
        vnode->patch_flags |= first->content->constness == NOT_CONSTANT ? PATCH_TEXT : 0;
    } else {
        vnode->children = code_children(transform->arena, node->children);
    }
}

void element_finish(Transform *transform, Node *node)
{
    VNode *vnode = ARENA_NEW(transform->arena, VNode);
    unsigned owner = 0;
    if (node_is(node, ELEMENT_COMPONENT)) {
        vnode->tag = resolve_component(transform, node);
        if (node->built_in)
            use_helper(transform, node->built_in);
        bool is_dynamic = vnode->tag->kind == CODE_CALL;
        owner = PROPS_OF_COMPONENT | (is_dynamic ? PROPS_OF_DYNAMIC_COMPONENT : 0);
        vnode->is_component = true;
        vnode->is_block =
            is_dynamic || node->built_in == HELPER_TELEPORT || node->built_in == HELPER_SUSPENSE;
    } else {
        Slice tag = node->source->tag;
        vnode->tag = node->source->tag_traits ? code_string(transform->arena, tag, NO_SPAN)
                                              : tag_string(transform, tag);
        vnode->is_block = vnode->must_be_block = element_changes_namespace(node);
    }
    if (node->props.count)
        add_props(transform, node, owner, vnode);
    if (node->children.count)
        add_children(transform, node, vnode);
    vnode->needs_patch &= !(vnode->patch_flags & ~PATCH_NEED_HYDRATION);
    node->code = vnode_code(transform, vnode, node->span);
}
