/* The image candidates in a `srcset` attribute. */
#ifndef PARSER_SRCSET_H
#define PARSER_SRCSET_H

#include "support/list.h"

typedef struct {
    Slice text;            /* the whole candidate, trimmed */
    Slice url, descriptor; /* its first two words; either may be empty */
    /* Commas inside the URL. The references split there too, except that Vue 3 rejoins the first
     * comma of a data URL. */
    uint32_t inner_commas;
} SrcsetCandidate;

typedef LIST_OF(SrcsetCandidate) SrcsetCandidates;

/* A comma inside a word belongs to the URL, as in a browser, unless a module path (`./`, `../`,
 * `~`, `@/`) follows it. Blank candidates are listed, so there is always at least one. */
SrcsetCandidates srcset_parse(Arena *arena, Slice text);

#endif
