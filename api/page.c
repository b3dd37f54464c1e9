#include "api/jobs.h"
#include "api/precompile.h"

/* The scripts of a .vue file are modules, and the markup that they name is in other files. */
void job_page(Compilation *compilation, Output *output)
{
    bool is_component = slice_ends_with(compilation->options->filename, ".vue");
    Page page = page_parse(compilation->arena, compilation->source);
    Precompilation file = {.compilation = compilation, .page = is_component ? NULL : &page};
    EditList edits = {0};
    LIST_EACH (script, &page.scripts) {
        if (script->kind != PAGE_SCRIPT_DATA && !script->source_url.bytes)
            precompile_script(&file, script->content, precompile_syntax_of(script->language),
                              is_component || script->kind == PAGE_SCRIPT_MODULE, &edits);
    }
    precompile_finish(&file, &edits, output);
}
