/* Generates the render functions of a Vue 2 template, in the format that the options ask for. */
#ifndef CODEGEN_VUE2_GENERATE_H
#define CODEGEN_VUE2_GENERATE_H

#include "codegen/output.h"
#include "transform/vue2/tree.h"

/* `root` may be null. `template` is the text that it was made from. */
void vue2_generate(Compilation *compilation, const Element2 *root, Slice template, Output *output);

#endif
