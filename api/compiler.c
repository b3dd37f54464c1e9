/* The compiler object: it checks the input, runs a job in its arena and keeps the result. */
#include "api/jobs.h"
#include "api/options.h"
#include "api/result.h"
#include "support/limits.h"
#include "support/unicode.h"

#include <stdlib.h>

struct vuec_compiler {
    Arena arena;
    vuec_result result;
    vuec_diagnostic abandonment;
};

typedef struct {
    vuec_compiler *compiler;
    vuec_job job;
    const Options *options;
    vuec_text source;
} Request;

vuec_compiler *vuec_compiler_new(void)
{
    return calloc(1, sizeof(vuec_compiler));
}

vuec_compiler *vuec_compiler_new_with_allocator(vuec_allocator *allocator, void *context)
{
    vuec_compiler *compiler = allocator(context, NULL, sizeof *compiler);
    if (compiler)
        *compiler = (vuec_compiler){.arena = {.resize = allocator, .resize_context = context}};
    return compiler;
}

void vuec_compiler_free(vuec_compiler *compiler)
{
    if (!compiler)
        return;
    arena_release(&compiler->arena);
    if (compiler->arena.resize)
        compiler->arena.resize(compiler->arena.resize_context, compiler, 0);
    else
        free(compiler);
}

void vuec_compiler_trim(vuec_compiler *compiler)
{
    arena_reset(&compiler->arena);
}

static bool are_usable_delimiters(const SliceList *delimiters)
{
    return delimiters->count == 0 ||
           (delimiters->count == 2 && delimiters->items[0].length && delimiters->items[1].length);
}

/* Halts the compilation unless the stages can take this source. */
static void admit(Compilation *compilation, vuec_text source)
{
    if (source.length > LIMIT_INPUT_BYTES) {
        compilation_halt(compilation, DIAGNOSTIC_INPUT_LIMIT, (Span){0, 0});
        return;
    }
    if (source.length)
        compilation->source = (Slice){source.bytes, (uint32_t)source.length};

    const Options *options = compilation->options;
    uint32_t invalid = unicode_find_invalid(compilation->source, options->allow_surrogates);
    if (invalid != NOT_FOUND) {
        compilation->source.length = invalid;
        compilation_halt(compilation, DIAGNOSTIC_INVALID_UTF8, (Span){invalid, invalid});
    } else if (!are_usable_delimiters(&options->delimiters)) {
        compilation_halt(compilation, DIAGNOSTIC_INVALID_DELIMITERS, (Span){0, 0});
    }
}

static void run_job(Compilation *compilation, vuec_job job, Output *output)
{
    switch (job) {
    case VUEC_TEMPLATE:
        if (compilation->options->target == TARGET_VUE2)
            job_vue2_template(compilation, job_template_range(compilation), output);
        else
            job_vue3_template(compilation, job_template_range(compilation), output);
        break;
    case VUEC_COMPONENT:
        job_component(compilation, output);
        break;
    case VUEC_SPLIT:
        job_split(compilation, output);
        break;
    case VUEC_SCRIPT:
        job_script(compilation, output);
        break;
    case VUEC_PAGE:
        job_page(compilation, output);
        break;
    }
}

static void serve(void *context)
{
    const Request *request = context;
    vuec_compiler *compiler = request->compiler;
    Compilation compilation = {
        .arena = &compiler->arena, .options = request->options, .source = SLICE("")};
    Output output = {0};
    admit(&compilation, request->source);
    if (!compilation.halted)
        run_job(&compilation, request->job, &output);
    result_build(&compiler->result, &compilation, &output);
}

static DiagnosticId why_abandoned(const Arena *arena)
{
    return arena->outcome == ARENA_OUTPUT_TOO_LARGE ? DIAGNOSTIC_OUTPUT_LIMIT
                                                    : DIAGNOSTIC_OUT_OF_MEMORY;
}

static const vuec_result *give_up(vuec_compiler *compiler, DiagnosticId reason)
{
    result_build_abandoned(&compiler->result, &compiler->abandonment, reason);
    arena_reset(&compiler->arena);
    return &compiler->result;
}

const vuec_result *vuec_compile(vuec_compiler *compiler, vuec_job job, const vuec_options *options,
                                const char *source, size_t length)
{
    static const Options defaults;
    Request request = {compiler, job, options ? &options->values : &defaults, {source, length}};
    arena_reset(&compiler->arena);
    if (arena_run(&compiler->arena, serve, &request) != ARENA_COMPLETED)
        return give_up(compiler, why_abandoned(&compiler->arena));
    return &compiler->result;
}

#ifdef __wasm__
const vuec_result *vuec_result_after_trap(vuec_compiler *compiler, bool is_overflow)
{
    if (is_overflow)
        return give_up(compiler, DIAGNOSTIC_STACK_LIMIT);
    if (compiler->arena.outcome == ARENA_COMPLETED)
        return NULL;
    return give_up(compiler, why_abandoned(&compiler->arena));
}
#endif
