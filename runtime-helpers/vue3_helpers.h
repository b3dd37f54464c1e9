/* The runtime functions and components that Vue 3 code refers to. */
#ifndef RUNTIME_HELPERS_VUE3_HELPERS_H
#define RUNTIME_HELPERS_VUE3_HELPERS_H

#include "support/slice.h"

typedef enum {
    HELPER_NONE,
#define VUE(id, name) HELPER_##id,
#define SERVER VUE
#define AMBIENT VUE
#include "runtime-helpers/vue3_helpers.def"
#undef VUE
#undef SERVER
#undef AMBIENT
    HELPER_COUNT
} Helper;

typedef enum { HELPER_FROM_NOWHERE, HELPER_FROM_VUE, HELPER_FROM_SERVER } HelperOrigin;

/* Of a fixed size, so that the writer can copy a name without looking at its length first. */
typedef struct {
    char variable[30];
    uint8_t length, origin;
} HelperName;

extern const HelperName helper_names[HELPER_COUNT];

/* `_openBlock` */
static inline Slice helper_variable(Helper helper)
{
    return (Slice){helper_names[helper].variable, helper_names[helper].length};
}

bool helper_has_variable(Slice name);

#endif
