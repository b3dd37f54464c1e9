/* Components and slot outlets on the server. A component may ask for its slots as markup or as
 * vnodes, so each slot is compiled both ways. */
#include "support/limits.h"
#include "support/unicode.h"
#include "transform/ssr/steps.h"

Code *server_merged_props(Transform *transform, const Props *props)
{
    Arena *arena = transform->arena;
    Code *call = code_new(arena, CODE_CALL, NOT_CONSTANT, NO_SPAN);
    call->items = (CodeList){0};
    /* Parity: a lone `toHandlers(object)` is unwrapped like a merge. The server fires no events. */
    if (props->code && props->code->kind == CODE_CALL)
        call->items = props->code->items;
    else if (props->code)
        code_append(arena, call, props->code);
    LIST_EACH (directive, &props->runtime_directives) {
        Code *added = CALL(transform, HELPER_SSR_GET_DIRECTIVE_PROPS, RAW(arena, "_ctx"));
        const Code *arguments = directive_arguments(transform, *directive);
        LIST_EACH (argument, &arguments->items)
            code_append(arena, added, *argument);
        code_append(arena, call, added);
    }
    if (call->items.count <= 1)
        return call->items.count ? call->items.items[0] : NULL;
    return call_of(transform, HELPER_MERGE_PROPS, call);
}

static Node *visit_as_vnodes(Transform *transform, Node *wrapper)
{
    process_directive_expressions(transform, wrapper);
    visit_element_children(transform, wrapper);
    merge_texts(transform, wrapper);
    return wrapper;
}

/* Visits a fresh copy of the slot's content as the client would. */
static Code *make_vnode_branch(Transform *transform, const SlotContent *content, void *branches)
{
    Arena *arena = transform->arena;
    Node *wrapper = node_new(arena, NODE_ELEMENT, NO_SPAN);
    wrapper->element_kind = ELEMENT_TEMPLATE;
    wrapper->source = content->owner->source;
    wrapper->children = content->children;
    const Prop *loop = node_find_directive(content->owner, DIRECTIVE_FOR);
    if (content->directive)
        node_add_prop(
            arena, wrapper,
            (Prop){content->directive->source, NULL, content->directive->value, DIRECTIVE_SLOT});
    if (loop)
        node_add_prop(arena, wrapper, *loop);

    /* Parity: the branch counts its helpers apart, so it cannot take back those of others. */
    HelperSet helpers = {0};
    const Side *side = transform->side;
    transform->helpers = &helpers;
    transform->side = &client_side;
    transform->in_server_slot = true;
    visit_in_slot_loop(transform, wrapper, visit_as_vnodes);
    transform->in_server_slot = false;
    transform->side = side;
    transform->helpers = &transform->template->helpers;
    helper_set_merge(transform->helpers, &helpers);

    content->owner->slot_loop = wrapper->slot_loop;
    LIST_PUSH(arena, (CodeList *)branches,
              JOIN(arena, RAW(arena, "return "), code_children(arena, wrapper->children)));
    return code_function(arena, NULL, NULL, 0, NO_SPAN);
}

/* Nested components each repeat all that is inside them, further and further indented. */
static void charge_for_copy(Transform *transform, uint64_t node_count)
{
    enum { LEAST_PER_NODE = 16, INDENT_PER_LEVEL = 2 };
    uint64_t depth = 0;
    for (const Siblings *siblings = transform->siblings; siblings; siblings = siblings->outer)
        depth += node_is(siblings->parent, ELEMENT_COMPONENT);
    transform->repeated_output += node_count * (LEAST_PER_NODE + INDENT_PER_LEVEL * depth);
    if (transform->repeated_output > LIMIT_OUTPUT_BYTES)
        arena_abandon(transform->arena, ARENA_OUTPUT_TOO_LARGE);
}

static CodeList make_vnode_branches(Transform *transform, const Node *node)
{
    Node copy = {NODE_ELEMENT, ELEMENT_COMPONENT, .flags = NODE_KNOWS_CONTENT, .span = node->span,
                 .source = node->source};
    uint64_t lowered_before = transform->lowered_count;
    copy.children = lower_children(transform, node->source);
    charge_for_copy(transform, transform->lowered_count - lowered_before);
    const Prop *own = node_find_directive(node, DIRECTIVE_SLOT);
    if (own)
        node_add_prop(transform->arena, &copy, *own);
    CodeList branches = {0};
    bool are_dynamic;
    slots_build(transform, &copy, &(SlotMaker){make_vnode_branch, &branches}, &are_dynamic);
    return branches;
}

typedef struct {
    ServerParts *parts;
    CodeList vnode_branches;
} SlotCollector;

static Code *make_slot(Transform *transform, const SlotContent *content, void *context)
{
    Arena *arena = transform->arena;
    SlotCollector *collector = context;
    const Code *own = content->directive ? content->directive->value : NULL;
    Slice props = own && own->text.length ? own->text : SLICE("_");
    Code *parameters =
        code_raw(arena, ARENA_CONCAT(arena, props, SLICE(", _push, _parent, _scopeId")));
    /* No parameter may follow a rest or a trailing comma. */
    if (own && (slice_starts_with(js_trim(props), "...") || !js_trim(props).length ||
                slice_ends_with(js_trim(props), ",")))
        suspect(transform, DIAGNOSTIC_VUE3_INVALID_EXPRESSION, own->span,
                SLICE("a slot takes exactly one parameter"));
    Code *function =
        code_function(arena, parameters, NULL, CODE_IS_SLOT | CODE_HAS_BODY, content->owner->span);
    uint32_t index = collector->parts->slots.count;
    Code *branch = index < collector->vnode_branches.count ? collector->vnode_branches.items[index]
                                                           : RAW(arena, "return []");
    LIST_PUSH(arena, &collector->parts->slots, (ServerSlot){function, content->children, branch});
    return function;
}

static Code *make_suspense_slot(Transform *transform, const SlotContent *content, void *parts)
{
    Code *function =
        code_function(transform->arena, NULL, NULL, CODE_HAS_BODY, content->owner->span);
    LIST_PUSH(transform->arena, &((ServerParts *)parts)->slots,
              (ServerSlot){function, content->children});
    return function;
}

/* With a `tag`, the group renders an element, whose attributes become the node's code. */
static void finish_transition_group(Transform *transform, Node *node)
{
    const Prop *tag = node_find_prop_with_value(node, "tag");
    if (!tag)
        return;
    PropList others = {0};
    LIST_EACH (prop, &node->props) {
        if (prop != tag)
            LIST_PUSH(transform->arena, &others, *prop);
    }
    Props props;
    props_build(transform, node, others, PROPS_OF_COMPONENT | PROPS_FOR_MARKUP, &props);
    if (!props.code && !props.runtime_directives.count)
        return;
    use_helper(transform, HELPER_SSR_RENDER_ATTRS);
    node->code = CALL(transform, HELPER_SSR_RENDER_ATTRS, server_merged_props(transform, &props));
}

static Code *component_call(Transform *transform, Node *node, Code *type)
{
    Arena *arena = transform->arena;
    bool is_dynamic = type->kind == CODE_CALL;
    SlotCollector collector = {node->parts};
    if (node->children.count)
        collector.vnode_branches = make_vnode_branches(transform, node);
    Props built;
    props_build(transform, node, node->props,
                PROPS_OF_COMPONENT | (is_dynamic ? PROPS_OF_DYNAMIC_COMPONENT : 0), &built);
    Code *props = server_merged_props(transform, &built);
    props = props ? props : RAW(arena, "null");
    bool are_dynamic;
    Code *slots =
        node->children.count
            ? slots_build(transform, node, &(SlotMaker){make_slot, &collector}, &are_dynamic)
            : RAW(arena, "null");
    if (!is_dynamic)
        return CALL(transform, HELPER_SSR_RENDER_COMPONENT, type, props, slots,
                    RAW(arena, "_parent"));
    Code *vnode = CALL(transform, HELPER_CREATE_VNODE, type, props, slots);
    return CALL(transform, HELPER_SSR_RENDER_VNODE, RAW(arena, "_push"), vnode,
                RAW(arena, "_parent"));
}

void server_component_finish(Transform *transform, Node *node, Code *type)
{
    node->parts = ARENA_NEW(transform->arena, ServerParts);
    bool are_dynamic;
    if (!node->built_in)
        node->code = component_call(transform, node, type);
    else if (node->built_in == HELPER_TRANSITION_GROUP)
        finish_transition_group(transform, node);
    else if (node->built_in == HELPER_SUSPENSE && node->children.count)
        node->code = slots_build(transform, node, &(SlotMaker){make_suspense_slot, node->parts},
                                 &are_dynamic);
}

static bool has_other_element(Node *const *nodes, uint32_t from, uint32_t to)
{
    while (from < to && nodes[from]->kind != NODE_ELEMENT)
        from++;
    return from < to;
}

/* The client unwraps the fragment of an outlet that is all that a transition holds. */
static bool is_alone_in_transition(const Siblings *siblings)
{
    const Node *parent = siblings->parent;
    const Node *owner = parent;
    if (parent->kind == NODE_BRANCH && siblings->current == 0)
        owner = siblings->outer->parent;
    if (owner->built_in != HELPER_TRANSITION && owner->built_in != HELPER_TRANSITION_GROUP)
        return false;
    Node *const *nodes = parent->children.items;
    return !has_other_element(nodes, siblings->current + 1, parent->children.count) &&
           !has_other_element(nodes, 0, siblings->kept);
}

/* `ssrRenderSlot(slots, name, props, fallback, push, parent, scopeId, isInTransition)` */
void server_outlet_start(Transform *transform, Node *node)
{
    Arena *arena = transform->arena;
    const Options *options = transform->options;
    Outlet outlet = outlet_read(transform, node);
    bool is_inner = is_alone_in_transition(transform->siblings);
    node->code =
        CALL(transform, is_inner ? HELPER_SSR_RENDER_SLOT_INNER : HELPER_SSR_RENDER_SLOT,
             RAW(arena, "_ctx.$slots"), outlet.name, outlet.props ? outlet.props : RAW(arena, "{}"),
             RAW(arena, "null"), RAW(arena, "_push"), RAW(arena, "_parent"));
    if (options->scope_id.length && !options->not_slotted)
        code_append(arena, node->code,
                    tag_string(transform, ARENA_CONCAT(arena, options->scope_id, SLICE("-s"))));
    else if (is_inner)
        code_append(arena, node->code, RAW(arena, "null"));
    if (is_inner)
        code_append(arena, node->code, RAW(arena, "true"));
}
