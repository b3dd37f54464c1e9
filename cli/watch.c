/* Watching looks the inputs over again and again. Unlike the systems' notifications, that works
 * everywhere, network drives and containers included, however an editor saves. */
#include "cli/watch.h"

#include <stdlib.h>
#include <string.h>

#include "cli/batch.h"
#include "cli/platform.h"

/* In seconds. A large tree is looked at less often, to keep to a twentieth of one core. */
static const double SHORTEST_PAUSE = 0.05, SETTLING_PAUSE = 0.02;
enum { PAUSE_PER_SCAN = 20, SETTLING_TRIES = 10 };

typedef struct {
    Inputs inputs;
    Text page_stamps; /* of the files that --page names */
} Snapshot;

/* All zeros for a file that is missing. */
static FileStamp stamp_of(const char *path)
{
    FileStamp stamp = {0};
    FileType type;
    file_examine(path, &stamp, &type);
    return stamp;
}

static Snapshot take_snapshot(const Settings *settings, const char *working_folder)
{
    Snapshot snapshot = {.inputs = inputs_find(settings, working_folder)};
    for (size_t index = 0; index < snapshot.inputs.count; index++) {
        Input *input = &snapshot.inputs.items[index];
        if (!input->problem)
            input->stamp = stamp_of(input->path);
    }
    text_set(&snapshot.page_stamps, "");
    for (size_t index = 0; index < settings->pages.count; index++) {
        FileStamp stamp = stamp_of(settings->pages.items[index]);
        text_add_bytes(&snapshot.page_stamps, (const char *)&stamp, sizeof stamp);
    }
    return snapshot;
}

static void free_snapshot(Snapshot *snapshot)
{
    inputs_free(&snapshot->inputs);
    text_free(&snapshot->page_stamps);
}

static int compare_places(const void *left, const void *right)
{
    return strcmp(((const Input *)left)->place, ((const Input *)right)->place);
}

/* The same input in the other snapshot, unless it has changed. */
static const Input *find_twin(const Snapshot *snapshot, const Input *input)
{
    const Inputs *inputs = &snapshot->inputs;
    if (inputs->count == 0)
        return NULL;
    const Input *twin = bsearch(input, inputs->items, inputs->count, sizeof *input, compare_places);
    bool is_same = twin && twin->target == input->target &&
                   memcmp(&twin->stamp, &input->stamp, sizeof twin->stamp) == 0;
    return is_same ? twin : NULL;
}

typedef enum { CHANGED_NOTHING, CHANGED_SOMETHING, CHANGED_MARKUP } Change;

static Change find_unmatched(const Snapshot *these, const Snapshot *others, Change change)
{
    for (size_t index = 0; index < these->inputs.count && change != CHANGED_MARKUP; index++) {
        const Input *input = &these->inputs.items[index];
        if (!find_twin(others, input))
            change = input->kind == KIND_MARKUP ? CHANGED_MARKUP : CHANGED_SOMETHING;
    }
    return change;
}

static Change compare_snapshots(const Snapshot *old, const Snapshot *new)
{
    if (memcmp(old->page_stamps.bytes, new->page_stamps.bytes, new->page_stamps.length) != 0)
        return CHANGED_MARKUP;
    return find_unmatched(old, new, find_unmatched(new, old, CHANGED_NOTHING));
}

/* An editor may take several steps to save, so this waits for two looks that agree. */
static void let_settle(const Settings *settings, const char *working_folder, Snapshot *snapshot)
{
    for (int tries = 0; tries < SETTLING_TRIES; tries++) {
        platform_sleep(SETTLING_PAUSE);
        Snapshot later = take_snapshot(settings, working_folder);
        bool is_settled = compare_snapshots(snapshot, &later) == CHANGED_NOTHING;
        free_snapshot(snapshot);
        *snapshot = later;
        if (is_settled)
            return;
    }
}

static Snapshot wait_for_change(const Settings *settings, const char *working_folder,
                                const Snapshot *old)
{
    for (double pause = SHORTEST_PAUSE;;) {
        platform_sleep(pause);
        double start = platform_seconds();
        Snapshot new = take_snapshot(settings, working_folder);
        if (compare_snapshots(old, &new) != CHANGED_NOTHING) {
            let_settle(settings, working_folder, &new);
            return new;
        }
        free_snapshot(&new);
        pause = SHORTEST_PAUSE + (platform_seconds() - start) * PAUSE_PER_SCAN;
    }
}

/* Files that failed are compiled again, so that the latest report shows every open error. Scripts
 * are too when markup changes, because they may hold its templates. */
static void mark_current(const Snapshot *old, Snapshot *new)
{
    bool has_new_markup = compare_snapshots(old, new) == CHANGED_MARKUP;
    for (size_t index = 0; index < new->inputs.count; index++) {
        Input *input = &new->inputs.items[index];
        const Input *twin = find_twin(old, input);
        input->is_current =
            twin && !twin->findings.has_failed && !(has_new_markup && input->kind == KIND_SCRIPT);
        if (input->is_current)
            input->findings = twin->findings;
    }
}

void watch_run(const Settings *settings, const char *working_folder)
{
    Snapshot snapshot = take_snapshot(settings, working_folder);
    batch_run(settings, &snapshot.inputs, working_folder);
    if (!settings->quiet && !settings->json) {
        Text notice = {0};
        text_add(&notice, "Watching for changes. Press Ctrl+C to stop.\n");
        terminal_flush(&notice);
    }
    for (;;) {
        Snapshot next = wait_for_change(settings, working_folder, &snapshot);
        mark_current(&snapshot, &next);
        free_snapshot(&snapshot);
        snapshot = next;
        batch_run(settings, &snapshot.inputs, working_folder);
    }
}
