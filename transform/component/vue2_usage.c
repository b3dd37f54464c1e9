#include "transform/component/usage.h"

Usage usage_in_vue2_template(Compilation *compilation, const Component *component)
{
    (void)compilation;
    (void)component;
    return (Usage){0};
}
