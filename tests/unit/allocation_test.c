/* Makes each allocation fail in turn. Under AddressSanitizer every piece of the arena is an
 * allocation of its own, so that run reaches every place that takes memory. */
#include "tests/unit/pipelines.h"

#include <criterion/criterion.h>

typedef struct {
    size_t requests, failing_request, live_blocks;
} Allocator;

static void *allocate(void *context, void *memory, size_t size)
{
    Allocator *allocator = context;
    if (size == 0) {
        allocator->live_blocks -= memory != NULL;
        free(memory);
        return NULL;
    }
    if (++allocator->requests == allocator->failing_request)
        return NULL;
    allocator->live_blocks += memory == NULL;
    return realloc(memory, size);
}

static vuec_text read_seed(const char *name)
{
    static char bytes[4096];
    char path[64];
    snprintf(path, sizeof path, "tests/fuzz/fixtures/%s", name);
    FILE *file = fopen(path, "rb");
    cr_assert_not_null(file, "run the tests from the project's root");
    vuec_text text = {bytes, fread(bytes, 1, sizeof bytes, file)};
    fclose(file);
    return text;
}

/* False once the compilation needs fewer allocations than that. */
static bool survives_failure(vuec_job job, const vuec_options *options, vuec_text source,
                             size_t failing_request)
{
    Allocator allocator = {.failing_request = failing_request};
    vuec_compiler *compiler = vuec_compiler_new_with_allocator(allocate, &allocator);
    if (!compiler)
        return true;
    const vuec_result *result = vuec_compile(compiler, job, options, source.bytes, source.length);
    bool has_failed = allocator.requests >= failing_request;
    bool says_so =
        result->error_count == 1 && strcmp(result->diagnostics[0].code, "out-of-memory") == 0;
    vuec_compiler_free(compiler);
    if (says_so != has_failed || allocator.live_blocks)
        cr_assert_fail("allocation %zu: %zu blocks leaked; the failure was %sreported",
                       failing_request, allocator.live_blocks, says_so ? "" : "not ");
    return has_failed;
}

static void fail_each_allocation(vuec_job job, const char *seed)
{
    vuec_text source = read_seed(seed);
    for (const Pipeline *pipeline = PIPELINES; pipeline < PIPELINES + PIPELINE_COUNT; pipeline++) {
        if (pipeline->job != job)
            continue;
        vuec_options *options = pipeline_options(pipeline);
        size_t request = 1;
        while (survives_failure(job, options, source, request))
            request++;
        cr_expect_gt(request, 2);
        vuec_options_free(options);
    }
}

Test(out_of_memory, in_elements)
{
    fail_each_allocation(VUEC_TEMPLATE, "elements.html");
}

Test(out_of_memory, in_components)
{
    fail_each_allocation(VUEC_TEMPLATE, "components.html");
}

Test(out_of_memory, in_vue_files)
{
    fail_each_allocation(VUEC_COMPONENT, "setup.vue");
    fail_each_allocation(VUEC_SPLIT, "setup.vue");
}

Test(out_of_memory, in_scripts_and_pages)
{
    fail_each_allocation(VUEC_SCRIPT, "options.js");
    fail_each_allocation(VUEC_PAGE, "page.html");
}

Test(out_of_memory, leaves_the_compiler_usable)
{
    Allocator allocator = {.failing_request = 2};
    vuec_compiler *compiler = vuec_compiler_new_with_allocator(allocate, &allocator);
    const char *source = "<p>{{ a }}</p>";
    cr_expect_eq(vuec_compile(compiler, VUEC_TEMPLATE, NULL, source, strlen(source))->error_count,
                 1);
    const vuec_result *result = vuec_compile(compiler, VUEC_TEMPLATE, NULL, source, strlen(source));
    cr_expect_str_eq(result->code.bytes, "with(this){return _c('p',[_v(_s(a))])}");
    vuec_compiler_free(compiler);
}
