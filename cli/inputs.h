/* Turns the paths on the command line into the list of files to compile. */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include "cli/files.h"
#include "cli/problems.h"
#include "cli/settings.h"
#include "cli/target.h"

#define MODULE_SUFFIX ".render.js"

/* What compiling an input has shown. */
typedef struct {
    bool has_failed;
    bool has_precompiled;         /* a template in a script or a page */
    bool sets_application_option; /* which the templates of other files did not get */
} InputFindings;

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

    InputFindings findings;

    /* For --watch. */
    FileStamp stamp;
    bool is_current;
} Input;

/* In the order of their places. */
typedef struct {
    Input *items;
    size_t count, capacity;
} Inputs;

Inputs inputs_find(const Settings *settings, const char *working_folder);
void inputs_free(Inputs *inputs);

#endif
