/* From the syntax tree of a Vue 3 template to code that pushes markup on the server. */
#ifndef TRANSFORM_SSR_SERVER_H
#define TRANSFORM_SSR_SERVER_H

#include "transform/vue3/tree.h"

Template *vue3_transform_for_server(Compilation *compilation, const Ast3Node *root);

#endif
