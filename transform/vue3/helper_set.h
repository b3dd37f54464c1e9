/* The runtime helpers that a render function imports, in import order. */
#ifndef TRANSFORM_VUE3_HELPER_SET_H
#define TRANSFORM_VUE3_HELPER_SET_H

#include "runtime-helpers/vue3_helpers.h"

/* All zeros is an empty set. */
typedef struct {
    uint32_t uses[HELPER_COUNT];
    uint8_t order[HELPER_COUNT];
    uint8_t count;
} HelperSet;

static inline Helper helper_set_use(HelperSet *set, Helper helper)
{
    if (set->uses[helper]++ == 0)
        set->order[set->count++] = helper;
    return helper;
}

/* Parity: a helper that loses its last use also loses its place, so a later use imports it last.
 * Releasing an unused helper is allowed. */
void helper_set_release(HelperSet *set, Helper helper);

void helper_set_merge(HelperSet *set, const HelperSet *added);

#endif
