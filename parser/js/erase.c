/* Turns TypeScript into JavaScript by writing blanks over the types, so that nothing moves. */
#include "parser/js/parser.h"
#include "support/unicode.h"

/* No line may end between an arrow function's parameters and its `=>`. */
static void blank_out(char *text, Slice original, Span span)
{
    bool keeps_lines = !slice_starts_with(js_trim_start(slice_from(original, span.end)), "=>");
    for (uint32_t index = span.start; index < span.end; index++)
        text[index] = keeps_lines && text[index] == '\n' ? '\n' : ' ';
}

JsTree *js_erase_types(Arena *arena, JsTree *tree, JsGoal goal, unsigned syntax)
{
    if (tree->error.message || tree->type_spans.count == 0)
        return tree;
    char *text =
        memcpy(arena_allocate(arena, tree->text.length), tree->text.bytes, tree->text.length);
    LIST_EACH (span, &tree->type_spans)
        blank_out(text, tree->text, *span);
    return js_parse(arena, (Slice){text, tree->text.length}, goal, syntax & JS_SYNTAX_JSX);
}
