#include "cli/collisions.h"

#include <stdlib.h>
#include <string.h>

#include "cli/compiler.h"
#include "cli/output.h"

typedef struct {
    Text name;
    Input *input;
} Claim;

static int compare_claims(const void *left, const void *right)
{
    const Claim *first = left, *second = right;
    int order = strcmp(first->name.bytes, second->name.bytes);
    return order ? order : (first->input > second->input) - (first->input < second->input);
}

/* Names are not the whole story: `index.html` may be a page, which keeps its name, and `Card.vue`
 * may have no template of its own. Only rivals are looked into, which is rare. */
static bool is_claim_real(const Settings *settings, const Input *input)
{
    if (input->is_stream || (input->kind != KIND_MARKUP && input->kind != KIND_COMPONENT))
        return true;
    Strings no_pages = {0};
    Compiler compiler = {.settings = settings, .pages = &no_pages};
    Report report = {.settings = settings, .palette = terminal_palette(COLOR_NEVER, 0)};
    Source source = {.kind = KIND_TEMPLATE};
    bool has_code = compiler_run(&compiler, input, &source, &report) || report.errors > 0;
    compiler_free(&compiler);
    text_free(&report.text);
    return has_code && kind_makes_module(source.kind);
}

static void mark(Input *input, const Input *rival)
{
    input->problem = PROBLEM_OUTPUT_COLLISION;
    input->detail = rival->path;
    input->is_current = false;
}

static void settle(const Settings *settings, const Claim *claims, size_t count)
{
    Input *first = NULL;
    for (const Claim *claim = claims; claim < claims + count; claim++) {
        if (!is_claim_real(settings, claim->input))
            continue;
        if (first) {
            mark(first, claim->input);
            mark(claim->input, first);
        } else {
            first = claim->input;
        }
    }
}

void collisions_mark(const Settings *settings, Inputs *inputs)
{
    if (!settings->out_dir || inputs->count < 2)
        return;
    Claim *claims = required(calloc(inputs->count, sizeof *claims));
    for (size_t index = 0; index < inputs->count; index++) {
        Input *input = claims[index].input = &inputs->items[index];
        InputKind kind = input->kind == KIND_MARKUP ? KIND_TEMPLATE : input->kind;
        output_name(&claims[index].name, settings, input->place, kind);
    }
    qsort(claims, inputs->count, sizeof *claims, compare_claims);

    for (size_t start = 0, end = 0; start < inputs->count; start = end) {
        while (end < inputs->count && strcmp(claims[end].name.bytes, claims[start].name.bytes) == 0)
            end++;
        if (end - start > 1)
            settle(settings, claims + start, end - start);
    }
    for (size_t index = 0; index < inputs->count; index++)
        text_free(&claims[index].name);
    free(claims);
}
