/* Times the C library. It answers each line `SECONDS FOLDER` with the seconds of each pass that it
 * made over the folder in that time. Usage: library JOB [OPTION=VALUE | :BINDING=TYPE]... */
#define _DEFAULT_SOURCE
#include "api/vuec.h"
#include "tests/bench/clock.h"

#include <err.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A pass repeats a small input until it is this long, so that reading the clock does not count. */
enum { LEAST_PASS_BYTES = 100000, LONGEST_PATH = 4096 };

static vuec_text read_file(const char *path)
{
    struct stat status;
    FILE *file = fopen(path, "rb");
    char *bytes = file && stat(path, &status) == 0 ? malloc((size_t)status.st_size + 1) : NULL;
    if (!bytes)
        err(EXIT_FAILURE, "%s", path);
    vuec_text text = {bytes, fread(bytes, 1, (size_t)status.st_size, file)};
    fclose(file);
    return text;
}

static void set(vuec_options *options, char *setting)
{
    const char *name = strsep(&setting, "=");
    vuec_set_status status = *name == ':' ? vuec_options_bind(options, name + 1, setting)
                                          : vuec_options_set(options, name, setting);
    if (status != VUEC_SET)
        errx(EXIT_FAILURE, "cannot set %s", name);
}

static double time_pass(vuec_compiler *compiler, vuec_job job, const vuec_options *options,
                        const vuec_text *sources, size_t count)
{
    double start = clock_seconds();
    unsigned repeats = 0;
    for (size_t bytes = 0; bytes < LEAST_PASS_BYTES; repeats++) {
        for (const vuec_text *source = sources; source < sources + count; source++) {
            if (vuec_compile(compiler, job, options, source->bytes, source->length)->error_count)
                errx(EXIT_FAILURE, "input %td has an error", source - sources);
            bytes += source->length;
        }
    }
    return (clock_seconds() - start) / repeats;
}

static void take_turn(vuec_compiler *compiler, vuec_job job, const vuec_options *options,
                      const char *folder, double duration)
{
    glob_t files;
    if (chdir(folder) != 0 || glob("*", 0, NULL, &files) != 0)
        errx(EXIT_FAILURE, "error: %s has no files", folder);
    vuec_text *sources = calloc(files.gl_pathc, sizeof *sources);
    if (!sources)
        errx(EXIT_FAILURE, "error: out of memory");
    for (size_t index = 0; index < files.gl_pathc; index++)
        sources[index] = read_file(files.gl_pathv[index]);

    double end = clock_seconds() + duration;
    do
        printf("%.12f ", time_pass(compiler, job, options, sources, files.gl_pathc));
    while (clock_seconds() < end);

    for (size_t index = 0; index < files.gl_pathc; index++)
        free((void *)sources[index].bytes);
    free(sources);
    globfree(&files);
}

int main(int count, char **words)
{
    vuec_compiler *compiler = vuec_compiler_new();
    vuec_options *options = vuec_options_new();
    if (count < 2 || !compiler || !options)
        errx(EXIT_FAILURE, "error: give a job");
    for (int index = 2; index < count; index++)
        set(options, words[index]);

    for (char line[LONGEST_PATH]; fgets(line, sizeof line, stdin);) {
        char *rest = NULL;
        double duration = strtod(line, &rest);
        rest++;
        take_turn(compiler, (vuec_job)strtol(words[1], NULL, 10), options, strsep(&rest, "\n"),
                  duration);
        puts("");
        fflush(stdout);
    }
    exit(EXIT_SUCCESS);
}
