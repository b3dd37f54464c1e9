/* The server works in two passes. The first is the client's walk, with steps of its own for
 * elements and components; the second strings the results together into statements. */
#ifndef TRANSFORM_SSR_STEPS_H
#define TRANSFORM_SSR_STEPS_H

#include "transform/vue3/steps.h"

/* A slot's function, whose body the second pass fills in. */
typedef struct {
    Code *function;
    NodeList children;
    Code *vnode_branch; /* for a component that renders its slots as vnodes; null in Suspense */
} ServerSlot;

/* What the first pass leaves for the second, beside the node's `code`. */
typedef struct ServerParts {
    union {
        struct {
            CodeList start_tag; /* without the `>`; CODE_RAW is markup, and null is nothing */
            Code *content;      /* in place of the children, or null */
        };
        LIST_OF(ServerSlot) slots;
    };
} ServerParts;

/* element.c */
void server_element_finish(Transform *transform, Node *node);
void server_replace_children(Transform *transform, Node *node, Code *expression);
/* The element's texts and interpolations as one string, or null if it holds anything else. */
Code *server_text_content(Transform *transform, const Node *node);

/* attributes.c: adds the element's attributes to its start tag one by one. */
void server_add_attributes(Transform *transform, Node *node, bool are_merged);
/* The tag as an argument, for the helpers that need it to spell attributes; else null. */
Code *server_tag_argument(Transform *transform, const Node *node);

/* component.c */
void server_component_finish(Transform *transform, Node *node, Code *type);
void server_outlet_start(Transform *transform, Node *node);
/* The props and what custom directives add to them, or null. */
Code *server_merged_props(Transform *transform, const Props *props);

/* v_model.c */
void server_v_model_compile(Transform *transform, Node *node, Prop *prop, DirectiveResult *result);

/* root_attributes.c: what the component's root inherits. */
void server_inject_root_attributes(Transform *transform);

/* statements.c: the second pass. */
Code *server_root_statements(Transform *transform, Code *first_statement);

static inline Code *choice_of(Arena *arena, Code *test, Code *consequent, Code *alternate)
{
    return code_choice(arena, CODE_CONDITIONAL, test, consequent, alternate);
}

/* An attribute's text, or a binding's expression. */
static inline Code *value_of(Arena *arena, const Prop *prop)
{
    return prop->directive == DIRECTIVE_BIND ? prop->value
                                             : code_string(arena, prop->value->text, NO_SPAN);
}

/* ` checked` or nothing. */
static inline Code *boolean_attribute(Transform *transform, Slice name, Code *test)
{
    Arena *arena = transform->arena;
    return choice_of(arena, test,
                     code_string(arena, ARENA_CONCAT(arena, SLICE(" "), name), NO_SPAN),
                     STRING(arena, ""));
}

#endif
