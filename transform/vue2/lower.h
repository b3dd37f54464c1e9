/* Turns the syntax tree of a Vue 2 template into the tree that code is generated from. */
#ifndef TRANSFORM_VUE2_LOWER_H
#define TRANSFORM_VUE2_LOWER_H

#include "transform/vue2/tree.h"

/* Reports the template's faults on the way. Gives the root element, or null if there is none. */
Element2 *vue2_lower(Compilation *compilation, const Ast2Element *document);

#endif
