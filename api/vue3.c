/* The Vue 3 pipeline: parse, transform, optimise, generate. */
#include "api/jobs.h"
#include "codegen/vue3/generate.h"
#include "parser/js/parser.h"
#include "parser/vue3/parser.h"
#include "transform/optimize/vue3_static.h"
#include "transform/ssr/server.h"
#include "transform/vue3/client.h"

/* Some options imply or rule out others. */
static Options settle_options(Compilation *compilation)
{
    Options options = *compilation->options;
    if (options.format == FORMAT_SFC)
        options.format = FORMAT_ESM;
    bool is_module = options.format != FORMAT_FUNCTION;
    options.prefix_identifiers |= is_module || options.ssr;
    options.asset_urls &= options.format == FORMAT_ESM || options.format == FORMAT_CJS;
    if (options.ssr) {
        options.in_ssr = true;
        options.cache_handlers = options.hoist_static = false;
        return options;
    }
    if (options.cache_handlers && !options.prefix_identifiers)
        compilation_report(compilation, DIAGNOSTIC_VUE3_CACHE_WITHOUT_PREFIX, NO_SPAN);
    if (options.scope_id.length && !is_module)
        compilation_report(compilation, DIAGNOSTIC_VUE3_SCOPE_ID_OUTSIDE_MODULE, NO_SPAN);
    return options;
}

static bool is_valid_code(Compilation *compilation, const Output *output)
{
    const Options *options = compilation->options;
    Slice separator = options->is_inline && options->format == FORMAT_ESM ? SLICE(";") : SLICE("");
    Slice code = ARENA_CONCAT(compilation->arena, output->preamble, separator, output->code);
    JsGoal goal = options->format == FORMAT_FUNCTION ? JS_GOAL_STATEMENTS : JS_GOAL_FILE;
    const JsTree *tree = js_parse(compilation->arena, code, goal, vue3_expression_syntax(options));
    return !tree->error.message && !(options->format == FORMAT_ESM && tree->strict_error.message);
}

/* These come after all else, so that a template's first error is the reference's first. */
static void report_late(Compilation *compilation, const DiagnosticList *faults, Correction cause)
{
    if (faults->count && compilation->error_count == 0)
        compilation_correct(compilation, cause);
    LIST_EACH (fault, faults)
        compilation_report_detail(compilation, fault->id, fault->span, fault->detail);
}

static Template *build_template(Compilation *compilation, const Ast3Node *root)
{
    if (compilation->options->ssr)
        return vue3_transform_for_server(compilation, root);
    Template *template = vue3_transform(compilation, root);
    if (compilation->options->hoist_static)
        vue3_optimize(template);
    vue3_finish_root(template);
    return template;
}

static void run_stages(Compilation *compilation, Span range, Output *output)
{
    Buffer json = {.arena = compilation->arena};
    const Ast3Node *root = vue3_parse(compilation, range);
    if (compilation->halted)
        return;
    if (compilation->options->emit == EMIT_AST) {
        vue3_ast_add_json(compilation, &json, root);
        output->code = buffer_text(&json);
        return;
    }
    const Template *template = build_template(compilation, root);
    if (compilation->halted)
        return;
    if (compilation->options->emit == EMIT_OPTIMIZED_AST) {
        vue3_template_add_json(&json, template);
        output->code = buffer_text(&json);
        return;
    }
    vue3_generate(template, output);
    report_late(compilation, &template->clashes, CORRECTION_NAME_CLASH);
    if (template->suspects.count && !is_valid_code(compilation, output))
        report_late(compilation, &template->suspects, CORRECTION_INVALID_CODE);
}

void job_vue3_template(Compilation *compilation, Span range, Output *output)
{
    const Options *given = compilation->options;
    Options *settled = ARENA_ARRAY(compilation->arena, Options, 1);
    *settled = settle_options(compilation);
    compilation->options = settled;
    run_stages(compilation, range, output);
    compilation->options = given;
}
