/* The flags: the command line's own, then one for each option in the library's table. */
#ifndef CLI_FLAGS_H
#define CLI_FLAGS_H

#include "cli/text.h"

typedef enum {
    FLAG_OPTION, /* sets the library's option */
    FLAG_OUT_DIR,
    FLAG_CHECK,
    FLAG_WATCH,
    FLAG_COPY,
    FLAG_JOBS,
    FLAG_AS,
    FLAG_EXCLUDE,
    FLAG_PAGE,
    FLAG_BIND,
    FLAG_JSON,
    FLAG_QUIET,
    FLAG_COLOR,
    FLAG_LIST_CODES,
    FLAG_HELP,
    FLAG_VERSION,
} FlagAction;

enum { FLAG_NAME_BYTES = 48 };

typedef struct {
    char name[FLAG_NAME_BYTES]; /* without the dashes */
    char letter;
    const char *value; /* a placeholder, or choices separated by `|`; null for a switch */
    FlagAction action;
    const char *option; /* the library's name, for FLAG_OPTION */
    const char *help;
    bool is_list;
} Flag;

typedef struct {
    Flag *items;
    size_t count;
    size_t main_count; /* the first ones, which --help shows apart from the rest */
} Flags;

/* The caller frees `items`. */
Flags flags_list(void);

#endif
