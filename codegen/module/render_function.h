/* Fits the code that Vue would pass to `new Function` into a script.
 *
 * That code finds its names through `with`, which strict code forbids. Each name is rewritten to
 * mean what `with` made it mean. This differs from compiling a .vue file, whose templates never
 * saw the globals. */
#ifndef CODEGEN_MODULE_RENDER_FUNCTION_H
#define CODEGEN_MODULE_RENDER_FUNCTION_H

#include "codegen/module/linkage.h"

typedef struct {
    Slice code;
    OriginList origins;
} RenderBody;

/* Appends an expression for the function. The origins of `body` are carried over. Returns why
 * the code cannot be used, or an absent slice. */
Slice render_function_add(Linkage *linkage, Patch *patch, RenderBody body, WithUse with);

#endif
