/* What a compilation produces besides its diagnostics. All zeros is no output. */
#ifndef CODEGEN_OUTPUT_H
#define CODEGEN_OUTPUT_H

#include "codegen/source_map.h"

typedef struct {
    Slice code;                        /* Vue 2's FORMAT_FUNCTION: the `render` body */
    SliceList static_render_functions; /* Vue 2's FORMAT_FUNCTION only */
    Slice preamble;                    /* Vue 3's inline mode only */
    SourceMap map;                     /* of `code`, if the options ask for one */
    bool uses_unref;                   /* Vue 3: the code imports `unref` */
    Slice details;                     /* JSON that is particular to the job; see api/jobs.h */
    uint32_t templates_compiled, templates_left; /* in a script or a page */
} Output;

#endif
