#include "cli/batch.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/collisions.h"
#include "cli/json.h"
#include "cli/platform.h"
#include "cli/worker.h"

/* Threads take neighbouring inputs together, so that they seldom wait for one folder's lock. Each
 * gets several turns, so that they end at about the same time. */
enum { LARGEST_SHARE = 32, TURNS_PER_THREAD = 16 };

static const double PROGRESS_DELAY = 0.3, PROGRESS_INTERVAL = 0.1;
static const char ERASE_LINE[] = "\r\033[K";

typedef struct {
    Report report;
    bool is_done;
} Outcome;

typedef struct {
    const Settings *settings;
    Inputs *inputs;
    const char *working_folder;
    const Palette *palette;
    Strings pages;
    OutputFolder folder;
    Text printed;
    size_t share;
    double start_time;

    /* Under the lock while threads run. */
    Outcome *outcomes;
    size_t taken, done, shown;
    Summary summary;
    Text json;
    bool has_trouble, shows_progress;
    double progress_time; /* when to show progress next; zero for never */
} Batch;

static Report new_report(const Batch *batch)
{
    return (Report){.settings = batch->settings, .palette = batch->palette};
}

static void erase_progress(Batch *batch, Text *text)
{
    if (batch->shows_progress)
        text_add(text, ERASE_LINE);
    batch->shows_progress = false;
}

static void show_report(Batch *batch, Report *report)
{
    batch->summary.errors += report->errors;
    batch->summary.warnings += report->warnings;
    batch->has_trouble |= report->has_trouble;
    if (batch->settings->json) {
        text_add_bytes(&batch->json, report->text.bytes, report->text.length);
    } else if (report->text.length > 0) {
        Text erasure = {0};
        erase_progress(batch, &erasure);
        terminal_flush(&erasure);
        terminal_flush(&report->text);
    }
    text_free(&report->text);
}

static void show_progress(Batch *batch)
{
    if (batch->progress_time == 0 || platform_seconds() < batch->progress_time)
        return;
    Text line = {0};
    erase_progress(batch, &line);
    text_printf(&line, "%s %zu/%zu", batch->settings->check ? "Checking" : "Compiling", batch->done,
                batch->inputs->count);
    terminal_flush(&line);
    batch->shows_progress = true;
    batch->progress_time = platform_seconds() + PROGRESS_INTERVAL;
}

/* Hands in the inputs from `*start` to `*end`, and takes the next ones. False if none are left. */
static bool take_turn(Batch *batch, size_t *start, size_t *end)
{
    size_t count = batch->inputs->count;
    platform_lock();
    for (size_t index = *start; index < *end; index++, batch->done++)
        batch->outcomes[index].is_done = true;
    while (batch->shown < count && batch->outcomes[batch->shown].is_done)
        show_report(batch, &batch->outcomes[batch->shown++].report);
    show_progress(batch);
    *start = batch->taken;
    *end = batch->taken = count - *start > batch->share ? *start + batch->share : count;
    platform_unlock();
    return *start < *end;
}

static void work(void *context)
{
    Batch *batch = context;
    Worker worker = {.compiler = {.settings = batch->settings, .pages = &batch->pages},
                     .folder = &batch->folder,
                     .working_folder = batch->working_folder,
                     .printed = &batch->printed};
    for (size_t start = 0, end = 0; take_turn(batch, &start, &end);) {
        for (size_t index = start; index < end && !platform_interrupted(); index++) {
            Input *input = &batch->inputs->items[index];
            Report *report = &batch->outcomes[index].report;
            if (input->is_current)
                continue;
            *report = new_report(batch);
            input->findings = worker_process(&worker, input, report);
        }
    }
    platform_lock();
    summary_merge(&batch->summary, &worker.summary);
    platform_unlock();
    worker_free(&worker);
}

static int add_page(Batch *batch, const Input *input)
{
    Text storage = {0};
    Source source;
    int error = source_read(input, &storage, &source);
    if (!error && source.kind == KIND_PAGE)
        strings_add(&batch->pages, source.text.bytes);
    text_free(&storage);
    return error;
}

/* A script may take its templates from any page among the inputs, or named by --page. */
static void read_pages(Batch *batch)
{
    const Input *first = batch->inputs->items, *end = first + batch->inputs->count;
    bool has_script = false;
    for (const Input *input = first; input < end; input++)
        has_script |= input->kind == KIND_SCRIPT && !input->is_current;
    for (const Input *input = first; has_script && input < end; input++) {
        if ((input->kind == KIND_MARKUP || input->kind == KIND_PAGE) && !input->is_stream)
            add_page(batch, input);
    }

    Report report = new_report(batch);
    const Strings *named = &batch->settings->pages;
    for (size_t index = 0; index < named->count; index++) {
        int error = add_page(batch, &(Input){.path = named->items[index], .kind = KIND_PAGE});
        if (error)
            report_problem(&report, PROBLEM_CANNOT_READ, named->items[index], strerror(error));
    }
    show_report(batch, &report);
}

static void run_workers(Batch *batch)
{
    const Settings *settings = batch->settings;
    size_t count = batch->inputs->count;
    size_t threads = count < 2 ? 1 : settings->jobs ? settings->jobs : platform_core_count();
    size_t share = count / (threads * TURNS_PER_THREAD) + 1;
    batch->share = share < LARGEST_SHARE ? share : LARGEST_SHARE;
    batch->outcomes = required(calloc(count + 1, sizeof(Outcome)));
    if (count > 1 && !settings->quiet && !settings->json && terminal_is_live(STDERR_FILENO))
        batch->progress_time = batch->start_time + PROGRESS_DELAY;

    Report report = new_report(batch);
    output_open(&batch->folder, settings, batch->inputs);
    platform_run_threads((unsigned)(threads < count ? threads : count), work, batch);
    output_close(&batch->folder, &report);
    show_report(batch, &report);
    free(batch->outcomes);
}

/* A script that sets, say, the application's delimiters makes every other script's output wrong. */
static void check_application_options(Batch *batch)
{
    const Input *first = batch->inputs->items, *end = first + batch->inputs->count;
    size_t precompiled = 0;
    for (const Input *input = first; input < end; input++)
        precompiled += input->findings.has_precompiled;
    Report report = new_report(batch);
    for (const Input *input = first; input < end; input++) {
        if (input->findings.sets_application_option &&
            precompiled > input->findings.has_precompiled)
            report_problem(&report, PROBLEM_MISSING_OPTION, input->path, NULL);
    }
    show_report(batch, &report);
}

static void replace_code_by_json(Batch *batch)
{
    Text json = {0};
    text_add(&json, "{\"diagnostics\":[");
    if (batch->json.length > 0)
        text_add(&json, batch->json.bytes + strlen(","));
    text_add(&json, "],\"summary\":");
    summary_add_json(&json, &batch->summary);
    if (batch->printed.bytes) {
        text_add(&json, ",\"code\":");
        json_quote_bytes(&json, batch->printed.bytes, batch->printed.length);
    }
    text_add(&json, "}\n");
    text_free(&batch->printed);
    batch->printed = json;
}

static void finish(Batch *batch)
{
    const Settings *settings = batch->settings;
    Text ending = {0};
    erase_progress(batch, &ending);
    if (settings->json)
        replace_code_by_json(batch);
    else if (!settings->quiet && (settings->out_dir || settings->check))
        summary_add_line(&ending, &batch->summary, settings, batch->palette,
                         platform_seconds() - batch->start_time);
    terminal_flush(&ending);
    batch->has_trouble |= !report_print(settings, &batch->printed);
}

int batch_run(const Settings *settings, Inputs *inputs, const char *working_folder)
{
    Batch batch = {.settings = settings,
                   .inputs = inputs,
                   .working_folder = working_folder,
                   .palette = terminal_palette(settings->color, STDERR_FILENO),
                   .start_time = platform_seconds()};
    collisions_mark(settings, inputs);
    read_pages(&batch);
    if (settings->out_dir)
        platform_defer_interrupts();
    run_workers(&batch);
    if (settings->out_dir)
        platform_allow_interrupts();
    check_application_options(&batch);
    finish(&batch);

    strings_free(&batch.pages);
    text_free(&batch.json);
    text_free(&batch.printed);
    return batch.has_trouble      ? STATUS_TROUBLE
           : batch.summary.errors ? STATUS_BAD_INPUT
                                  : STATUS_DONE;
}
