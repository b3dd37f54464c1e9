#include "cli/summary.h"

void summary_merge(Summary *total, const Summary *part)
{
    total->files += part->files;
    total->failed += part->failed;
    total->written += part->written;
    total->unchanged += part->unchanged;
    total->templates_precompiled += part->templates_precompiled;
    total->templates_left += part->templates_left;
    total->errors += part->errors;
    total->warnings += part->warnings;
    for (size_t target = 0; target < COUNT_OF(total->has_target); target++)
        total->has_target[target] |= part->has_target[target];
}

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static void add_targets(Text *text, const Summary *summary, const char *first, const char *next)
{
    for (int target = TARGET_VUE2; target <= TARGET_VUE3; target++) {
        if (summary->has_target[target]) {
            text_printf(text, first, target_name((Target)target));
            first = next;
        }
    }
}

static void add_counts(Text *text, const Summary *summary)
{
    const struct {
        size_t count;
        const char *noun, *state;
    } parts[] = {
        {summary->written, NULL, " written"},
        {summary->unchanged, NULL, " unchanged"},
        {summary->templates_precompiled, " template", " precompiled"},
        {summary->templates_left, " template", " left"},
        {summary->errors, " error", ""},
        {summary->warnings, " warning", ""},
    };
    const char *separator = ": ";
    for (size_t index = 0; index < COUNT_OF(parts); index++) {
        if (parts[index].count == 0)
            continue;
        text_printf(text, "%s%zu", separator, parts[index].count);
        if (parts[index].noun)
            text_printf(text, "%s%s", parts[index].noun, plural(parts[index].count));
        text_add(text, parts[index].state);
        separator = ", ";
    }
}

void summary_add_line(Text *text, const Summary *summary, const Settings *settings,
                      const Palette *palette, double seconds)
{
    text_printf(text, "%s%s%s ", summary->errors ? palette->error : palette->success,
                settings->check ? "Checked" : "Compiled", palette->plain);
    if (summary->failed && !settings->check)
        text_printf(text, "%zu of ", summary->files - summary->failed);
    text_printf(text, "%zu file%s", summary->files, plural(summary->files));
    add_targets(text, summary, " for %s", " and %s");
    text_printf(text, " in %lu ms", (unsigned long)(seconds * 1000) + 1);
    add_counts(text, summary);
    text_add_byte(text, '\n');
}

void summary_add_json(Text *text, const Summary *summary)
{
    text_add(text, "{\"targets\":[");
    add_targets(text, summary, "\"%s\"", ",\"%s\"");
    text_printf(text,
                "],\"files\":%zu,\"failed\":%zu,\"written\":%zu,\"unchanged\":%zu,"
                "\"templatesPrecompiled\":%zu,\"templatesLeft\":%zu,"
                "\"errors\":%zu,\"warnings\":%zu}",
                summary->files, summary->failed, summary->written, summary->unchanged,
                summary->templates_precompiled, summary->templates_left, summary->errors,
                summary->warnings);
}
