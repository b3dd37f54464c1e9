/* How Vue's runtimes respell names. Each returns its argument when nothing changes. */
#ifndef RUNTIME_HELPERS_CASING_H
#define RUNTIME_HELPERS_CASING_H

#include "support/arena.h"

/* `aria-label` gives `ariaLabel`. */
Slice camelize(Arena *arena, Slice name);

/* `ariaLabel` gives `aria-label`. */
Slice hyphenate(Arena *arena, Slice name);

/* `click` gives `Click`, and `ßeta` gives `SSeta`. */
Slice capitalize(Arena *arena, Slice name);

#endif
