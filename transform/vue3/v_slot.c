/* `v-slot`: the children of a component as an object of functions. */
#include "transform/vue3/steps.h"

typedef struct {
    Transform *transform;
    Node *component;
    const SlotMaker *maker;
    Code *object;         /* the slots that are always there */
    Code *dynamic_slots;  /* those under `v-if` or `v-for`, or null */
    Code *last_condition; /* of the chain that a `v-else` would continue */
    NameMap static_names;
    uint32_t branch_count;
    bool are_dynamic;
} Builder;

static Code *make_function(Builder *builder, Node *owner, Prop *directive, NodeList children)
{
    SlotContent content = {owner, directive, children};
    if (builder->maker)
        return builder->maker->make(builder->transform, &content, builder->maker->context);
    Arena *arena = builder->transform->arena;
    return code_function(arena, directive ? directive->value : NULL, code_children(arena, children),
                         CODE_IS_SLOT, children.count ? children.items[0]->span : owner->span);
}

static Code *slot_name(Builder *builder, const Prop *directive)
{
    if (!directive || !directive->argument)
        return STRING(builder->transform->arena, "default");
    builder->are_dynamic |= directive->argument->kind != CODE_STRING;
    return directive->argument;
}

static void add_slot(Builder *builder, Code *name, Code *function)
{
    LIST_PUSH(builder->transform->arena, &builder->object->properties, (Property){name, function});
}

static void add_own_slot(Builder *builder, Prop *directive, NodeList children)
{
    Code *name = slot_name(builder, directive);
    Code *function = make_function(builder, builder->component, directive, children);
    add_slot(builder, name, function);
    if (!builder->maker && code_is_atom(name) && slice_is(name->text, "default"))
        builder->component->slot_function = function;
}

static Code *describe_slot(Arena *arena, Code *name, Code *function)
{
    return OBJECT_OF(arena, {STRING(arena, "name"), name}, {STRING(arena, "fn"), function});
}

static void add_dynamic_slot(Builder *builder, Code *slot)
{
    Arena *arena = builder->transform->arena;
    builder->are_dynamic = true;
    if (!builder->dynamic_slots)
        builder->dynamic_slots = code_of_items(arena, CODE_ARRAY, NULL, 0);
    code_append(arena, builder->dynamic_slots, slot);
}

/* `condition` is null for `v-else`. */
static Code *conditional_slot(Builder *builder, Code *condition, Code *name, Code *function)
{
    Arena *arena = builder->transform->arena;
    Code *slot = describe_slot(arena, name, function);
    Slice key = numbered_name(arena, SLICE(""), builder->branch_count++);
    LIST_PUSH(arena, &slot->properties,
              (Property){STRING(arena, "key"), code_string(arena, key, NO_SPAN)});
    if (!condition)
        return slot;
    Code *choice = code_choice(arena, CODE_CONDITIONAL, condition, slot, RAW(arena, "undefined"));
    choice->flags = CODE_ON_NEW_LINE;
    builder->last_condition = choice;
    return choice;
}

static const Prop *find_else(const Node *node)
{
    const Prop *otherwise = node_find_directive(node, DIRECTIVE_ELSE);
    const Prop *or_if = node_find_directive(node, DIRECTIVE_ELSE_IF);
    return or_if && (!otherwise || or_if < otherwise) ? or_if : otherwise;
}

static void continue_chain(Builder *builder, const Node *previous, const Prop *branch, Code *name,
                           Code *function)
{
    Code *last = builder->last_condition;
    if (last && previous && node_is(previous, ELEMENT_TEMPLATE) &&
        (node_find_directive_with_value(previous, DIRECTIVE_IF) ||
         node_find_directive_with_value(previous, DIRECTIVE_ELSE_IF)))
        last->alternate = conditional_slot(builder, branch->value, name, function);
    else
        report_prop(builder->transform, DIAGNOSTIC_VUE3_STRAY_ELSE, branch);
}

static void add_looped_slot(Builder *builder, const Loop *loop, Code *name, Code *function)
{
    Transform *transform = builder->transform;
    Code *each =
        code_function(transform->arena, loop_parameters(transform, loop, NULL),
                      describe_slot(transform->arena, name, function), CODE_ON_NEW_LINE, NO_SPAN);
    add_dynamic_slot(builder, CALL(transform, HELPER_RENDER_LIST, loop->source, each));
}

static void add_template_slot(Builder *builder, Node *template, const Node *previous)
{
    Transform *transform = builder->transform;
    Prop *directive = node_find_directive(template, DIRECTIVE_SLOT);
    Code *name = slot_name(builder, directive);
    Code *function = make_function(builder, template, directive, template->children);
    const Prop *condition = node_find_directive_with_value(template, DIRECTIVE_IF);
    const Prop *branch = find_else(template);
    const Prop *loop = node_find_directive_with_value(template, DIRECTIVE_FOR);
    if (condition) {
        add_dynamic_slot(builder, conditional_slot(builder, condition->value, name, function));
    } else if (branch) {
        continue_chain(builder, previous, branch, name, function);
    } else if (template->slot_loop) {
        add_looped_slot(builder, template->slot_loop, name, function);
    } else if (loop) {
        builder->are_dynamic = true;
        report_prop(transform, DIAGNOSTIC_VUE3_MALFORMED_FOR, loop);
    } else if (name->kind == CODE_STRING &&
               name_map_insert(transform->arena, &builder->static_names, name->text)->value++) {
        report(transform, DIAGNOSTIC_VUE3_DUPLICATE_SLOT, prop_span(directive), name->text);
    } else {
        add_slot(builder, name, function);
        if (!builder->maker && directive->argument)
            template->slot_function = function;
    }
}

/* What stands beside the `<template>` slots is the default slot, unless it is all blank. */
static void add_remaining_content(Builder *builder)
{
    NodeList content = {0};
    bool is_blank = true;
    LIST_EACH (child, &builder->component->children) {
        if (node_fills_slot(*child) || (*child)->kind == NODE_COMMENT)
            continue;
        LIST_PUSH(builder->transform->arena, &content, *child);
        is_blank = is_blank && node_is_blank_text(*child);
    }
    if (is_blank)
        return;
    if (name_map_get(&builder->static_names, SLICE("default")))
        report(builder->transform, DIAGNOSTIC_VUE3_EXTRA_DEFAULT_CONTENT, content.items[0]->span,
               NO_SLICE);
    else
        add_own_slot(builder, NULL, content);
}

static void add_slots(Builder *builder, Prop *own_directive)
{
    Node *component = builder->component;
    const Node *first_template = NULL;
    for (uint32_t index = 0; index < component->children.count && !first_template; index++) {
        if (node_fills_slot(component->children.items[index]))
            first_template = component->children.items[index];
    }
    if (own_directive || !first_template) {
        add_own_slot(builder, own_directive, component->children);
        if (first_template)
            report_prop(builder->transform, DIAGNOSTIC_VUE3_MIXED_SLOTS,
                        node_find_directive(first_template, DIRECTIVE_SLOT));
        return;
    }
    const Node *previous = NULL;
    LIST_EACH (child, &component->children) {
        if (node_fills_slot(*child))
            add_template_slot(builder, *child, previous);
        if (!node_is_comment_or_blank(*child))
            previous = *child;
    }
    add_remaining_content(builder);
}

/* Without prefixing there is no telling which variables the content uses. */
static bool depends_on_outer_scope(const Transform *transform, const Node *node, const Prop *own)
{
    if (transform->side->renders_markup || !transform->options->prefix_identifiers)
        return transform->slot_depth || transform->loop_depth;
    return scopes_is_open(&transform->scopes, node->oldest_scope) ||
           (own &&
            (mentions_scope(transform, own->argument) || mentions_scope(transform, own->value)));
}

static Code *stability_flag(const Builder *builder)
{
    Slice flag = SLICE("1 /* STABLE */");
    if (builder->are_dynamic)
        flag = SLICE("2 /* DYNAMIC */");
    else if (builder->component->flags & NODE_HOLDS_OUTLET)
        flag = SLICE("3 /* FORWARDED */");
    if (!builder->transform->options->development)
        flag.length = 1;
    return code_simple(builder->transform->arena, flag, NOT_CONSTANT, NO_SPAN);
}

Code *slots_build(Transform *transform, Node *node, const SlotMaker *maker, bool *are_dynamic)
{
    Arena *arena = transform->arena;
    Prop *own_directive = node_find_directive(node, DIRECTIVE_SLOT);
    use_helper(transform, HELPER_WITH_CTX);
    summarize_content(transform, node);
    Builder builder = {
        transform,
        node,
        maker,
        .object = code_of_properties(arena, NULL, 0, node->span),
        .are_dynamic = depends_on_outer_scope(transform, node, own_directive),
    };
    add_slots(&builder, own_directive);
    add_slot(&builder, STRING(arena, "_"), stability_flag(&builder));
    *are_dynamic = builder.are_dynamic;
    if (!builder.dynamic_slots)
        return builder.object;
    return CALL(transform, HELPER_CREATE_SLOTS, builder.object, builder.dynamic_slots);
}
