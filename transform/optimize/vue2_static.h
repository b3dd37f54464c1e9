/* Marks the subtrees of a Vue 2 template that never change. Each gets a render function of its
 * own, which the runtime calls once and skips when it patches. */
#ifndef TRANSFORM_OPTIMIZE_VUE2_STATIC_H
#define TRANSFORM_OPTIMIZE_VUE2_STATIC_H

#include "transform/vue2/tree.h"

void vue2_mark_static(Element2 *root);

#endif
