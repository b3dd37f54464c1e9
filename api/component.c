/* Compiles the template of a .vue file with the options that the rest of the file implies. */
#include "api/jobs.h"
#include "transform/component/bindings.h"

static bool has_scoped_style(const Component *component)
{
    LIST_EACH (block, &component->blocks) {
        if (block->role == BLOCK_STYLE && block_attribute(block, "scoped"))
            return true;
    }
    return false;
}

/* The script's bundler will add the scope's attribute to each node, but cannot add it to markup
 * that was turned into a string. */
static void allow_for_unknown_scope(Compilation *compilation, const Block *template,
                                    Options *options)
{
    options->skip_stringify = true;
    if (options->ssr && options->target == TARGET_VUE3)
        compilation_report(compilation, DIAGNOSTIC_UNKNOWN_SCOPE,
                           (Span){template->span.start, template->content.start});
}

static Options options_for(Compilation *compilation, const Component *component)
{
    Options options = *compilation->options;
    if (!options.bindings)
        options.bindings = component_find_bindings(compilation, component);
    if (component_uses_typescript(component) && !options.is_typescript)
        options.erase_types = true;
    if (block_attribute(component->template, "functional"))
        options.is_functional = true;
    if (!options.scope_id.length && has_scoped_style(component))
        allow_for_unknown_scope(compilation, component->template, &options);
    return options;
}

void job_component(Compilation *compilation, Output *output)
{
    Component component = component_split(compilation);
    const Block *template = component.template;
    if (compilation->halted || !template || template->src.length)
        return;
    if (template->lang.length && !slice_is(template->lang, "html")) {
        compilation_report_detail(compilation, DIAGNOSTIC_TEMPLATE_LANGUAGE,
                                  block_attribute(template, "lang")->span, template->lang);
        return;
    }

    const Options *given = compilation->options;
    Options options = options_for(compilation, &component);
    if (compilation->halted)
        return;
    compilation->options = &options;
    if (options.target == TARGET_VUE2)
        job_vue2_template(compilation, template->content, output);
    else
        job_vue3_template(compilation, template->content, output);
    compilation->options = given;
}
