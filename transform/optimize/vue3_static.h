/* Vue 3's optimiser: what never changes is created once. */
#ifndef TRANSFORM_OPTIMIZE_VUE3_STATIC_H
#define TRANSFORM_OPTIMIZE_VUE3_STATIC_H

#include "transform/vue3/tree.h"

/* Caches constant nodes, hoists constant props, and turns long static runs into markup. */
void vue3_optimize(Template *template);

/* vue3_constness.c. Parity: asking may turn a constant `<svg>` from a block into a plain vnode. */
Constness vue3_constness(Template *template, Node *node);
Constness vue3_props_constness(const VNode *vnode);

/* vue3_stringify.c: replaces runs among the children that are marked NODE_IS_STATIC. */
void vue3_stringify_runs(Template *template, Node *parent);

/* vue3_static_markup.c: the string expression with the markup of the nodes, or null if only
 * running the template's code could tell it, or if a browser would read it back differently. */
Code *vue3_static_markup(Template *template, Node *const *nodes, uint32_t count);

#endif
