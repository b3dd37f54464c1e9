#include "cli/compiler.h"

#include <stdlib.h>
#include <string.h>

#include "cli/paths.h"

static const vuec_job JOBS[] = {
    [KIND_TEMPLATE] = VUEC_TEMPLATE,
    [KIND_COMPONENT] = VUEC_COMPONENT,
    [KIND_SCRIPT] = VUEC_SCRIPT,
    [KIND_PAGE] = VUEC_PAGE,
};

static const char UTF16_MESSAGE[] = "the text is UTF-16 or binary, not UTF-8";
static const vuec_diagnostic UTF16 = {
    .is_error = true,
    .code = "invalid-encoding",
    .number = -1,
    .message = {UTF16_MESSAGE, sizeof UTF16_MESSAGE - 1},
    .hint = "save the file as UTF-8",
    .start = {1, 1},
    .end = {1, 1},
};

static vuec_options *new_options(const Compiler *compiler, InputKind kind)
{
    vuec_options *options = settings_new_options(compiler->settings, kind_makes_module(kind));
    for (size_t index = 0; kind == KIND_SCRIPT && index < compiler->pages->count; index++)
        settings_set(options, "pageText", compiler->pages->items[index]);
    return options;
}

static vuec_options *options_for(Compiler *compiler, InputKind kind)
{
    if (!compiler->options[kind])
        compiler->options[kind] = new_options(compiler, kind);
    return compiler->options[kind];
}

static const vuec_result *compile(Compiler *compiler, vuec_options *options, const Input *input,
                                  const Source *source)
{
    const Settings *settings = compiler->settings;
    const char *filename = settings_option(settings, "filename");
    if (!filename || !input->is_named || settings->inputs.count > 1)
        filename = input->is_standard_input && !filename ? "" : input->path;
    /* A name that is not UTF-8 can still tell the language. */
    if (!settings_set(options, "filename", filename) &&
        !settings_set(options, "filename", path_extension(filename)))
        settings_set(options, "filename", "");
    settings_set(options, "target", target_name(input->target));
    /* Vue 3 takes TypeScript in any expression, and a render module has to be JavaScript. */
    if (kind_makes_module(source->kind) && !settings_option(settings, "eraseTypes") &&
        !settings_option_is(settings, "isTS", "true"))
        settings_set(options, "eraseTypes", input->target == TARGET_VUE3 ? "true" : "false");
    if (!compiler->library)
        compiler->library = required(vuec_compiler_new());
    return vuec_compile(compiler->library, JOBS[source->kind], options, source->text.bytes,
                        source->text.length);
}

/* Answers a request such as `file ./card.html?raw`, if that file lies beside the script. */
static bool supply_file(vuec_options *options, const Input *script, const char *request)
{
    const char *specifier = request + strlen("file ");
    Text path = {0}, storage = {0}, answer = {0};
    text_add_bytes(&path, script->path, (size_t)(path_name(script->path) - script->path));
    text_add_bytes(&path, specifier, strcspn(specifier, "?"));
    Input file = {.path = path.bytes, .kind = KIND_TEMPLATE};
    Source source;
    bool is_supplied = specifier[0] == '.' && source_read(&file, &storage, &source) == 0 &&
                       !memchr(source.text.bytes, '\0', source.text.length);
    if (is_supplied) {
        text_printf(&answer, "%s\n%s", request, source.text.bytes);
        is_supplied = settings_set(options, "markup", answer.bytes);
    }
    text_free(&path);
    text_free(&storage);
    text_free(&answer);
    return is_supplied;
}

/* The details of a script list the markup that it wants: `{"wanted":["file ./a.html", ...]}`. */
static const vuec_result *compile_with_imports(Compiler *compiler, const Input *input,
                                               const Source *source, const vuec_result *first)
{
    vuec_options *options = new_options(compiler, source->kind);
    Strings requests = strings_split(first->details.bytes, "\"");
    bool has_more = false;
    for (size_t index = 0; index < requests.count; index++) {
        if (string_starts_with(requests.items[index], "file "))
            has_more |= supply_file(options, input, requests.items[index]);
    }
    const vuec_result *result = has_more ? compile(compiler, options, input, source) : first;
    strings_free(&requests);
    vuec_options_free(options);
    return result;
}

const vuec_result *compiler_run(Compiler *compiler, const Input *input, Source *source,
                                Report *report)
{
    int error = source_read(input, &compiler->storage, source);
    if (error) {
        report_problem(report, PROBLEM_CANNOT_READ, input->path, strerror(error));
        return NULL;
    }
    if (source_is_utf16(source)) {
        report_diagnostics(report, input->path, (vuec_text){0}, &UTF16, 1);
        return NULL;
    }
    if (compiler->settings->emits_tree && !kind_makes_module(source->kind)) {
        if (input->is_named)
            report_problem(report, PROBLEM_NO_TREE, input->path, NULL);
        return NULL;
    }

    const vuec_result *result =
        compile(compiler, options_for(compiler, source->kind), input, source);
    if (!kind_makes_module(source->kind) && strstr(result->details.bytes, "\"file "))
        result = compile_with_imports(compiler, input, source, result);
    report_diagnostics(report, input->path, source->text, result->diagnostics,
                       result->diagnostic_count);
    if (result->error_count > 0)
        return NULL;
    bool is_empty = source->kind == KIND_COMPONENT && result->code.length == 0;
    if (is_empty && input->is_named && compiler->settings->inputs.count == 1)
        report_problem(report, PROBLEM_NO_TEMPLATE, input->path, NULL);
    return is_empty ? NULL : result;
}

void compiler_free(Compiler *compiler)
{
    vuec_compiler_free(compiler->library);
    for (size_t kind = 0; kind < COUNT_OF(compiler->options); kind++)
        vuec_options_free(compiler->options[kind]);
    text_free(&compiler->storage);
}
