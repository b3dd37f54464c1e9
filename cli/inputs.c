#define _DEFAULT_SOURCE
#include "cli/inputs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/paths.h"

static const struct {
    const char *extension;
    InputKind kind;
} KINDS[] = {
    {".html", KIND_MARKUP}, {".vue", KIND_COMPONENT}, {".htm", KIND_MARKUP}, {".js", KIND_SCRIPT},
    {".mjs", KIND_SCRIPT},  {".cjs", KIND_SCRIPT},    {".jsx", KIND_SCRIPT}, {".ts", KIND_SCRIPT},
    {".mts", KIND_SCRIPT},  {".cts", KIND_SCRIPT},    {".tsx", KIND_SCRIPT},
};

typedef struct {
    const Settings *settings;
    const char *working_folder;
    Inputs found;
    Text path, place; /* of what is being looked at */
    FileIdentity output;
    bool has_output, is_in_place; /* the output folder exists; it is the inputs' own */
    bool detects_target;
} Search;

typedef struct Folder {
    const struct Folder *parent;
    FileIdentity identity;
    Target target;
} Folder;

static InputKind kind_by_name(const char *path)
{
    const char *extension = path_extension(path);
    for (size_t index = 0; index < COUNT_OF(KINDS); index++) {
        if (strcasecmp(extension, KINDS[index].extension) == 0)
            return KINDS[index].kind;
    }
    return KIND_OTHER;
}

static Input *add_input(Search *search, InputKind kind, Target target)
{
    Inputs *found = &search->found;
    const char *path = path_plain(search->path.bytes);
    found->items = with_room(found->items, found->count, &found->capacity, sizeof(Input));
    found->items[found->count] = (Input){
        .path = string_copy(path, strlen(path)),
        .place = string_copy(search->place.bytes, search->place.length),
        .kind = kind,
        .target = target,
    };
    return &found->items[found->count++];
}

static void add_problem(Search *search, Problem problem, int error)
{
    Input *input = add_input(search, KIND_OTHER, TARGET_UNKNOWN);
    input->problem = problem;
    input->detail = strerror(error);
}

static bool is_excluded(const Search *search)
{
    const Strings *patterns = &search->settings->excluded;
    for (size_t index = 0; index < patterns->count; index++) {
        if (path_matches(search->place.bytes, patterns->items[index]) ||
            path_matches(path_plain(search->path.bytes), patterns->items[index]))
            return true;
    }
    return false;
}

/* Whether a file that was found in a folder is an input. */
static bool is_wanted(const Search *search, const char *name, InputKind kind)
{
    const Settings *settings = search->settings;
    if (search->is_in_place && string_ends_with(name, MODULE_SUFFIX))
        return false;
    if (kind == KIND_SCRIPT)
        return !settings->emits_tree;
    if (kind != KIND_OTHER)
        return true;
    return settings->copy && !search->is_in_place &&
           !(settings->source_map && string_ends_with(name, ".map"));
}

static void search_folder(Search *search, const Folder *parent, Target target);

static void search_entry(Search *search, const Folder *folder, const FolderEntry *entry)
{
    FileType type = entry->type;
    FileStamp stamp;
    int error = type == FILE_OTHER ? file_examine(search->path.bytes, &stamp, &type) : 0;
    InputKind kind = kind_by_name(entry->name);
    if (type == FILE_FOLDER)
        search_folder(search, folder, folder->target);
    else if ((type == FILE_REGULAR || error) && is_wanted(search, entry->name, kind))
        add_input(search, kind, folder->target);
    else if (error == ELOOP)
        add_problem(search, PROBLEM_FOLDER_LOOP, error);
}

static void search_entries(Search *search, Folder *folder, const FolderListing *listing)
{
    for (size_t index = 0; search->detects_target && index < listing->count; index++) {
        if (strcmp(listing->items[index].name, "node_modules") == 0) {
            Target installed = target_installed_in(search->path.bytes);
            folder->target = installed == TARGET_UNKNOWN ? folder->target : installed;
        }
    }

    size_t path_length = search->path.length, place_length = search->place.length;
    for (size_t index = 0; index < listing->count; index++) {
        const FolderEntry *entry = &listing->items[index];
        if (entry->name[0] == '.' || strcmp(entry->name, "node_modules") == 0)
            continue;
        path_add(&search->path, entry->name);
        path_add(&search->place, entry->name);
        if (!is_excluded(search))
            search_entry(search, folder, entry);
        text_cut(&search->path, path_length);
        text_cut(&search->place, place_length);
    }
}

static bool is_open_above(const Folder *folder)
{
    for (const Folder *above = folder->parent; above; above = above->parent) {
        if (file_identity_compare(&above->identity, &folder->identity) == 0)
            return true;
    }
    return false;
}

static void search_folder(Search *search, const Folder *parent, Target target)
{
    FolderListing listing;
    int error = folder_list(search->path.bytes, &listing);
    Folder folder = {parent, listing.identity, target};
    bool is_output =
        search->has_output && file_identity_compare(&folder.identity, &search->output) == 0;
    if (error)
        add_problem(search, PROBLEM_CANNOT_READ, error);
    else if (is_open_above(&folder))
        add_problem(search, PROBLEM_FOLDER_LOOP, 0);
    else if (!is_output || (!parent && search->is_in_place))
        search_entries(search, &folder, &listing);
    folder_listing_free(&listing);
}

static Target choose_target(const Search *search, const char *folder)
{
    if (!search->detects_target)
        return settings_option_is(search->settings, "target", "vue3") ? TARGET_VUE3 : TARGET_VUE2;
    Target target = target_nearest(folder);
    if (target == TARGET_UNKNOWN && !path_below(search->working_folder, folder))
        target = target_nearest(search->working_folder);
    return target == TARGET_UNKNOWN ? TARGET_VUE2 : target;
}

/* A path from the command line. */
typedef struct {
    const char *path;
    Text absolute, folder; /* the folder is the path itself, or the one that holds the file */
    FileType type;
    Target target;
    bool is_standard_input;
} Operand;

/* A wildcard gives long runs of files from one folder, which need only one look for Vue. */
static Operand operand_of(const Search *search, const char *argument, const Operand *previous)
{
    FileStamp stamp;
    Operand operand = {
        .path = argument, .type = FILE_OTHER, .is_standard_input = strcmp(argument, "-") == 0};
    if (operand.is_standard_input) {
        const char *filename = settings_option(search->settings, "filename");
        operand.path = filename && *filename ? filename : "stdin";
    } else {
        file_examine(argument, &stamp, &operand.type);
    }
    operand.absolute = path_absolute(search->working_folder, operand.path);
    text_add(&operand.folder, operand.absolute.bytes);
    if (operand.type != FILE_FOLDER)
        path_to_parent(&operand.folder);
    bool is_neighbor = previous && strcmp(previous->folder.bytes, operand.folder.bytes) == 0;
    operand.target = is_neighbor ? previous->target : choose_target(search, operand.folder.bytes);
    return operand;
}

static void search_operand(Search *search, const Operand *operand, const char *root)
{
    text_set(&search->path, operand->path);
    text_set(&search->place, path_below(root, operand->absolute.bytes));
    if (operand->type == FILE_FOLDER) {
        size_t count = search->found.count;
        search_folder(search, NULL, operand->target);
        if (search->found.count == count && search->settings->inputs.count == 1)
            add_problem(search, PROBLEM_NO_INPUTS, 0);
    } else if (!is_excluded(search)) {
        InputKind kind = search->settings->named_kind;
        if (kind == KIND_OTHER)
            kind = kind_by_name(operand->path);
        Input *input = add_input(search, kind == KIND_OTHER ? KIND_MARKUP : kind, operand->target);
        input->is_named = true;
        input->is_stream = operand->type == FILE_OTHER;
        input->is_standard_input = operand->is_standard_input;
    }
}

static void find_output(Search *search, const char *root)
{
    FileStamp output, inputs;
    FileType type;
    const char *out_dir = search->settings->out_dir;
    if (!out_dir || file_examine(out_dir, &output, &type) != 0)
        return;
    search->has_output = true;
    search->output = output.identity;
    search->is_in_place = file_examine(root, &inputs, &type) == 0 &&
                          file_identity_compare(&inputs.identity, &output.identity) == 0;
}

/* Of two inputs with one place, the one that the user named comes first. */
static int compare_inputs(const void *left, const void *right)
{
    const Input *first = left, *second = right;
    int order = strcmp(first->place, second->place);
    order = order ? order : second->is_named - first->is_named;
    return order ? order : strcmp(first->path, second->path);
}

static void sort_and_drop_repeats(Inputs *inputs)
{
    if (inputs->count < 2)
        return;
    qsort(inputs->items, inputs->count, sizeof(Input), compare_inputs);
    size_t kept = 1;
    for (size_t index = 1; index < inputs->count; index++) {
        Input *input = &inputs->items[index], *last = &inputs->items[kept - 1];
        if (strcmp(input->place, last->place) != 0 ||
            input->is_standard_input != last->is_standard_input) {
            inputs->items[kept++] = *input;
        } else {
            free(input->path);
            free(input->place);
        }
    }
    inputs->count = kept;
}

Inputs inputs_find(const Settings *settings, const char *working_folder)
{
    Search search = {.settings = settings,
                     .working_folder = working_folder,
                     .detects_target = !settings_option(settings, "target")};
    size_t count = settings->inputs.count;
    Operand *operands = required(calloc(count, sizeof *operands));
    Text root = {0};
    for (size_t index = 0; index < count; index++) {
        operands[index] =
            operand_of(&search, settings->inputs.items[index], index ? &operands[index - 1] : NULL);
        if (index == 0)
            text_add(&root, operands[0].folder.bytes);
        while (!path_below(root.bytes, operands[index].folder.bytes))
            path_to_parent(&root);
    }

    find_output(&search, root.bytes);
    for (size_t index = 0; index < count; index++) {
        search_operand(&search, &operands[index], root.bytes);
        text_free(&operands[index].absolute);
        text_free(&operands[index].folder);
    }
    sort_and_drop_repeats(&search.found);
    free(operands);
    text_free(&root);
    text_free(&search.path);
    text_free(&search.place);
    return search.found;
}

void inputs_free(Inputs *inputs)
{
    for (size_t index = 0; index < inputs->count; index++) {
        free(inputs->items[index].path);
        free(inputs->items[index].place);
    }
    free(inputs->items);
    *inputs = (Inputs){0};
}
