/* The names that a template's expressions read from the global object, not from the component. */
#ifndef RUNTIME_HELPERS_GLOBALS_H
#define RUNTIME_HELPERS_GLOBALS_H

#include "support/slice.h"

enum {
    GLOBAL_VUE3 = 1 << 0,
    GLOBAL_VUE2_RUNTIME = 1 << 1, /* allowed by the render proxy, under `with` */
    GLOBAL_VUE2_MODULE = 1 << 2,  /* left unprefixed when `with` is stripped; includes helpers */
};

unsigned global_traits(Slice name);

#endif
