/* What each Vue version knows about the platform's elements. Names are case-sensitive; where
 * Vue 2 ignores case, look up the lower-case name. */
#ifndef RUNTIME_HELPERS_TAGS_H
#define RUNTIME_HELPERS_TAGS_H

#include "support/slice.h"

typedef uint16_t TagTraits;

enum {
    TAG_HTML = 1 << 0,
    TAG_SVG = 1 << 1,
    TAG_MATHML = 1 << 2,
    TAG_VOID = 1 << 3,
    TAG_TABLE_PART = 1 << 4, /* parses as HTML only inside a table */
    TAG_VUE2_HTML = 1 << 5,
    TAG_VUE2_SVG = 1 << 6,
    TAG_VUE2_VOID = 1 << 7,
    TAG_VUE2_END_OPTIONAL = 1 << 8,
    TAG_VUE2_CLOSES_PARAGRAPH = 1 << 9,
};

TagTraits tag_traits(Slice tag);

#endif
