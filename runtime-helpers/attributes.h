/* What each Vue version knows about the platform's attributes. Names are case-sensitive. */
#ifndef RUNTIME_HELPERS_ATTRIBUTES_H
#define RUNTIME_HELPERS_ATTRIBUTES_H

#include "support/slice.h"

enum {
    ATTRIBUTE_HTML = 1 << 0,
    ATTRIBUTE_SVG = 1 << 1,
    ATTRIBUTE_MATHML = 1 << 2,
    ATTRIBUTE_BOOLEAN = 1 << 3,
    ATTRIBUTE_VUE2_HTML = 1 << 4,
    ATTRIBUTE_VUE2_BOOLEAN = 1 << 5,
    ATTRIBUTE_VUE2_ENUMERATED = 1 << 6,
};

unsigned attribute_traits(Slice name);

/* The attribute that a DOM property stands for, if its name is another; else absent. */
static inline Slice attribute_of_property(Slice name)
{
    if (slice_is(name, "className"))
        return SLICE("class");
    if (slice_is(name, "htmlFor"))
        return SLICE("for");
    if (slice_is(name, "httpEquiv"))
        return SLICE("http-equiv");
    return slice_is(name, "acceptCharset") ? SLICE("accept-charset") : NO_SLICE;
}

/* For Vue 3, a false value leaves such an attribute out. */
static inline bool attribute_is_on_or_off(Slice name)
{
    return attribute_traits(name) & ATTRIBUTE_BOOLEAN || slice_is(name, "hidden");
}

#endif
