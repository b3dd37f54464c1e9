/* A libFuzzer target over the pipelines that FUZZ_TARGET names. Besides what the sanitizers see,
 * it checks that diagnostics lie in the text, and that code without errors is JavaScript. */
#include "parser/js/parser.h"
#include "support/unicode.h"
#include "tests/unit/pipelines.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* How much of the code before a syntax error is shown. */
enum { CONTEXT_BYTES = 60 };

/* The input's length chooses among these, so that the seeds stay plain files. */
static const char *const VARIATIONS[] = {
    "",
    "dev",
    "whitespace=preserve comments=keep",
    "whitespace=condense sourceMap",
    "eraseTypes prefixIdentifiers stripWith",
    "inline isFunctional dev",
    "delimiters=[[ delimiters=]] stripAttributes=a* customElements=my-*",
    "assetBase=/base includeAbsolute hmr optimizeImports",
    "emit=ast",
    "emit=optimized-ast",
    "pad=line deindent=always keepEmpty",
};

static const char *target_of(const Pipeline *pipeline)
{
    if (pipeline->job == VUEC_TEMPLATE)
        return strstr(pipeline->settings, "vue2") ? "vue2" : "vue3";
    return pipeline->job == VUEC_COMPONENT || pipeline->job == VUEC_SPLIT ? "component" : "script";
}

typedef struct {
    const Pipeline *pipeline;
    const char *variation;
    Slice source;
    Arena arena;
} Run;

static void require(const Run *run, bool holds, const char *fault, vuec_text output)
{
    if (holds)
        return;
    fprintf(stderr, "FAULT: %s\nwith: %s %s\n%s\n", fault, run->pipeline->settings, run->variation,
            output.bytes);
    abort();
}

static Slice slice_of_text(vuec_text text)
{
    return (Slice){text.bytes, (uint32_t)text.length};
}

static void check_syntax(Run *run, vuec_text code, JsGoal goal, unsigned syntax)
{
    JsTree *tree = js_parse(&run->arena, slice_of_text(code), goal, syntax);
    bool is_strict = run->pipeline->job != VUEC_SCRIPT && tree->is_module;
    JsError error = is_strict && !tree->error.message ? tree->strict_error : tree->error;
    uint32_t start = error.span.start > CONTEXT_BYTES ? error.span.start - CONTEXT_BYTES : 0;
    require(run, !error.message || tree->too_deep, error.message,
            (vuec_text){code.bytes + start, code.length - start});
}

static void check_code(Run *run, const vuec_result *result)
{
    vuec_job job = run->pipeline->job;
    bool keeps_types = strstr(run->pipeline->settings, "vue3") &&
                       (job == VUEC_SCRIPT || !strstr(run->variation, "eraseTypes"));
    unsigned syntax = keeps_types ? JS_SYNTAX_TYPESCRIPT : job == VUEC_SCRIPT ? JS_SYNTAX_JSX : 0;
    if (job == VUEC_PAGE || strstr(run->variation, "emit=") ||
        (job == VUEC_SCRIPT && !result->templates_compiled))
        return;
    if (job == VUEC_SPLIT)
        check_syntax(run, result->details, JS_GOAL_EXPRESSION, 0);
    else
        check_syntax(run, result->code, JS_GOAL_FILE, syntax);
    for (size_t index = 0; index < result->static_render_function_count; index++)
        check_syntax(run, result->static_render_functions[index], JS_GOAL_STATEMENTS, syntax);
}

static void check_result(Run *run, const vuec_result *result)
{
    for (size_t index = 0; index < result->diagnostic_count; index++) {
        const vuec_diagnostic *diagnostic = &result->diagnostics[index];
        require(run,
                diagnostic->start.byte <= diagnostic->end.byte &&
                    diagnostic->end.byte <= run->source.length,
                "a diagnostic lies outside the text", diagnostic->message);
        require(run, unicode_find_invalid(slice_of_text(diagnostic->message), true) == NOT_FOUND,
                "a message is not UTF-8", diagnostic->message);
    }
    require(run, unicode_find_invalid(slice_of_text(result->code), true) == NOT_FOUND,
            "the code is not UTF-8", result->code);
    if (result->error_count == 0)
        check_code(run, result);
}

static void run_pipeline(const Pipeline *pipeline, Slice source)
{
    Run run = {pipeline, VARIATIONS[source.length % ARRAY_COUNT(VARIATIONS)], source};
    vuec_options *options = pipeline_options(pipeline);
    apply_settings(options, run.variation);
    vuec_compiler *compiler = vuec_compiler_new();
    check_result(&run, vuec_compile(compiler, pipeline->job, options, source.bytes, source.length));
    vuec_compiler_free(compiler);
    vuec_options_free(options);
    arena_release(&run.arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *target = getenv("FUZZ_TARGET");
    for (size_t index = 0; index < PIPELINE_COUNT; index++) {
        if (!target || strcmp(target, target_of(&PIPELINES[index])) == 0)
            run_pipeline(&PIPELINES[index], (Slice){(const char *)data, (uint32_t)size});
    }
    return 0;
}
