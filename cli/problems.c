#include "cli/problems.h"

static const vuec_diagnostic_kind KINDS[PROBLEM_COUNT] = {
    [PROBLEM_WRONG_USE] = {true, "wrong-use", -1, "the flags or inputs make no sense",
                           "`vuec --help` lists the flags"},
    [PROBLEM_NO_INPUTS] = {true, "no-inputs", -1, "this folder holds nothing to compile",
                           "vuec looks for .html, .vue, .js and .ts files outside node_modules"},
    [PROBLEM_CANNOT_READ] = {true, "cannot-read", -1, "this cannot be read: %s",
                             "check the path and its permissions"},
    [PROBLEM_CANNOT_WRITE] = {true, "cannot-write", -1, "this cannot be written: %s",
                              "check the path, its permissions and the free space on the disk"},
    [PROBLEM_OVERWRITES_INPUT] = {true, "overwrites-input", -1,
                                  "an output would replace this input",
                                  "name another output folder with -o"},
    [PROBLEM_OUTPUT_COLLISION] = {true, "output-collision", -1,
                                  "this file and `%s` would have the same output",
                                  "rename one of them, or leave one out with --exclude"},
    [PROBLEM_FOLDER_LOOP] = {false, "folder-loop", -1,
                             "this link leads back to a folder that holds it, and is skipped",
                             "remove the link, or leave it out with --exclude"},
    [PROBLEM_NO_TEMPLATE] = {false, "no-template", -1,
                             "this component has no template of its own, so it has no output",
                             "add a <template> block, or compile the file that its `src` names"},
    [PROBLEM_NO_TREE] = {true, "no-tree", -1, "a script or a page has no template tree to emit",
                         "give --emit a template or a .vue file"},
    [PROBLEM_MISSING_OPTION] =
        {true, "missing-option", -1,
         "this sets a compiler option for the whole application, and other "
         "files were compiled without it",
         "give the same option as a flag, such as --delimiters or --custom-elements"},
};

const vuec_diagnostic_kind *problem_kind(Problem problem)
{
    return &KINDS[problem];
}
