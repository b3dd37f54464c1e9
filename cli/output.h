/* The output folder. A file appears in it whole or not at all, and never in place of an input. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/inputs.h"
#include "cli/report.h"

typedef struct {
    const Settings *settings;
    const Inputs *inputs;

    /* A folder that does not exist yet is filled under another name and renamed once, which saves
     * renaming each file. */
    Text staging;

    /* Under the lock. Only a file that is about to be replaced needs them. */
    FileIdentity *protected_files;
    size_t protected_count;
    unsigned long temporary_number;
} OutputFolder;

typedef enum { OUTPUT_WRITTEN, OUTPUT_UNCHANGED, OUTPUT_FAILED } OutputStatus;

void output_open(OutputFolder *folder, const Settings *settings, const Inputs *inputs);
void output_close(OutputFolder *folder, Report *report);

/* Sets `name` to the path below the output folder that an input of this kind is written to. */
void output_name(Text *name, const Settings *settings, const char *place, InputKind kind);

/* Any thread may call this. */
OutputStatus output_write(OutputFolder *folder, const char *name, vuec_text content,
                          Report *report);

#endif
