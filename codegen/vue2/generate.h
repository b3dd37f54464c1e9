/* Generates the render functions of a Vue 2 template, in the format that the options ask for. */
#ifndef CODEGEN_VUE2_GENERATE_H
#define CODEGEN_VUE2_GENERATE_H

#include "codegen/output.h"
#include "transform/vue2/tree.h"

/* `root` may be null. `template_size` only helps to size the output. */
void vue2_generate(Compilation *compilation, const Element2 *root, size_t template_size,
                   Output *output);

#endif
