#include "runtime-helpers/patch_flags.h"

void patch_flags_add_names(Buffer *buffer, int flags)
{
    static const Slice names[] = {
        SLICE_INIT("TEXT"),
        SLICE_INIT("CLASS"),
        SLICE_INIT("STYLE"),
        SLICE_INIT("PROPS"),
        SLICE_INIT("FULL_PROPS"),
        SLICE_INIT("NEED_HYDRATION"),
        SLICE_INIT("STABLE_FRAGMENT"),
        SLICE_INIT("KEYED_FRAGMENT"),
        SLICE_INIT("UNKEYED_FRAGMENT"),
        SLICE_INIT("NEED_PATCH"),
        SLICE_INIT("DYNAMIC_SLOTS"),
        SLICE_INIT("DEV_ROOT_FRAGMENT"),
    };
    if (flags == PATCH_CACHED) {
        buffer_add_string(buffer, "CACHED");
        return;
    }
    for (unsigned rest = (unsigned)flags; rest;) {
        buffer_add(buffer, names[__builtin_ctz(rest)]);
        rest &= rest - 1;
        if (rest)
            buffer_add_string(buffer, ", ");
    }
}
