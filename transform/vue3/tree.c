#include "transform/vue3/tree.h"

#include "parser/vue3/parser.h"
#include "support/ascii.h"
#include "support/js_string.h"
#include "support/scan.h"
#include "support/unicode.h"

Prop *node_find_directive_with_value(const Node *node, Directive directive)
{
    if (!node_has(node, directive))
        return NULL;
    LIST_EACH (prop, &node->props) {
        if (prop->directive == directive && prop->value)
            return prop;
    }
    return NULL;
}

Prop *node_find_prop_with_value(const Node *node, const char *name)
{
    LIST_EACH (prop, &node->props) {
        if (prop->value && prop_is_named(prop, name))
            return prop;
    }
    return NULL;
}

bool node_binds_unknown_names(const Node *node)
{
    if (!node_has(node, DIRECTIVE_BIND))
        return false;
    LIST_EACH (prop, &node->props) {
        if (prop->directive == DIRECTIVE_BIND &&
            (!prop->argument || prop->argument->kind != CODE_STRING))
            return true;
    }
    return false;
}

bool node_is_blank_text(const Node *node)
{
    if (node->kind > NODE_TEXT_CALL || node->content->kind != CODE_STRING)
        return false;
    Slice text = node->content->text;
    return !scan_finds(text, scan_not_html_space);
}

Node *node_only_child_beside_comments(const Node *parent)
{
    Node *only = NULL;
    LIST_EACH (child, &parent->children) {
        if ((*child)->kind == NODE_COMMENT)
            continue;
        if (only)
            return NULL;
        only = *child;
    }
    return only;
}

Span node_children_span(const Node *node)
{
    if (node->children.count == 0)
        return node->span;
    return (Span){node->children.items[0]->span.start, LIST_LAST(&node->children)->span.end};
}

Node *node_new(Arena *arena, NodeKind kind, Span span)
{
    Node *node = ARENA_NEW(arena, Node);
    node->kind = kind;
    node->span = span;
    return node;
}

NodeList node_list_of(Arena *arena, Node *only)
{
    NodeList list = {ARENA_ARRAY(arena, Node *, 1), 1, 1};
    list.items[0] = only;
    return list;
}

void node_add_prop(Arena *arena, Node *node, Prop prop)
{
    LIST_PUSH(arena, &node->props, prop);
    node->directives |= 1U << prop.directive;
}

static void recount_directives(Node *node)
{
    node->directives = 0;
    LIST_EACH (prop, &node->props)
        node->directives |= 1U << prop->directive;
}

Prop node_take_prop(Node *node, Prop *prop)
{
    Prop taken = *prop;
    node->props.count--;
    memmove(prop, prop + 1, (size_t)(node->props.items + node->props.count - prop) * sizeof *prop);
    recount_directives(node);
    return taken;
}

void node_drop_directives(Node *node, Directive directive)
{
    if (!node_has(node, directive))
        return;
    uint32_t kept = 0;
    LIST_EACH (prop, &node->props) {
        if (prop->directive != directive)
            node->props.items[kept++] = *prop;
    }
    node->props.count = kept;
    node->directives &= ~(1U << directive);
}

Code *misplaced_slot_code(Compilation *compilation, const Node *node)
{
    const Prop *slot = node_find_directive(node, DIRECTIVE_SLOT);
    if (slot && compilation->error_count == 0)
        compilation_report(compilation, DIAGNOSTIC_VUE3_MISPLACED_SLOT, prop_span(slot));
    return RAW(compilation->arena, "null");
}

void add_property_name(Compilation *compilation, Buffer *code, Slice name)
{
    const char *end = slice_end(name);
    const char *other = name.length ? scan_until(name.bytes, end, scan_not_name) : end;
    bool is_bare = other == end && name.length && !ascii_is_digit(name.bytes[0]);
    if (other < end && !is_ascii(*other) && vue3_is_simple_identifier(name)) {
        is_bare = unicode_is_identifier_name(name);
        if (!is_bare)
            compilation_correct(compilation, CORRECTION_ESCAPING);
    }
    if (is_bare)
        buffer_add(code, name);
    else
        js_string_add(code, name);
}

void template_restore_vnode_helper(Template *template)
{
    Helper plain = vnode_helper(template->compilation->options, false, false);
    if (template->lost_vnode_use && template->helpers.uses[plain] == 0) {
        helper_set_use(&template->helpers, plain);
        compilation_correct(template->compilation, CORRECTION_INVALID_CODE);
    }
}

Code *template_hoist(Template *template, Code *code)
{
    Arena *arena = template->compilation->arena;
    LIST_PUSH(arena, &template->hoists, code);
    Slice name = numbered_name(arena, SLICE("_hoisted_"), template->hoists.count);
    return code_simple(arena, name, CONSTANT_CACHEABLE, code->span);
}

Code *template_cache(Template *template, Code *code, unsigned flags)
{
    Code *cache = code_new(template->compilation->arena, CODE_CACHE, CONSTANT_CACHEABLE, NO_SPAN);
    cache->flags = (uint16_t)flags;
    cache->number = (int32_t) template->cache_count++;
    cache->inner = code;
    return cache;
}
