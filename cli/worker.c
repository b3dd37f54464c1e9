#include "cli/worker.h"

#include <string.h>

#include "cli/map_file.h"
#include "cli/paths.h"

static vuec_text view(const Text *text)
{
    return (vuec_text){text->bytes, text->length};
}

static bool write_file(Worker *worker, const char *name, vuec_text content, Report *report)
{
    OutputStatus status = output_write(worker->folder, name, content, report);
    worker->summary.written += status == OUTPUT_WRITTEN;
    worker->summary.unchanged += status == OUTPUT_UNCHANGED;
    return status != OUTPUT_FAILED;
}

static void copy(Worker *worker, const Input *input, Report *report)
{
    int error = file_read(input->path, &worker->code, SIZE_MAX);
    if (error)
        report_problem(report, PROBLEM_CANNOT_READ, input->path, strerror(error));
    else
        write_file(worker, input->place, view(&worker->code), report);
}

/* Vue 2's function format comes in pieces. Like Vue 3's, the file is the body of a function. */
static bool is_in_pieces(const Settings *settings, const Input *input, const Source *source)
{
    return input->target == TARGET_VUE2 && settings_option_is(settings, "format", "function") &&
           kind_makes_module(source->kind) && !settings->emits_tree;
}

static void add_static_functions(Text *code, const vuec_result *result)
{
    text_add(code, "\n}, staticRenderFns: [");
    for (size_t index = 0; index < result->static_render_function_count; index++) {
        const vuec_text *function = &result->static_render_functions[index];
        text_add(code, index ? ", function () {\n" : "function () {\n");
        text_add_bytes(code, function->bytes, function->length);
        text_add(code, "\n}");
    }
    text_add(code, "] }");
}

/* Puts the file's text in `code`, and returns the lines that come before the result's own. */
static size_t assemble(Worker *worker, const Input *input, const Source *source,
                       const vuec_result *result)
{
    Text *code = &worker->code;
    bool is_module = kind_makes_module(source->kind);
    bool has_pieces = is_in_pieces(worker->compiler.settings, input, source);
    text_set(code, source->had_mark && !is_module ? BYTE_ORDER_MARK : "");
    text_add_bytes(code, result->preamble.bytes, result->preamble.length);
    if (result->preamble.length > 0)
        text_end_line(code);
    if (has_pieces)
        text_add(code, "return { render: function () {\n");

    size_t lines = 0;
    for (size_t index = 0; index < code->length; index++)
        lines += code->bytes[index] == '\n';
    text_add_bytes(code, result->code.bytes, result->code.length);
    if (has_pieces)
        add_static_functions(code, result);
    if (is_module)
        text_end_line(code);
    return lines;
}

static Text source_path_from_map(const Worker *worker, const Input *input)
{
    Text path = {0};
    const char *out_dir = worker->compiler.settings->out_dir;
    if (!out_dir) {
        text_add(&path, input->path);
        return path;
    }
    Text source = path_absolute(worker->working_folder, input->path);
    Text folder = path_absolute(worker->working_folder, out_dir);
    path_add(&folder, worker->name.bytes);
    path_to_parent(&folder);
    path_add_relative(&path, folder.bytes, source.bytes);
    text_free(&source);
    text_free(&folder);
    return path;
}

static void make_map(Worker *worker, const Input *input, const Source *source,
                     const vuec_result *result, size_t lines_before)
{
    Text path = source_path_from_map(worker, input);
    MapSubject subject = {path_name(worker->name.bytes), path.bytes, source->text, lines_before};
    map_file_add(&worker->map, &subject, result);
    text_free(&path);
}

/* The code is left as it was if its map cannot be written. */
static void write_outputs(Worker *worker, Report *report)
{
    if (worker->map.length > 0) {
        size_t length = worker->name.length;
        text_add(&worker->name, ".map");
        map_file_link(&worker->code, path_name(worker->name.bytes));
        if (!write_file(worker, worker->name.bytes, view(&worker->map), report))
            return;
        text_cut(&worker->name, length);
    }
    write_file(worker, worker->name.bytes, view(&worker->code), report);
}

static void print(Worker *worker)
{
    if (worker->map.length > 0)
        map_file_embed(&worker->code, &worker->map);
    *worker->printed = worker->code;
    worker->code = (Text){0};
}

static void deliver(Worker *worker, const Input *input, const Source *source,
                    const vuec_result *result, Report *report)
{
    const Settings *settings = worker->compiler.settings;
    output_name(&worker->name, settings, input->place, source->kind);
    size_t lines_before = assemble(worker, input, source, result);
    bool has_map = kind_makes_module(source->kind) ||
                   (source->kind == KIND_SCRIPT && result->templates_compiled > 0);
    worker->map.length = 0;
    if (settings->source_map && has_map)
        make_map(worker, input, source, result, lines_before);
    if (settings->out_dir)
        write_outputs(worker, report);
    else
        print(worker);
}

static bool has_code(const vuec_result *result, const char *code)
{
    for (size_t index = 0; index < result->diagnostic_count; index++) {
        if (strcmp(result->diagnostics[index].code, code) == 0)
            return true;
    }
    return false;
}

InputFindings worker_process(Worker *worker, const Input *input, Report *report)
{
    const Settings *settings = worker->compiler.settings;
    Summary *summary = &worker->summary;
    Source source = {.kind = KIND_OTHER};
    const vuec_result *result = NULL;
    if (input->problem)
        report_problem(report, input->problem, input->path, input->detail);
    else if (input->kind != KIND_OTHER)
        result = compiler_run(&worker->compiler, input, &source, report);

    if (result) {
        summary->templates_precompiled += result->templates_compiled;
        summary->templates_left += result->templates_left;
    }
    if (result && !settings->check)
        deliver(worker, input, &source, result, report);
    bool needs_copy = input->kind == KIND_OTHER || kind_makes_module(source.kind);
    if (settings->copy && settings->out_dir && !settings->check && needs_copy && !input->problem &&
        !input->is_stream)
        copy(worker, input, report);

    if (input->kind != KIND_OTHER) {
        summary->files++;
        summary->failed += report->errors > 0;
        summary->has_target[input->target] = true;
    }
    return (InputFindings){report->errors > 0, result && result->templates_compiled > 0,
                           result && has_code(result, "application-option")};
}

void worker_free(Worker *worker)
{
    compiler_free(&worker->compiler);
    text_free(&worker->name);
    text_free(&worker->code);
    text_free(&worker->map);
}
