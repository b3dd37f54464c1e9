/* Turns the paths on the command line into the list of files to compile. */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include "cli/files.h"
#include "cli/problems.h"
#include "cli/settings.h"
#include "cli/target.h"

#define MODULE_SUFFIX ".render.js"

typedef struct {
    char *path;  /* as the user knows it */
    char *place; /* its path below the folder that all the inputs share */
    InputKind kind;
    Target target;
    bool is_standard_input;
    bool is_stream; /* such as a pipe, which can be read only once */
    bool is_named;  /* on the command line, rather than found in a folder */

    Problem problem; /* found before compiling, with its detail */
    const char *detail;

    /* For --watch. */
    FileStamp stamp;
    bool is_current, has_failed;
} Input;

/* In the order of their places. */
typedef struct {
    Input *items;
    size_t count, capacity;
} Inputs;

Inputs inputs_find(const Settings *settings, const char *working_folder);
void inputs_free(Inputs *inputs);

#endif
