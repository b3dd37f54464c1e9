/* `v-for` */
#include "parser/js/parser.h"
#include "parser/vue3/parser.h"
#include "runtime-helpers/patch_flags.h"
#include "transform/vue3/steps.h"

/* Each alias is valid alone, but two of them may declare the same name. */
static void check_aliases_together(Transform *transform, const Loop *loop, Span span)
{
    Code *const *aliases = loop->aliases;
    if (!aliases[ALIAS_KEY] && !aliases[ALIAS_INDEX])
        return;
    if (!aliases[ALIAS_INDEX] && aliases[ALIAS_VALUE] &&
        aliases[ALIAS_VALUE]->flags & aliases[ALIAS_KEY]->flags & CODE_IS_NAME &&
        !slice_equal(aliases[ALIAS_VALUE]->text, aliases[ALIAS_KEY]->text))
        return;
    size_t start = transform->scratch.length;
    for (int index = 0; index < ALIAS_COUNT; index++) {
        if (!aliases[index])
            continue;
        if (transform->scratch.length > start)
            buffer_add_string(&transform->scratch, "\n,");
        buffer_add(&transform->scratch, aliases[index]->text);
    }
    const JsTree *tree = js_parse(transform->arena, take_scratch(transform, start),
                                  JS_GOAL_PARAMETERS, vue3_expression_syntax(transform->options));
    if (tree->error.message)
        suspect(transform, DIAGNOSTIC_VUE3_INVALID_EXPRESSION, span, slice_of(tree->error.message));
}

/* Opens the scope of a well-formed `v-for`; `scopes_leave` takes the mark. */
static Loop *loop_enter(Transform *transform, const Prop *prop, uint32_t *mark)
{
    const Ast3Loop *syntax = prop->source->loop;
    const Ast3Expression *aliases[ALIAS_COUNT] = {syntax->value, syntax->key, syntax->index};
    Loop *loop = ARENA_ARRAY(transform->arena, Loop, 1);
    loop->source = lower_expression(transform->arena, syntax->source);
    process_expression(transform, loop->source, USE_VALUE);

    *mark = scopes_enter(&transform->scopes);
    for (int index = 0; index < ALIAS_COUNT; index++) {
        declare_parameters(transform, aliases[index]);
        loop->aliases[index] = lower_expression(transform->arena, aliases[index]);
    }
    check_aliases_together(transform, loop, prop->value->span);
    /* Parity: the value comes last. */
    for (int step = 1; step <= ALIAS_COUNT; step++) {
        if (loop->aliases[step % ALIAS_COUNT])
            process_expression(transform, loop->aliases[step % ALIAS_COUNT], USE_ALIAS);
    }
    return loop;
}

/* `_`, `__` or `___` stands for an alias that is left out. */
static Code *placeholder(Transform *transform, const Loop *loop, uint32_t position)
{
    Slice name = {"___", position + 1};
    for (int index = 0; index < ALIAS_COUNT; index++) {
        if (loop->aliases[index] && slice_equal(loop->aliases[index]->text, name)) {
            note_correction(transform, CORRECTION_NAME_CLASH);
            return code_raw(transform->arena,
                            numbered_name(transform->arena, SLICE("_$"), position));
        }
    }
    return code_raw(transform->arena, name);
}

Code *loop_parameters(Transform *transform, const Loop *loop, Code *extra)
{
    Code *parameters[] = {loop->aliases[ALIAS_VALUE], loop->aliases[ALIAS_KEY],
                          loop->aliases[ALIAS_INDEX], extra};
    uint32_t count = ARRAY_COUNT(parameters);
    while (count && !parameters[count - 1])
        count--;
    for (uint32_t index = 0; index < count; index++) {
        if (!parameters[index])
            parameters[index] = placeholder(transform, loop, index);
    }
    return code_of_items(transform->arena, CODE_LIST, parameters, count);
}

/* What the client needs to know about a loop before its children are visited. */
typedef struct {
    Node *element;
    Code *key, *memo, *call;
    bool is_template, is_stable;
} ClientLoop;

NEVER_INLINE ClientLoop start_client_loop(Transform *transform, Node *loop, Node *element)
{
    Code *source = loop->loop->source;
    ClientLoop client = {
        element,
        .call = CALL(transform, HELPER_RENDER_LIST, source),
        .is_template = node_is(element, ELEMENT_TEMPLATE),
        .is_stable = source->kind == CODE_SIMPLE && source->constness != NOT_CONSTANT,
    };
    const Prop *memo = node_find_directive_with_value(element, DIRECTIVE_MEMO);
    client.memo = memo && !transform->options->in_ssr ? memo->value : NULL;
    if (client.memo && client.is_template)
        process_expression(transform, client.memo, USE_VALUE);
    const Prop *key = node_find_prop(element, "key");
    if (key && key->value && (client.is_template || client.memo)) {
        bool is_bound = key->directive == DIRECTIVE_BIND;
        client.key =
            is_bound ? key->value : code_string(transform->arena, key->value->text, NO_SPAN);
        if (is_bound)
            process_expression(transform, client.key, USE_VALUE);
    }
    int flag = key ? PATCH_KEYED_FRAGMENT : PATCH_UNKEYED_FRAGMENT;
    loop->code = fragment_code(transform, NULL, client.call,
                               client.is_stable ? PATCH_STABLE_FRAGMENT : flag, element->span);
    loop->code->vnode->disables_tracking = !client.is_stable;
    return client;
}

static void check_misplaced_key(Transform *transform, const Node *loop)
{
    LIST_EACH (child, &loop->children) {
        const Prop *key = node_find_prop_with_value(*child, "key");
        if (key) {
            report_prop(transform, DIAGNOSTIC_VUE3_KEY_INSIDE_TEMPLATE_FOR, key);
            return;
        }
    }
}

/* Parity: the reference takes the wrapper of `v-once` or `v-memo` for an element's vnode, and
 * counts helpers accordingly. */
static void count_helpers_of_wrapper(Transform *transform, bool is_block)
{
    Helper plain = vnode_helper(transform->options, false, false);
    transform->template->lost_vnode_use |= is_block && transform->helpers->uses[plain];
    helper_set_release(transform->helpers, plain);
    vnode_use_helpers(transform->options, transform->helpers, &(VNode){.is_block = is_block});
}

/* The items of a loop over a constant are tracked by the block around it. */
static void settle_block(Transform *transform, Code *item, bool is_stable)
{
    if (item->kind != CODE_VNODE) {
        count_helpers_of_wrapper(transform, !is_stable);
        return;
    }
    VNode *vnode = item->vnode;
    bool is_block = !is_stable || vnode->must_be_block;
    if (vnode->is_block == is_block)
        vnode_use_helpers(transform->options, transform->helpers, vnode);
    vnode_set_block(transform->options, transform->helpers, vnode, is_block);
    if (!is_block && vnode->needs_patch)
        vnode->patch_flags |= PATCH_NEED_PATCH;
}

static Code *item_code(Transform *transform, const Node *loop, const ClientLoop *client)
{
    const Node *only = loop->children.count == 1 ? loop->children.items[0] : NULL;
    if (!only || only->kind != NODE_ELEMENT || !only->code)
        return fragment_code(transform, client->key,
                             code_children(transform->arena, loop->children), PATCH_STABLE_FRAGMENT,
                             NO_SPAN);
    if (client->is_template && client->key)
        inject_key(transform, only->code, client->key);
    if (!node_is(only, ELEMENT_SLOT))
        settle_block(transform, only->code, client->is_stable);
    return only->code;
}

static Code *memoized_body(Transform *transform, const ClientLoop *client, Code *item)
{
    Arena *arena = transform->arena;
    Code *check = JOIN(arena, RAW(arena, "if (_cached && _cached.el"));
    if (client->key)
        code_append(arena, check,
                    JOIN(arena, RAW(arena, " && _cached.key === ("), client->key, RAW(arena, ")")));
    use_helper(transform, HELPER_IS_MEMO_SAME);
    code_append(arena, check, RAW(arena, " && _isMemoSame(_cached, _memo)) return _cached"));
    return CODE_OF(arena, CODE_BLOCK,
                   JOIN(arena, RAW(arena, "const _memo = ("), client->memo, RAW(arena, ")")), check,
                   JOIN(arena, RAW(arena, "const _item = "), item),
                   RAW(arena, "_item.memo = _memo"), RAW(arena, "return _item"));
}

NEVER_INLINE void finish_client_loop(Transform *transform, const Node *loop,
                                     const ClientLoop *client)
{
    Arena *arena = transform->arena;
    if (client->is_template)
        check_misplaced_key(transform, loop);
    Code *item = item_code(transform, loop, client);
    if (!client->memo) {
        Code *parameters = loop_parameters(transform, loop->loop, NULL);
        code_append(arena, client->call,
                    code_function(arena, parameters, item, CODE_ON_NEW_LINE, NO_SPAN));
        return;
    }
    Code *parameters = loop_parameters(transform, loop->loop, RAW(arena, "_cached"));
    Code *body = memoized_body(transform, client, item);
    code_append(arena, client->call,
                code_function(arena, parameters, body, CODE_HAS_BODY, NO_SPAN));
    v_memo_add_cache_slot(transform, client->call);
    if (slice_has_byte(source_text(transform, loop->span), '_'))
        suspect(transform, DIAGNOSTIC_RESERVED_NAME, loop->span,
                SLICE("_item`, `_memo` or `_cached"));
}

static Node *visit_loop(Transform *transform, Node *element, const Prop *prop)
{
    Node *loop = node_new(transform->arena, NODE_FOR, prop_span(prop));
    loop->children = node_is(element, ELEMENT_TEMPLATE) ? element->children
                                                        : node_list_of(transform->arena, element);
    bool is_client = !transform->side->renders_markup;
    uint32_t mark;
    loop->loop = loop_enter(transform, prop, &mark);
    transform->loop_depth++;
    ClientLoop client = is_client ? start_client_loop(transform, loop, element) : (ClientLoop){0};
    visit_children(transform, loop);
    transform->loop_depth--;
    scopes_leave(&transform->scopes, mark);
    if (is_client) {
        merge_texts(transform, loop);
        finish_client_loop(transform, loop, &client);
    }
    return loop;
}

Node *v_for_visit(Transform *transform, Node *node)
{
    if (node_fills_slot(node))
        return node;
    while (node_has(node, DIRECTIVE_FOR)) {
        Prop prop = node_take_prop(node, node_find_directive(node, DIRECTIVE_FOR));
        if (!prop.source->loop) {
            report_prop(transform,
                        prop.value ? DIAGNOSTIC_VUE3_MALFORMED_FOR
                                   : DIAGNOSTIC_VUE3_FOR_WITHOUT_EXPRESSION,
                        &prop);
            continue;
        }
        /* A second `v-for` is an error already, and would nest without bound. */
        node_drop_directives(node, DIRECTIVE_FOR);
        return visit_loop(transform, node, &prop);
    }
    return node;
}

Node *visit_in_slot_loop(Transform *transform, Node *node, Node *(*visit)(Transform *, Node *))
{
    const Prop *prop = node_find_directive_with_value(node, DIRECTIVE_FOR);
    if (!prop || !prop->source->loop)
        return visit(transform, node);
    uint32_t mark;
    node->slot_loop = loop_enter(transform, prop, &mark);
    Node *result = visit(transform, node);
    scopes_leave(&transform->scopes, mark);
    return result;
}
