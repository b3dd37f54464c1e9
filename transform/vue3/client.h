/* From the syntax tree of a Vue 3 template to code that creates vnodes. */
#ifndef TRANSFORM_VUE3_CLIENT_H
#define TRANSFORM_VUE3_CLIENT_H

#include "transform/vue3/tree.h"

Template *vue3_transform(Compilation *compilation, const Ast3Node *root);

/* Makes the block that the render function returns. It comes after the optimiser, which must see
 * the root's children as they were. */
void vue3_finish_root(Template *template);

/* The one element at the root beside any comments, unless it is a slot outlet; else null. */
Node *vue3_single_root_element(const Template *template);

#endif
