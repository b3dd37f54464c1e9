/* The second pass: markup and expressions gather in template literals for `_push`, and control
 * flow and components become the statements between those. */
#include "runtime-helpers/markup.h"
#include "transform/ssr/steps.h"

typedef struct {
    Transform *transform;
    Code *block;
    Code *literal;   /* the one that is being filled, or null */
    bool has_markup; /* for that literal, in the scratch buffer; it may be empty */
    bool in_slot;    /* `_scopeId` is in scope */
} Body;

enum {
    AS_FRAGMENT = 1 << 0, /* between the comments that mark a fragment for hydration */
    /* A transition flattens the fragments among its children, and a group drops comments too. */
    WITHOUT_FRAGMENTS = 1 << 1,
    WITHOUT_COMMENTS = 1 << 2,
    OF_SLOT = 1 << 3,
};

static void add_nodes(Body *body, const NodeList *nodes, unsigned form);

static Buffer *markup_of(Body *body)
{
    body->has_markup = true;
    return &body->transform->scratch;
}

static void add_to_literal(Body *body, Code *part)
{
    Arena *arena = body->transform->arena;
    if (!body->literal) {
        body->literal = code_of_items(arena, CODE_TEMPLATE, NULL, 0);
        code_append(arena, body->block, CALL(body->transform, HELPER_PUSH, body->literal));
    }
    code_append(arena, body->literal, part);
}

static void flush_markup(Body *body)
{
    if (body->has_markup)
        add_to_literal(body, code_raw(body->transform->arena, take_scratch(body->transform, 0)));
    body->has_markup = false;
}

static void add_part(Body *body, Code *part)
{
    if (part->kind == CODE_RAW) {
        buffer_add(markup_of(body), part->text);
    } else {
        flush_markup(body);
        add_to_literal(body, part);
    }
}

static void add_statement(Body *body, Code *statement)
{
    flush_markup(body);
    body->literal = NULL;
    code_append(body->transform->arena, body->block, statement);
}

/* For a statement that the outer body is about to get. */
static Code *block_of(Body *outer, const NodeList *nodes, unsigned form)
{
    flush_markup(outer);
    Body body = {outer->transform, code_of_items(outer->transform->arena, CODE_BLOCK, NULL, 0),
                 .in_slot = outer->in_slot || form & OF_SLOT};
    add_nodes(&body, nodes, form);
    flush_markup(&body);
    return body.block;
}

static bool is_one(const NodeList *nodes, NodeKind kind)
{
    return nodes->count == 1 && nodes->items[0]->kind == kind;
}

static void add_if(Body *body, const Node *chain, unsigned form)
{
    Arena *arena = body->transform->arena;
    Code *first = NULL;
    Code **next = &first;
    LIST_EACH (item, &chain->children) {
        const NodeList *nodes = &(*item)->children;
        bool is_bare =
            form & WITHOUT_FRAGMENTS || is_one(nodes, NODE_ELEMENT) || is_one(nodes, NODE_FOR);
        *next = block_of(body, nodes, is_bare ? 0 : AS_FRAGMENT);
        if ((*item)->condition) {
            *next = code_choice(arena, CODE_IF, (*item)->condition, *next, NULL);
            next = &(*next)->alternate;
        }
    }
    if (!*next && !(form & WITHOUT_COMMENTS))
        *next = RAW(arena, "_push(`<!---->`)");
    add_statement(body, first);
}

static void add_for(Body *body, const Node *node, unsigned form)
{
    Transform *transform = body->transform;
    bool is_marked = !(form & WITHOUT_FRAGMENTS);
    if (is_marked)
        buffer_add_string(markup_of(body), "<!--[-->");
    Code *block = block_of(body, &node->children,
                           is_marked && !is_one(&node->children, NODE_ELEMENT) ? AS_FRAGMENT : 0);
    Code *each = code_function(transform->arena, loop_parameters(transform, node->loop, NULL),
                               block, CODE_HAS_BODY, NO_SPAN);
    add_statement(body, CALL(transform, HELPER_SSR_RENDER_LIST, node->loop->source, each));
    if (is_marked)
        buffer_add_string(markup_of(body), "<!--]-->");
}

static bool starts_with_newline(const Node *node)
{
    const Code *content = node->parts->content;
    if (content && content->kind == CODE_RAW)
        return slice_starts_with(content->text, "\n");
    const Node *first = node->children.count ? node->children.items[0] : NULL;
    return first && first->kind == NODE_TEXT && slice_starts_with(first->content->text, "\n");
}

static bool are_all_text(const NodeList *nodes)
{
    LIST_EACH (node, nodes) {
        if (!node_is_text(*node))
            return false;
    }
    return true;
}

/* A browser drops the first line feed in a `<pre>`, so it gets one to drop. Hydration expects an
 * element's only text to have lost it, and has to be told that all is well. */
static void close_start_tag(Body *body, const Node *node)
{
    if (!markup_drops_first_newline(node->source->tag) ||
        node->source->namespace != NAMESPACE_HTML || !starts_with_newline(node)) {
        buffer_add_byte(markup_of(body), '>');
        return;
    }
    note_correction(body->transform, CORRECTION_SERVER_CONTENT);
    if (node->children.count && are_all_text(&node->children))
        buffer_add_string(markup_of(body), " data-allow-mismatch=\"text\"");
    buffer_add_string(markup_of(body), ">\n");
}

static void add_element(Body *body, const Node *node)
{
    const Ast3Node *source = node->source;
    buffer_add_byte(markup_of(body), '<');
    buffer_add(markup_of(body), source->tag);
    LIST_EACH (part, &node->parts->start_tag) {
        if (*part)
            add_part(body, *part);
    }
    if (body->in_slot)
        add_part(body, SIMPLE(body->transform->arena, "_scopeId"));
    close_start_tag(body, node);
    if (node->parts->content)
        add_part(body, node->parts->content);
    else
        add_nodes(body, &node->children, 0);
    if (source->tag_traits & TAG_VOID)
        return;
    buffer_add_string(markup_of(body), "</");
    buffer_add(markup_of(body), source->tag);
    buffer_add_byte(markup_of(body), '>');
}

static void add_outlet(Body *body, const Node *node)
{
    enum { ARGUMENT_FALLBACK = 3, ARGUMENT_SCOPE_ID = 6 };
    Arena *arena = body->transform->arena;
    CodeList *arguments = &node->code->items;
    if (node->children.count)
        arguments->items[ARGUMENT_FALLBACK] =
            code_function(arena, NULL, block_of(body, &node->children, 0), CODE_HAS_BODY, NO_SPAN);
    if (body->in_slot && arguments->count > ARGUMENT_SCOPE_ID)
        arguments->items[ARGUMENT_SCOPE_ID] =
            JOIN(arena, arguments->items[ARGUMENT_SCOPE_ID], RAW(arena, " + _scopeId"));
    else if (body->in_slot)
        code_append(arena, node->code, RAW(arena, "_scopeId"));
    add_statement(body, node->code);
}

static void add_component(Body *body, const Node *node)
{
    Arena *arena = body->transform->arena;
    LIST_EACH (slot, &node->parts->slots) {
        slot->function->result =
            code_choice(arena, CODE_IF, RAW(arena, "_push"),
                        block_of(body, &slot->children, OF_SLOT), slot->vnode_branch);
    }
    if (body->in_slot)
        code_append(arena, node->code, RAW(arena, "_scopeId"));
    bool pushes_itself = node->code->helper == HELPER_SSR_RENDER_VNODE;
    add_statement(body,
                  pushes_itself ? node->code : CALL(body->transform, HELPER_PUSH, node->code));
}

static void add_teleport(Body *body, const Node *node)
{
    Transform *transform = body->transform;
    Arena *arena = transform->arena;
    const Prop *target = node_find_prop_with_value(node, "to");
    if (!target) {
        report(transform, DIAGNOSTIC_VUE3_TELEPORT_WITHOUT_TARGET, node->span, NO_SLICE);
        return;
    }
    const Prop *disabled = node_find_prop(node, "disabled");
    Code *is_disabled = disabled ? RAW(arena, "true") : RAW(arena, "false");
    if (disabled && disabled->directive == DIRECTIVE_BIND)
        is_disabled = disabled->value;
    Code *push = RAW(arena, "_push");
    Code *content =
        code_function(arena, push, block_of(body, &node->children, 0), CODE_HAS_BODY, node->span);
    add_statement(body, CALL(transform, HELPER_SSR_RENDER_TELEPORT, push, content,
                             value_of(arena, target), is_disabled, RAW(arena, "_parent")));
}

static void add_suspense(Body *body, const Node *node)
{
    if (!node->code)
        return;
    LIST_EACH (slot, &node->parts->slots)
        slot->function->result = block_of(body, &slot->children, 0);
    add_statement(body, CALL(body->transform, HELPER_SSR_RENDER_SUSPENSE,
                             RAW(body->transform->arena, "_push"), node->code));
}

static void add_transition_group(Body *body, const Node *node)
{
    const unsigned form = WITHOUT_FRAGMENTS | WITHOUT_COMMENTS;
    const Prop *tag = node_find_prop_with_value(node, "tag");
    if (!tag) {
        add_nodes(body, &node->children, form | AS_FRAGMENT);
        return;
    }
    Slice scope_id = body->transform->options->scope_id;
    Code *name = tag->directive == DIRECTIVE_BIND
                     ? tag->value
                     : code_raw(body->transform->arena, tag->value->text);
    buffer_add_byte(markup_of(body), '<');
    add_part(body, name);
    if (node->code)
        add_part(body, node->code);
    if (scope_id.length) {
        buffer_add_byte(markup_of(body), ' ');
        buffer_add(markup_of(body), scope_id);
    }
    buffer_add_byte(markup_of(body), '>');
    add_nodes(body, &node->children, form);
    buffer_add_string(markup_of(body), "</");
    add_part(body, name);
    buffer_add_byte(markup_of(body), '>');
}

/* Content that is to appear with a transition stays inert until the client takes over. */
static void add_transition(Body *body, const Node *node)
{
    bool appears = node_find_prop(node, "appear");
    if (appears)
        buffer_add_string(markup_of(body), "<template>");
    LIST_EACH (child, &node->children) {
        if ((*child)->kind != NODE_COMMENT)
            add_nodes(body, &(NodeList){child, 1}, WITHOUT_FRAGMENTS);
    }
    if (appears)
        buffer_add_string(markup_of(body), "</template>");
}

static void add_built_in(Body *body, const Node *node, unsigned form)
{
    if (node->built_in == HELPER_TELEPORT) {
        add_teleport(body, node);
    } else if (node->built_in == HELPER_SUSPENSE) {
        add_suspense(body, node);
    } else if (node->built_in == HELPER_TRANSITION_GROUP) {
        add_transition_group(body, node);
    } else {
        /* A slot that pushes nothing would count as empty. */
        body->has_markup |= (form & OF_SLOT) != 0;
        if (node->built_in == HELPER_TRANSITION)
            add_transition(body, node);
        else
            add_nodes(body, &node->children, 0);
    }
}

static void add_node(Body *body, const Node *node, unsigned form)
{
    if (node->kind == NODE_TEXT) {
        markup_add_escaped(markup_of(body), node->content->text);
    } else if (node->kind == NODE_INTERPOLATION) {
        add_part(body, CALL(body->transform, HELPER_SSR_INTERPOLATE, node->content->inner));
    } else if (node->kind == NODE_COMMENT && !(form & WITHOUT_COMMENTS)) {
        buffer_add_string(markup_of(body), "<!--");
        buffer_add(markup_of(body), node->code->text);
        buffer_add_string(markup_of(body), "-->");
    } else if (node->kind == NODE_IF) {
        add_if(body, node, form);
    } else if (node->kind == NODE_FOR) {
        add_for(body, node, form);
    } else if (node_is(node, ELEMENT_PLAIN)) {
        add_element(body, node);
    } else if (node_is(node, ELEMENT_SLOT)) {
        add_outlet(body, node);
    } else if (node->built_in) {
        add_built_in(body, node, form);
    } else if (node_is(node, ELEMENT_COMPONENT)) {
        add_component(body, node);
    }
}

static void add_nodes(Body *body, const NodeList *nodes, unsigned form)
{
    if (form & AS_FRAGMENT)
        buffer_add_string(markup_of(body), "<!--[-->");
    LIST_EACH (node, nodes)
        add_node(body, *node, form);
    if (form & AS_FRAGMENT)
        buffer_add_string(markup_of(body), "<!--]-->");
}

Code *server_root_statements(Transform *transform, Code *first_statement)
{
    Body body = {transform, code_of_items(transform->arena, CODE_BLOCK, NULL, 0)};
    if (first_statement)
        add_statement(&body, first_statement);
    const NodeList *roots = &transform->template->root->children;
    add_nodes(&body, roots, roots->count > 1 && !are_all_text(roots) ? AS_FRAGMENT : 0);
    flush_markup(&body);
    return body.block;
}
