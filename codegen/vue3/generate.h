/* Prints a Vue 3 template as a render function, with its imports and hoists. */
#ifndef CODEGEN_VUE3_GENERATE_H
#define CODEGEN_VUE3_GENERATE_H

#include "codegen/output.h"
#include "transform/vue3/tree.h"

void vue3_generate(const Template *template, Output *output);

/* Writes the nodes, with what the transform and the optimiser made of them, as JSON. */
void vue3_template_add_json(Buffer *text, const Template *template);

#endif
