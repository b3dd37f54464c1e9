/* What can go wrong around the compiler: with files, folders and the command itself. */
#ifndef CLI_PROBLEMS_H
#define CLI_PROBLEMS_H

#include "api/vuec.h"

typedef enum {
    PROBLEM_NONE,
    PROBLEM_WRONG_USE,
    PROBLEM_NO_INPUTS,
    PROBLEM_CANNOT_READ,
    PROBLEM_CANNOT_WRITE,
    PROBLEM_OVERWRITES_INPUT,
    PROBLEM_OUTPUT_COLLISION,
    PROBLEM_FOLDER_LOOP,
    PROBLEM_NO_TEMPLATE,
    PROBLEM_NO_TREE,
    PROBLEM_MISSING_OPTION,
    PROBLEM_COUNT
} Problem;

const vuec_diagnostic_kind *problem_kind(Problem problem);

#endif
