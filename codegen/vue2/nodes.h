/* What the parts of the Vue 2 generator call in each other. */
#ifndef CODEGEN_VUE2_NODES_H
#define CODEGEN_VUE2_NODES_H

#include "codegen/vue2/writer.h"

/* An element's code is wrapped by each of these that it has. A generator is told which wrappers
 * have been written already. */
typedef unsigned Wrappers2;
enum { WRAPPER_STATIC = 1, WRAPPER_ONCE = 2, WRAPPER_FOR = 4, WRAPPER_IF = 8 };

typedef void Generator2(Writer2 *writer, const Element2 *element, Wrappers2 written);

static inline bool needs_loop(const Element2 *element, Wrappers2 written)
{
    return element->loop && !(written & WRAPPER_FOR);
}

static inline bool needs_branches(const Element2 *element, Wrappers2 written)
{
    return element->branches.count && !(written & WRAPPER_IF);
}

/* element.c */
Generator2 write2_element;
void write2_root(Writer2 *writer, const Element2 *root);
void write2_text(Writer2 *writer, const Text2 *text);
void write2_interpolated(Writer2 *writer, const Text2 *text);
/* The list of children, which must not be empty. */
void write2_children(Writer2 *writer, const Element2 *element, Generator2 *generate);
/* Nothing, or a comma, the children and how much flattening they need. */
void write2_child_arguments(Writer2 *writer, const Element2 *element, Generator2 *generate);
void write2_tag(Writer2 *writer, const Element2 *element);

/* control_flow.c */
/* The arguments and the end of a call that maps a list. */
void write2_loop(Writer2 *writer, const Element2 *element, Wrappers2 written, Generator2 *generate);
/* `otherwise` stands where no branch is taken; null means an empty vnode. */
void write2_branches(Writer2 *writer, const Element2 *element, Wrappers2 written,
                     Generator2 *generate, const char *otherwise);
Generator2 write2_static, write2_once, write2_branch;

/* data.c */
bool vue2_renders_as_pre(const Element2 *element);
void write2_data(Writer2 *writer, const Element2 *element);
void write2_properties(Writer2 *writer, const Property2List *properties);

/* events.c */
void write2_events(Writer2 *writer, const Events2 *events);

/* slots.c */
void write2_outlet(Writer2 *writer, const Element2 *element);
void write2_scoped_slots(Writer2 *writer, const Element2 *element);

/* server.c */
Generator2 write2_server_element;

#endif
