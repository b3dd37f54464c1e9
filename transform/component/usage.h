/* What a template needs from <script setup>, which decides the imports that `setup()` returns. */
#ifndef TRANSFORM_COMPONENT_USAGE_H
#define TRANSFORM_COMPONENT_USAGE_H

#include "parser/component/blocks.h"
#include "parser/js/tree.h"

typedef struct {
    NameMap used;       /* may hold more than is used, but never less */
    NameMap overlooked; /* used where the reference does not look, and perhaps elsewhere */
    NameMap modeled;    /* Vue 3: the lone names that `v-model` assigns to */
} TemplateUsage;

TemplateUsage usage_in_vue2_template(Compilation *compilation, const Component *component);

/* The component must come from `component_split_and_check`. */
TemplateUsage usage_in_vue3_template(Compilation *compilation, const Component *component);

/* Adds the variables that the code uses and does not declare. */
void usage_add_references(Arena *arena, NameMap *names, JsTree *tree);

#endif
