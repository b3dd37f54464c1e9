#include "cli/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/paths.h"
#include "cli/platform.h"
#include "cli/source.h"

enum { PLAIN_MODE = 0666, PROGRAM_MODE = 0777 };

/* A hidden name beside `path`, so that a search for inputs passes it by. */
static Text temporary_beside(OutputFolder *folder, const char *path)
{
    platform_lock();
    unsigned long number = folder->temporary_number++;
    platform_unlock();
    Text name = {0};
    text_add_bytes(&name, path, (size_t)(path_name(path) - path));
    text_printf(&name, ".vuec-%lx-%lx", platform_process_number(), number);
    return name;
}

static Text without_last_slashes(const char *path)
{
    Text text = {0};
    text_add(&text, path);
    while (text.length > 1 && text.bytes[text.length - 1] == '/')
        text_cut(&text, text.length - 1);
    return text;
}

void output_open(OutputFolder *folder, const Settings *settings, const Inputs *inputs)
{
    *folder = (OutputFolder){.settings = settings, .inputs = inputs};
    if (!settings->out_dir || settings->check || inputs->count < 2)
        return;
    Text path = without_last_slashes(settings->out_dir);
    /* By way of `..`, a path that does not exist yet can still lead to the inputs. */
    if (file_is_absent(path.bytes) && !strstr(path.bytes, "/..") &&
        strcmp(path_name(path.bytes), ".") != 0)
        folder->staging = temporary_beside(folder, path.bytes);
    text_free(&path);
}

void output_close(OutputFolder *folder, Report *report)
{
    const char *out_dir = folder->settings->out_dir;
    if (folder->staging.bytes && file_is_folder(folder->staging.bytes)) {
        int error = folder_move(folder->staging.bytes, out_dir);
        if (error)
            report_problem(report, PROBLEM_CANNOT_WRITE, out_dir, strerror(error));
    }
    text_free(&folder->staging);
    free(folder->protected_files);
}

void output_name(Text *name, const Settings *settings, const char *place, InputKind kind)
{
    text_set(name, place);
    if (!kind_makes_module(kind))
        return;
    text_cut(name, (size_t)(path_extension(place) - place));
    text_add(name, settings->emits_tree ? ".ast.json" : MODULE_SUFFIX);
}

static void protect(OutputFolder *folder, const char *path)
{
    FileStamp stamp;
    FileType type;
    if (file_examine(path, &stamp, &type) == 0)
        folder->protected_files[folder->protected_count++] = stamp.identity;
}

static void protect_inputs(OutputFolder *folder)
{
    const Inputs *inputs = folder->inputs;
    const Strings *pages = &folder->settings->pages;
    folder->protected_files = required(calloc(inputs->count + pages->count, sizeof(FileIdentity)));
    for (const Input *input = inputs->items; input < inputs->items + inputs->count; input++)
        protect(folder, input->is_standard_input ? "/dev/stdin" : input->path);
    for (size_t index = 0; index < pages->count; index++)
        protect(folder, pages->items[index]);
    qsort(folder->protected_files, folder->protected_count, sizeof(FileIdentity),
          file_identity_compare);
}

static bool is_input(OutputFolder *folder, const FileIdentity *identity)
{
    platform_lock();
    if (!folder->protected_files)
        protect_inputs(folder);
    platform_unlock();
    return bsearch(identity, folder->protected_files, folder->protected_count, sizeof *identity,
                   file_identity_compare);
}

static bool holds(const char *path, const FileStamp *stamp, vuec_text content)
{
    return stamp->size == (int64_t)content.length &&
           file_starts_with(path, content.bytes, content.length);
}

static int mode_for(vuec_text content)
{
    return string_starts_with(content.bytes, "#!") ? PROGRAM_MODE : PLAIN_MODE;
}

static int write_by_renaming(OutputFolder *folder, const char *path, vuec_text content)
{
    Text temporary = temporary_beside(folder, path);
    int error = file_create(temporary.bytes, content.bytes, content.length, mode_for(content));
    if (!error && (error = file_move(temporary.bytes, path)))
        unlink(temporary.bytes);
    text_free(&temporary);
    return error;
}

static int write_staged(const OutputFolder *folder, const char *name, vuec_text content)
{
    Text path = {0};
    text_add(&path, folder->staging.bytes);
    path_add(&path, name);
    int error = file_create(path.bytes, content.bytes, content.length, mode_for(content));
    text_free(&path);
    return error;
}

static OutputStatus status_after(int error, const char *path, Report *report)
{
    if (error)
        report_problem(report, PROBLEM_CANNOT_WRITE, path, strerror(error));
    return error ? OUTPUT_FAILED : OUTPUT_WRITTEN;
}

static OutputStatus write_in_place(OutputFolder *folder, const char *path, vuec_text content,
                                   Report *report)
{
    FileStamp stamp;
    FileType type;
    int error = file_examine(path, &stamp, &type);
    if (error == ENOENT) {
        if (platform_create_whole(path, content.bytes, content.length, mode_for(content)))
            return OUTPUT_WRITTEN;
        /* The path may only lead somewhere once its folders are made. */
        file_make_folders_above(path);
        error = file_examine(path, &stamp, &type);
    }
    if (error)
        return status_after(write_by_renaming(folder, path, content), path, report);
    if (type != FILE_REGULAR)
        return status_after(type == FILE_FOLDER ? EISDIR : EEXIST, path, report);
    if (holds(path, &stamp, content))
        return OUTPUT_UNCHANGED;
    if (!is_input(folder, &stamp.identity))
        return status_after(write_by_renaming(folder, path, content), path, report);
    report_problem(report, PROBLEM_OVERWRITES_INPUT, path_plain(path), NULL);
    return OUTPUT_FAILED;
}

OutputStatus output_write(OutputFolder *folder, const char *name, vuec_text content, Report *report)
{
    Text path = {0};
    text_add(&path, folder->settings->out_dir);
    path_add(&path, name);
    OutputStatus status =
        folder->staging.bytes
            ? status_after(write_staged(folder, name, content), path.bytes, report)
            : write_in_place(folder, path.bytes, content, report);
    text_free(&path);
    return status;
}
