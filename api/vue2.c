/* The Vue 2 pipeline: parse, lower, optimise, generate. */
#include "api/jobs.h"
#include "codegen/vue2/generate.h"
#include "codegen/vue2/json.h"
#include "parser/vue2/parser.h"
#include "transform/optimize/vue2_server.h"
#include "transform/optimize/vue2_static.h"
#include "transform/vue2/lower.h"

void job_vue2_template(Compilation *compilation, Span range, Output *output)
{
    const Options *options = compilation->options;
    const Ast2Element *document = vue2_parse(compilation, range, MARKUP2_TEMPLATE);
    if (compilation->halted)
        return;

    Element2 *root = vue2_lower(compilation, document);
    if (compilation->halted)
        return;
    if (root && options->ssr)
        vue2_mark_server_strings(compilation->arena, root);
    else if (root && !options->skip_optimize)
        vue2_mark_static(root);

    if (options->emit == EMIT_AST)
        output->code = vue2_syntax_json(compilation, document, range);
    else if (options->emit == EMIT_OPTIMIZED_AST)
        output->code = vue2_tree_json(compilation, root, range);
    else
        vue2_generate(compilation, root, range.end - range.start, output);
}
