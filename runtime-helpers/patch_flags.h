/* The hints that tell Vue 3's renderer what may change in a vnode. */
#ifndef RUNTIME_HELPERS_PATCH_FLAGS_H
#define RUNTIME_HELPERS_PATCH_FLAGS_H

#include "support/buffer.h"

enum {
    PATCH_TEXT = 1 << 0,
    PATCH_CLASS = 1 << 1,
    PATCH_STYLE = 1 << 2,
    PATCH_PROPS = 1 << 3,
    PATCH_FULL_PROPS = 1 << 4,
    PATCH_NEED_HYDRATION = 1 << 5,
    PATCH_STABLE_FRAGMENT = 1 << 6,
    PATCH_KEYED_FRAGMENT = 1 << 7,
    PATCH_UNKEYED_FRAGMENT = 1 << 8,
    PATCH_NEED_PATCH = 1 << 9,
    PATCH_DYNAMIC_SLOTS = 1 << 10,
    PATCH_DEV_ROOT_FRAGMENT = 1 << 11,
    PATCH_CACHED = -1, /* stands alone */
};

/* The names of the flags, as in `TEXT, CLASS`. */
void patch_flags_add_names(Buffer *buffer, int flags);

#endif
