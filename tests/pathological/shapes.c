#define _POSIX_C_SOURCE 200809L
#include "tests/pathological/shapes.h"

#include <pthread.h>
#include <stddef.h>
#include <time.h>

#ifdef __GLIBC__
#include <limits.h>
#include <malloc.h>
#endif

enum { STACK_BYTES = 2 << 20 };

static void write_part(FILE *stream, const char *part, unsigned number)
{
    for (; part && *part; part++) {
        if (*part == '%')
            fprintf(stream, "%u", number);
        else
            fputc(*part, stream);
    }
}

char *shape_write(const Shape *shape, unsigned count, size_t *length)
{
    char *text = NULL;
    FILE *stream = open_memstream(&text, length);
    write_part(stream, shape->before, count);
    for (unsigned number = 0; number < count; number++)
        write_part(stream, shape->open, number);
    write_part(stream, shape->middle, count);
    for (unsigned number = 0; number < count; number++)
        write_part(stream, shape->close, number);
    write_part(stream, shape->after, count);
    fclose(stream);
    return text;
}

typedef struct {
    const Pipeline *pipeline;
    const char *source;
    size_t live_bytes;
    Cost cost;
} Trial;

typedef union {
    size_t size;
    max_align_t alignment;
} Header;

static void *allocate(void *context, void *memory, size_t size)
{
    Trial *trial = context;
    Header *header = memory ? (Header *)memory - 1 : NULL;
    trial->live_bytes += size - (header ? header->size : 0);
    if (trial->live_bytes > trial->cost.peak_bytes)
        trial->cost.peak_bytes = trial->live_bytes;
    if (size == 0) {
        free(header);
        return NULL;
    }
    Header *resized = realloc(header, sizeof *header + size);
    if (!resized)
        abort();
    resized->size = size;
    return resized + 1;
}

static void *run_trial(void *context)
{
    Trial *trial = context;
    vuec_options *options = pipeline_options(trial->pipeline);
    vuec_compiler *compiler = vuec_compiler_new_with_allocator(allocate, trial);
    const vuec_result *result = vuec_compile(compiler, trial->pipeline->job, options, trial->source,
                                             trial->cost.input_bytes);
    struct timespec spent;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
    trial->cost.seconds = (double)spent.tv_sec + (double)spent.tv_nsec / 1e9;
    for (size_t index = 0; index < result->diagnostic_count; index++) {
        if (result->diagnostics[index].is_error)
            trial->cost.error = result->diagnostics[index].code;
    }
    vuec_compiler_free(compiler);
    vuec_options_free(options);
    return NULL;
}

/* Fresh pages cost more than compiling does. Left alone, the allocator reuses the pages of a small
 * trial and takes fresh ones for each large trial, which looks like growth. */
static void reuse_all_pages(void)
{
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, INT_MAX);
#endif
}

Cost shape_compile(const Shape *shape, unsigned count, const Pipeline *pipeline)
{
    reuse_all_pages();
    Trial trial = {.pipeline = pipeline, .cost.error = ""};
    char *source = shape_write(shape, count, &trial.cost.input_bytes);
    trial.source = source;
    pthread_attr_t attributes;
    pthread_t thread;
    if (pthread_attr_init(&attributes) || pthread_attr_setstacksize(&attributes, STACK_BYTES) ||
        pthread_create(&thread, &attributes, run_trial, &trial) || pthread_join(thread, NULL))
        abort();
    pthread_attr_destroy(&attributes);
    free(source);
    return trial.cost;
}

const char *shape_describe(const Shape *shape, const Pipeline *pipeline)
{
    static char text[512];
    snprintf(text, sizeof text, "`%s` then `%s`... `%s`... with %s",
             shape->before ? shape->before : "", shape->open ? shape->open : "",
             shape->close ? shape->close : "", pipeline->settings);
    return text;
}
