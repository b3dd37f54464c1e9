#include "api/jobs.h"
#include "api/precompile.h"

void job_page(Compilation *compilation, Output *output)
{
    Page page = page_parse(compilation->arena, compilation->source);
    Precompilation file = {.compilation = compilation, .page = &page};
    EditList edits = {0};
    LIST_EACH (script, &page.scripts) {
        if (script->kind != PAGE_SCRIPT_DATA && !script->source_url.bytes)
            precompile_script(&file, script->content, 0, script->kind == PAGE_SCRIPT_MODULE,
                              &edits);
    }
    precompile_finish(&file, &edits, output);
}
