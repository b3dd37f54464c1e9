/* The steps of the transform, by the file that holds them. */
#ifndef TRANSFORM_VUE3_STEPS_H
#define TRANSFORM_VUE3_STEPS_H

#include "parser/js/parser.h"
#include "parser/style_text.h"
#include "transform/vue3/context.h"

/* lower.c: fresh nodes for the children of a syntax node. */
NodeList lower_children(Transform *transform, const Ast3Node *parent);
Code *lower_expression(Arena *arena, const Ast3Expression *expression);

/* traverse.c */
void visit_children(Transform *transform, Node *parent);
/* Visits the children inside the scopes of the element's `v-slot`. */
void visit_element_children(Transform *transform, Node *node);
void process_directive_expressions(Transform *transform, Node *node);

/* text.c: merges adjacent texts, and gives them vnodes where they need them. */
void merge_texts(Transform *transform, Node *parent);

/* expression.c */
typedef enum {
    USE_VALUE,      /* stands among other arguments or properties */
    USE_CONDITION,  /* stands in parentheses */
    USE_HANDLER,    /* of `v-on` */
    USE_PARAMETERS, /* of `v-slot` */
    USE_ALIAS,      /* of `v-for`, whose scope is already open */
} ExpressionUse;

/* Checks the expression and prefixes its names, in place and only once. */
void process_expression(Transform *transform, Code *expression, ExpressionUse use);
bool expression_is_blank(const Code *expression);
bool is_variable_name(Transform *transform, Slice name);
/* For a name that is written without a prefix, and so must not be a reserved word. */
void check_bare_name(Transform *transform, const Code *expression, Slice name, JsGoal goal);
/* Declares what the parameters bind in the innermost scope. */
void declare_parameters(Transform *transform, const Ast3Expression *parameters);

/* rewrite.c: the part of that which prefixes names. */
void rewrite_names(Transform *transform, Code *expression, ExpressionUse use);

/* binding.c */
typedef enum { ACCESS_READ, ACCESS_WRITE, ACCESS_IN_NEW } Access;

/* Writes to the scratch buffer. */
void add_binding_access(Transform *transform, Slice name, BindingType type, Access access);
void rewrite_lone_name(Transform *transform, Code *expression);
/* Parity: in the vnode branch of a server slot, the reference takes these for variables of the
 * outermost scope. That makes a slot dynamic; leaving them unprefixed would be a fault. */
bool is_inherited_by_objects(Slice name);

/* scope_use.c: the lowest level of scope that the code mentions, or zero. */
uint32_t oldest_scope_of(const Transform *transform, const Code *code);
/* Sets the node's `oldest_scope` and NODE_HOLDS_OUTLET. */
void summarize_content(const Transform *transform, Node *node);

static inline bool mentions_scope(const Transform *transform, const Code *code)
{
    return scopes_is_open(&transform->scopes, oldest_scope_of(transform, code));
}

/* vnode.c */
Code *vnode_code(Transform *transform, VNode *vnode, Span span);
Code *fragment_code(Transform *transform, Code *key, Code *children, int patch_flags, Span span);
/* Gives a vnode or a slot outlet the key, unless it has one. */
void inject_key(Transform *transform, Code *code, Code *key);

/* element.c: the vnode of a plain element or a component whose children have been visited. */
void element_finish(Transform *transform, Node *node);
/* A string that the reference writes without escapes. */
Code *tag_string(Transform *transform, Slice tag);

/* component.c */
bool node_is_component_tag(const Node *node);
/* The tag, or the name in `is="vue:name"`. */
Slice component_name(const Node *node);
Helper built_in_component(Slice tag);
/* The code for the component's type. Sets `built_in`, but does not use that helper. */
Code *resolve_component(Transform *transform, Node *node);
/* `[directive, value, argument, modifiers]` */
Code *directive_arguments(Transform *transform, const Prop *prop);

/* props.c */
typedef enum {
    PROPS_OF_COMPONENT = 1 << 0,
    PROPS_OF_DYNAMIC_COMPONENT = 1 << 1,
    PROPS_FOR_MARKUP = 1 << 2, /* no listeners */
} PropsOwner;

typedef struct {
    Code *code; /* null if there are none */
    LIST_OF(Prop *) runtime_directives;
    NameMap dynamic_names;
    int patch_flags;
    bool wants_block, must_be_block, needs_patch;
} Props;

void props_build(Transform *transform, Node *node, PropList list, unsigned owner, Props *props);

/* slot_outlet.c */
typedef struct {
    Code *name, *props; /* the props may be null */
} Outlet;

Outlet outlet_read(Transform *transform, Node *node);
void outlet_start(Transform *transform, Node *node);
void outlet_finish(Transform *transform, Node *node);

/* v_if.c and v_for.c: these return the node itself if it has no such directive in force. */
Node *v_if_visit(Transform *transform, Node *node);
Node *v_for_visit(Transform *transform, Node *node);
Prop *node_find_branching(const Node *node);
/* Calls `visit` inside the scope of any `v-for` that the node still has: that of a slot. */
Node *visit_in_slot_loop(Transform *transform, Node *node, Node *(*visit)(Transform *, Node *));
/* `extra` is a fourth parameter, or null. */
Code *loop_parameters(Transform *transform, const Loop *loop, Code *extra);

static inline bool node_fills_slot(const Node *node)
{
    return node_is(node, ELEMENT_TEMPLATE) && node_has(node, DIRECTIVE_SLOT);
}

/* v_slot.c */
typedef struct {
    Node *owner;     /* the component or the `<template>` */
    Prop *directive; /* its `v-slot`; null for the implicit default slot */
    NodeList children;
} SlotContent;

typedef struct {
    Code *(*make)(Transform *transform, const SlotContent *content, void *context);
    void *context;
} SlotMaker;

/* The object of the component's slots. Without a maker, their functions return vnodes. */
Code *slots_build(Transform *transform, Node *node, const SlotMaker *maker, bool *are_dynamic);

/* v_once.c and v_memo.c: `enter` tells whether to call `leave` after the element's visit. */
bool v_once_enter(Transform *transform, Node *node);
void v_once_leave(Transform *transform, Node *result);
bool v_memo_enter(Transform *transform, Node *node);
void v_memo_leave(Transform *transform, Node *node, const Node *result);
/* Adds the arguments `_cache, N`. */
void v_memo_add_cache_slot(Transform *transform, Code *call);

/* v_bind.c */
void v_bind_in_place_of(Node *node, Prop *attribute, Code *value);
StyleText read_static_style(Transform *transform, Slice text);
void v_bind_expand_shorthands(Transform *transform, Node *node);
void v_bind_static_style(Transform *transform, Node *node);
void v_bind_compile(Transform *transform, Prop *prop, DirectiveResult *result);
bool prop_has_modifier(const Prop *prop, const char *name);

/* v_on.c. The server has no events, and leaves modifiers out. */
void v_on_compile(Transform *transform, const Node *node, Prop *prop, DirectiveResult *result);

/* v_model.c: the value and its listener; then what the client adds for a form element. */
void v_model_compile(Transform *transform, const Node *node, Prop *prop, DirectiveResult *result);
void v_model_choose_directive(Transform *transform, const Node *node, const Prop *prop,
                              DirectiveResult *result);
bool v_model_treats_as_input(const Transform *transform, const Node *node);

/* v_html_v_text.c */
void v_html_compile(Transform *transform, Node *node, const Prop *prop, DirectiveResult *result);
void v_text_compile(Transform *transform, Node *node, const Prop *prop, DirectiveResult *result);

/* transition.c */
void transition_finish(Transform *transform, Node *node);

/* asset_urls.c */
void asset_urls_import(Transform *transform, Node *node);

/* client.c */
extern const Side client_side;

static inline Code *event_parameter(const Transform *transform)
{
    bool is_typed = transform->options->is_typescript;
    return code_raw(transform->arena, is_typed ? SLICE("($event: any)") : SLICE("$event"));
}

static inline void add_property(DirectiveResult *result, Code *key, Code *value)
{
    result->properties[result->count++] = (Property){key, value};
}

#endif
