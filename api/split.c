/* Splitting a .vue file. */
#include "api/jobs.h"

#include "codegen/component/descriptor.h"

static TemplateUsage usage_of(Compilation *compilation, const Component *component)
{
    if (!component->template || !component->script_setup)
        return (TemplateUsage){0};
    return compilation->options->target == TARGET_VUE2
               ? usage_in_vue2_template(compilation, component)
               : usage_in_vue3_template(compilation, component);
}

void job_split(Compilation *compilation, Output *output)
{
    Component component = component_split_and_check(compilation);
    if (compilation->halted)
        return;
    TemplateUsage usage = usage_of(compilation, &component);
    output->details = descriptor_json(compilation, &component, &usage);
}
