/* A Vue 2 template after lowering: attributes are sorted into what a vnode's data holds, `v-else`
 * branches hang on their `v-if`, and scoped slots on their component. The optimisers add marks. */
#ifndef TRANSFORM_VUE2_TREE_H
#define TRANSFORM_VUE2_TREE_H

#include "parser/vue2/ast.h"
#include "transform/vue2/code.h"

typedef enum { NODE2_ELEMENT, NODE2_TEXT, NODE2_INTERPOLATED, NODE2_COMMENT } Node2Kind;

/* The start of an Element2 or a Text2. */
typedef struct {
    uint8_t kind;
} Node2;

typedef struct {
    Node2 node;
    Code2 content;                 /* all of it, as CODE2_TEXT */
    LIST_OF(const Code2 *) pieces; /* NODE2_INTERPOLATED: text and expressions */
} Text2;

typedef struct Element2 Element2;
typedef LIST_OF(Node2 *) Node2List;

/* An attribute or a DOM property. */
typedef struct {
    Slice name;
    const Code2 *dynamic_name;
    Code2 *value;
} Property2;

typedef LIST_OF(Property2) Property2List;

typedef enum {
    HANDLER2_STATEMENTS,
    HANDLER2_CALL,      /* its result is returned, so that Vue sees a rejected promise */
    HANDLER2_PATH,      /* names a method */
    HANDLER2_LATE_PATH, /* the same, but it is evaluated only when the event comes */
    HANDLER2_FUNCTION,
} Handler2Form;

typedef struct Handler2 {
    struct Handler2 *next;
    const Code2 *code;
    SliceList modifiers; /* those that the handler itself must test */
    bool had_modifiers;
    uint8_t form;
} Handler2;

typedef struct {
    Slice name; /* with the runtime's marks for capture, once and passive */
    const Code2 *dynamic_name;
    Handler2 *first, *last;
} Event2;

typedef struct {
    LIST_OF(Event2) list;
    bool has_clash; /* the reference would confuse some of the names */
    NameMap places; /* from a name to its index plus one */
} Events2;

typedef struct {
    const Ast2Attribute *source;
    Slice name, argument;
    const Code2 *dynamic_argument;
    const Code2 *value; /* empty if there is none */
    SliceList modifiers;
    bool is_compiled_away;
} Directive2;

/* `v-model` on a component. */
typedef struct {
    Directive2 directive;
    const Code2 *assignment;
} Model2;

/* The parameters of a generated function. */
typedef struct {
    const Code2 *code;
    SliceList names;
} Parameters2;

typedef struct {
    const Code2 *source;
    Parameters2 aliases;
    Slice value_alias, last_index_alias;
} Loop2;

typedef struct {
    const Code2 *test; /* null for `v-else` */
    Element2 *element;
} Branch2;

typedef struct {
    LIST_OF(Element2 *) list;
    bool has_namesakes; /* of which the reference would keep only the last */
    NameMap places;     /* from the code of a name to its index plus one */
} Slots2;

/* How much of an element the server can render as a string. */
typedef enum {
    SERVER2_VNODES,   /* nothing: the client's code is used for all of it */
    SERVER2_STRING,   /* all of it */
    SERVER2_TAGS,     /* its own tags, around children that are not all strings */
    SERVER2_CHILDREN, /* all its children, inside a vnode */
    SERVER2_MIXED,    /* some children, inside a vnode */
} Server2Form;

struct Element2 {
    Node2 node;
    bool is_template : 1, is_outlet : 1; /* the tag is `template`, or `slot` */
    bool is_plain : 1;                   /* it needs no data object */
    bool is_raw : 1;                     /* it has `v-pre`, or is inside an element that has */
    bool has_v_pre : 1;
    bool has_bindings : 1;
    bool is_once : 1;
    bool is_else : 1; /* `v-else` or `v-else-if` */
    bool is_inline_template : 1;
    bool is_foreign : 1;        /* it is in SVG or MathML */
    bool is_in_loop : 1;        /* it or an ancestor has `v-for` */
    bool has_dynamic_slot : 1;  /* `slot_target` is bound */
    bool is_static : 1;         /* this and the rest are set by the optimisers */
    bool is_static_root : 1;    /* it gets a static render function */
    bool is_static_in_loop : 1; /* it is static or `v-once`, and is rendered repeatedly */
    bool corrects_server : 1;   /* it is a vnode where the reference writes a wrong string */
    uint8_t server_form;

    const Ast2Element *source;
    Element2 *parent;
    Node2List children;

    const Loop2 *loop;
    const Code2 *else_test;
    LIST_OF(Branch2) branches; /* empty without `v-if`; the first is the element itself */

    const Code2 *key, *ref;
    const Code2 *component; /* `is` */
    const Code2 *outlet_name;
    const Code2 *slot_target;
    const Parameters2 *slot_scope;
    Slots2 *scoped_slots;

    const Code2 *static_class, *class_binding, *static_style, *style_binding;
    Property2List attributes; /* with static and dynamic names */
    Property2List dom_properties;
    Events2 *events, *native_events;
    LIST_OF(Directive2) directives;
    const Directive2 *bound_object, *listener_object; /* `v-bind` and `v-on` without an argument */
    const Model2 *model;
    const Diagnostic *model_fault; /* Parity: it counts only if the element is written */
};

static inline Element2 *node2_element(const Node2 *node)
{
    return node->kind == NODE2_ELEMENT ? (Element2 *)node : NULL;
}

static inline const Text2 *node2_text(const Node2 *node)
{
    return (const Text2 *)node;
}

static inline Slice element2_tag(const Element2 *element)
{
    return element->source->node.text;
}

static inline bool element2_may_be_component(const Element2 *element)
{
    return element->component || !(element->source->node.flags & AST2_PLATFORM_TAG);
}

/* The value of the directive that is spelled exactly so, if it has one. */
static inline const Code2 *element2_directive_value(const Element2 *element, const char *spelling)
{
    const Code2 *value = NULL;
    LIST_EACH (directive, &element->directives) {
        if (slice_is(directive->source->name, spelling))
            value = directive->value->text.length ? directive->value : NULL;
    }
    return value;
}

static inline const Directive2 *element2_find_directive(const Element2 *element, const char *name)
{
    LIST_EACH (directive, &element->directives) {
        if (slice_is(directive->name, name))
            return directive;
    }
    return NULL;
}

/* A `<template>` that the source does not have. */
Element2 *element2_new_template(Arena *arena, Element2 *parent);

#endif
