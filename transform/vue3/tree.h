/* A Vue 3 template after parsing. The transform gives its nodes their code, the optimiser revises
 * that code, and the generator prints it. */
#ifndef TRANSFORM_VUE3_TREE_H
#define TRANSFORM_VUE3_TREE_H

#include "parser/vue3/ast.h"
#include "support/buffer.h"
#include "support/compilation.h"
#include "transform/vue3/code.h"
#include "transform/vue3/helper_set.h"

/* An attribute or a directive. */
typedef struct {
    const Ast3Attribute *source;
    Code *argument; /* an attribute's name is a string here, like that of a static `v-bind` */
    Code *value;    /* either may be null */
    uint8_t directive;
    uint8_t runtime_helper; /* the built-in directive that does its work at run time */
} Prop;

typedef LIST_OF(Prop) PropList;

/* `(value, key, index) in source` */
enum { ALIAS_VALUE, ALIAS_KEY, ALIAS_INDEX, ALIAS_COUNT };

typedef struct {
    Code *source;
    Code *aliases[ALIAS_COUNT]; /* null where left out */
} Loop;

typedef enum {
    NODE_TEXT,
    NODE_INTERPOLATION,
    NODE_TEXT_RUN,  /* adjacent texts and interpolations, merged */
    NODE_TEXT_CALL, /* one of those three as a vnode of its own */
    NODE_COMMENT,
    NODE_ELEMENT,
    NODE_IF, /* its children are the branches */
    NODE_BRANCH,
    NODE_FOR,
    NODE_ROOT,
    NODE_ABSORBED, /* is now part of the static markup of an earlier sibling */
} NodeKind;

enum {
    NODE_SAW_ONCE = 1 << 0, /* an element is visited again inside its own `v-if` and `v-for` */
    NODE_SAW_MEMO = 1 << 1,
    NODE_KNOWS_CONSTNESS = 1 << 2,
    NODE_KNOWS_CONTENT = 1 << 3, /* `oldest_scope` and NODE_HOLDS_OUTLET are set */
    NODE_HOLDS_OUTLET = 1 << 4,
    NODE_HAS_SHORTHAND = 1 << 5, /* these two save a search of the props */
    NODE_HAS_STYLE = 1 << 6,
    NODE_IS_STATIC = 1 << 7, /* the optimiser caches it whole */
};

struct Node {
    uint8_t kind, element_kind, constness, flags;
    uint16_t oldest_scope; /* the lowest level among the names in its children, or zero */
    uint8_t built_in;      /* the Helper of a component such as Transition */
    uint32_t directives;   /* a bit for each Directive in `props` */
    Span span;
    const Ast3Node *source;
    NodeList children;
    PropList props;
    Code *code;
    union {
        Code *content;             /* of the four kinds of text */
        Code *condition;           /* of a branch; null for `v-else` */
        Loop *loop;                /* of a NODE_FOR */
        Code *slot_function;       /* of a component or a `<template>` that fills a static slot */
        struct ServerParts *parts; /* of an element that the server renders */
    };
    Loop *slot_loop; /* of a `<template v-slot v-for>` */
};

/* A component or a directive that the render function looks up by name. */
typedef struct {
    Slice name, variable;
    bool may_be_self;
} Asset;

typedef struct {
    LIST_OF(Asset) list;
    NameMap by_name;     /* to an index in the list plus one */
    NameMap by_variable; /* to how many names have that spelling */
} Assets;

typedef struct {
    Compilation *compilation;
    Node *root; /* its code is what the render function returns, or on the server its body */
    HelperSet helpers;
    Assets components, directives;
    NameMap import_paths;
    CodeList imports; /* their variables, in the same order */
    CodeList hoists;
    uint32_t cache_count, temporary_count;
    /* Faults that the reference passes over. They are reported if the code turns out invalid. */
    DiagnosticList suspects;
    DiagnosticList clashes; /* variables that hide one of the generated code */
    bool lost_vnode_use;    /* a use of the plain vnode helper was wrongly taken back */
} Template;

static inline bool node_is_text(const Node *node)
{
    return node->kind <= NODE_TEXT_RUN;
}

static inline bool node_is(const Node *node, ElementKind kind)
{
    return node->kind == NODE_ELEMENT && node->element_kind == kind;
}

ALWAYS_INLINE bool node_has_tag(const Node *node, const char *tag)
{
    return node->kind == NODE_ELEMENT && slice_is(node->source->tag, tag);
}

static inline bool node_has(const Node *node, Directive directive)
{
    return node->directives >> directive & 1;
}

static inline Span prop_span(const Prop *prop)
{
    return prop->source->span;
}

static inline const Ast3Modifier *prop_modifiers(const Prop *prop)
{
    return prop->source->directive == DIRECTIVE_NONE ? NULL : prop->source->modifiers;
}

/* The first such directive, or null. */
static inline Prop *node_find_directive(const Node *node, Directive directive)
{
    if (!node_has(node, directive))
        return NULL;
    Prop *prop = node->props.items;
    while (prop->directive != directive)
        prop++;
    return prop;
}

/* The same among those that have a value. */
Prop *node_find_directive_with_value(const Node *node, Directive directive);

ALWAYS_INLINE bool prop_is_named(const Prop *prop, const char *name)
{
    return prop->directive <= DIRECTIVE_BIND && code_is_string(prop->argument, name);
}

/* The first attribute or binding of that name, or null. */
ALWAYS_INLINE Prop *node_find_prop(const Node *node, const char *name)
{
    LIST_EACH (prop, &node->props) {
        if (prop_is_named(prop, name))
            return prop;
    }
    return NULL;
}

Prop *node_find_prop_with_value(const Node *node, const char *name);

/* Whether a `v-bind` takes an object or a dynamic argument, so that it may set any attribute. */
bool node_binds_unknown_names(const Node *node);

bool node_is_blank_text(const Node *node);

static inline bool node_is_comment_or_blank(const Node *node)
{
    return node->kind == NODE_COMMENT || node_is_blank_text(node);
}

Node *node_only_child_beside_comments(const Node *parent);

/* From the start of the first child to the end of the last. */
Span node_children_span(const Node *node);

Node *node_new(Arena *arena, NodeKind kind, Span span);
NodeList node_list_of(Arena *arena, Node *only);
void node_add_prop(Arena *arena, Node *node, Prop prop);
Prop node_take_prop(Node *node, Prop *prop);
void node_drop_directives(Node *node, Directive directive);

/* Reports a `<template v-slot>` that no component took, and gives `null` for it. */
Code *misplaced_slot_code(Compilation *compilation, const Node *node);

static inline Code *code_of_node(Compilation *compilation, const Node *node)
{
    return node->code ? node->code : misplaced_slot_code(compilation, node);
}

/* Writes the key of an object literal, in quotes if it needs them. */
void add_property_name(Compilation *compilation, Buffer *code, Slice name);

Helper vnode_helper(const Options *options, bool is_block, bool is_component);
void vnode_use_helpers(const Options *options, HelperSet *helpers, const VNode *vnode);
void vnode_set_block(const Options *options, HelperSet *helpers, VNode *vnode, bool is_block);

/* Each of these starts a namespace, which the renderer tracks block by block. */
static inline bool element_changes_namespace(const Node *node)
{
    return node_has_tag(node, "svg") || node_has_tag(node, "foreignObject") ||
           node_has_tag(node, "math");
}

/* Imports the plain vnode helper after all, if `lost_vnode_use` dropped it. */
void template_restore_vnode_helper(Template *template);

/* Moves the code out of the render function and returns a reference to it. */
Code *template_hoist(Template *template, Code *code);

/* Wraps the code in the next slot of `_cache`. */
Code *template_cache(Template *template, Code *code, unsigned flags);

#endif
