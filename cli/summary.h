/* The counts of a run, and the line that ends it. */
#ifndef CLI_SUMMARY_H
#define CLI_SUMMARY_H

#include "cli/settings.h"
#include "cli/target.h"

typedef struct {
    size_t files, failed;      /* inputs */
    size_t written, unchanged; /* outputs */
    size_t templates_precompiled, templates_left;
    size_t errors, warnings;
    bool has_target[TARGET_VUE3 + 1];
} Summary;

void summary_merge(Summary *total, const Summary *part);

void summary_add_line(Text *text, const Summary *summary, const Settings *settings,
                      const Palette *palette, double seconds);
void summary_add_json(Text *text, const Summary *summary);

#endif
