/* The parts of a directive's name: `v-name:argument.modifier`. */
#ifndef PARSER_VUE2_DIRECTIVE_H
#define PARSER_VUE2_DIRECTIVE_H

#include "support/name_map.h"

typedef enum { DIRECTIVE2_BIND, DIRECTIVE2_ON, DIRECTIVE2_OTHER } Directive2Kind;

typedef struct {
    Directive2Kind kind; /* `v-bind` and `v-on` without a colon are DIRECTIVE2_OTHER */
    Slice name;          /* only for DIRECTIVE2_OTHER */
    Slice argument;      /* without any brackets; empty if there is none */
    bool is_dynamic;
    SliceList modifiers; /* each once, in the order of a JavaScript object's keys */
} Directive2Syntax;

void vue2_split_directive(Arena *arena, Slice attribute_name, Directive2Syntax *directive);

/* Removes the brackets of `[name]`. False if there are none. */
static inline bool vue2_strip_brackets(Slice *name)
{
    if (name->length < 2 || name->bytes[0] != '[' || slice_end(*name)[-1] != ']')
        return false;
    *name = slice_range(*name, 1, name->length - 1);
    return true;
}

static inline bool vue2_has_modifier(const SliceList *modifiers, const char *name)
{
    for (uint32_t index = 0; index < modifiers->count; index++) {
        if (slice_is(modifiers->items[index], name))
            return true;
    }
    return false;
}

#endif
