#include "transform/vue3/context.h"

#include "runtime-helpers/casing.h"
#include "support/ascii.h"
#include "support/limits.h"
#include "transform/vue3/steps.h"

void report(Transform *transform, DiagnosticId id, Span span, Slice detail)
{
    compilation_report_once(transform->template->compilation, id, span, detail);
}

void suspect(Transform *transform, DiagnosticId id, Span span, Slice detail)
{
    DiagnosticList *suspects = &transform->template->suspects;
    if (suspects->count < LIMIT_DIAGNOSTICS && !diagnostic_is_listed(suspects, id, span))
        LIST_PUSH(transform->arena, suspects, (Diagnostic){id, true, span, detail});
}

/* `src/tree-item.vue?type=template` gives `TreeItem`. */
static Slice find_self_name(Arena *arena, Slice filename)
{
    if (!filename.length)
        return NO_SLICE;
    Slice path = slice_take_until(&filename, '?');
    uint32_t dot = path.length;
    while (dot > 0 && ascii_is_word(path.bytes[dot - 1]))
        dot--;
    if (dot == 0 || dot == path.length || path.bytes[--dot] != '.')
        return NO_SLICE;
    uint32_t start = dot;
    while (start > 0 && path.bytes[start - 1] != '/' && path.bytes[start - 1] != '\\')
        start--;
    return start < dot ? capitalize(arena, camelize(arena, slice_range(path, start, dot)))
                       : NO_SLICE;
}

Transform transform_start(Compilation *compilation, const Ast3Node *root, const Side *side)
{
    Arena *arena = compilation->arena;
    Template *template = ARENA_NEW(arena, Template);
    template->compilation = compilation;
    Transform transform = {
        .arena = arena,
        .options = compilation->options,
        .template = template,
        .helpers = &template->helpers,
        .side = side,
        .scratch = {.arena = arena},
        .self_name = find_self_name(arena, compilation->options->filename),
    };
    buffer_reserve(&transform.scratch, 0);
    template->root = node_new(arena, NODE_ROOT, NO_SPAN);
    template->root->source = root;
    template->root->children = lower_children(&transform, root);
    return transform;
}
