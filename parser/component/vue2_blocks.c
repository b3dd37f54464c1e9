#include "parser/component/versions.h"

void component_read_vue2(Compilation *compilation, Component *component)
{
    (void)component;
    compilation_halt(compilation, DIAGNOSTIC_NOT_BUILT, (Span){0, 0});
}
