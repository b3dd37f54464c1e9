/* The code that writes back to what `v-model` or `.sync` is bound to. A property is written with
 * `$set`, so that Vue notices a new one. */
#include "support/unicode.h"
#include "transform/vue2/lowering.h"

/* `object.key` or `object[key]`, as spans of the text. Without a key, `object` is all of it. */
typedef struct {
    Span object, key;
    bool has_key, is_computed;
} Split;

static uint32_t skip_quoted(Slice text, uint32_t quote)
{
    uint32_t length = slice_find_byte(slice_from(text, quote + 1), text.bytes[quote]);
    return length == NOT_FOUND ? text.length : quote + 1 + length;
}

/* Where the reference splits: at the last dot, or at the last outer pair of brackets. */
static Split guess_split(Slice text)
{
    Slice trimmed = js_trim(text);
    uint32_t start = (uint32_t)(trimmed.bytes - text.bytes);
    text.length = start + trimmed.length;
    if (!slice_ends_with(text, "]")) {
        uint32_t dot = slice_find_last_byte(text, '.');
        return dot == NOT_FOUND ? (Split){0} : (Split){{start, dot}, {dot + 1, text.length}, true};
    }
    uint32_t open = start;
    uint32_t close = start;
    for (uint32_t at = start + 1, depth = 0; at < text.length; at++) {
        char byte = text.bytes[at];
        if (byte == '"' || byte == '\'')
            at = skip_quoted(text, at);
        else if (byte == '[' && depth++ == 0)
            open = at;
        else if (byte == ']' && depth > 0 && --depth == 0)
            close = at;
    }
    return (Split){{start, open}, {open + 1, close > open ? close : open + 1}, true, true};
}

/* The offset of the first `byte` at or after `from` that is outside comments. */
static uint32_t find_punctuation(Slice text, uint32_t from, char byte)
{
    while (text.bytes[from] != byte) {
        if (slice_starts_with(slice_from(text, from), "/*"))
            from = slice_find(text, SLICE("*/"), from + 2) + 1;
        else if (text.bytes[from] == '/')
            while (from + 1 < text.length && text.bytes[from + 1] != '\n')
                from++;
        if (++from == text.length)
            return from - 1;
    }
    return from;
}

static Split split_member(const JsTree *tree, const JsNode *member)
{
    const JsNode *property = js_last_child(member);
    bool is_computed = member->flags & JS_COMPUTED;
    uint32_t object_end = js_previous_sibling(property)->span.end;
    uint32_t mark = find_punctuation(tree->text, object_end, is_computed ? '[' : '.');
    Span key = is_computed ? (Span){mark + 1, member->span.end - 1} : property->span;
    return (Split){{member->span.start, mark}, key, true, is_computed};
}

static Target2 whole_target(Lowering2 *lowering, const Code2 *value)
{
    Code2 *copy = arena_allocate(lowering->arena, sizeof *copy);
    *copy = *value;
    return (Target2){copy};
}

static Target2 cut_target(Lowering2 *lowering, const Code2 *value, Split split)
{
    if (!split.has_key)
        return whole_target(lowering, value);
    Target2 target = {code2_range(lowering->arena, value, split.object.start, split.object.end)};
    target.key = split.is_computed
                     ? code2_range(lowering->arena, value, split.key.start, split.key.end)
                     : CODE2_FILL(lowering->arena, "\"%0\"",
                                  &(Code2){.text = slice_span(value->text, split.key)});
    return target;
}

static bool spans_equal(Span left, Span right)
{
    return left.start == right.start && left.end == right.end;
}

static Target2 target_of_member(Lowering2 *lowering, const Code2 *value, const JsTree *tree,
                                const JsNode *member)
{
    Split guess = guess_split(value->text);
    Split split = split_member(tree, member);
    /* A comment before the object does no harm. */
    bool agrees = spans_equal(guess.key, split.key) && guess.object.end == split.object.end;
    Target2 target = cut_target(lowering, value, agrees ? guess : split);
    if (!agrees)
        code2_correct(target.object, CORRECTION_SPLITTING);
    const JsNode *property = js_last_child(member);
    if (property->kind == JS_SEQUENCE && !(property->flags & JS_PARENTHESIZED))
        target.key->form = CODE2_SEQUENCE;
    return target;
}

Target2 vue2_assignment_target(Lowering2 *lowering, const Code2 *value, Site2 site)
{
    const JsTree *tree = vue2_parse_code(lowering, value->text, JS_GOAL_EXPRESSION);
    if (tree->count == 0)
        return whole_target(lowering, value);
    const JsNode *root = js_unwrap_types(js_root(tree));
    if (root->kind == JS_MEMBER && !(root->flags & JS_OPTIONAL))
        return target_of_member(lowering, value, tree, root);
    if (root->kind == JS_IDENTIFIER && root == js_root(tree)) {
        Target2 target = whole_target(lowering, value);
        if (guess_split(value->text).has_key)
            code2_correct(target.object, CORRECTION_SPLITTING);
        return target;
    }

    /* Parity: applications bind such things as `form && form.name`, and the guess serves them. */
    Target2 target = cut_target(lowering, value, guess_split(value->text));
    Code2 *trial = vue2_assignment(lowering, &target, &(Code2){.text = SLICE("value")});
    const JsTree *assignment = vue2_parse_code(lowering, trial->text, JS_GOAL_STATEMENTS);
    /* Only sloppy code may assign to a call. */
    bool is_sloppy = assignment->strict_error.message && !tree->strict_error.message;
    if (assignment->count == 0 || (is_sloppy && lowering->options->format == FORMAT_ESM)) {
        compilation_correct(lowering->compilation, CORRECTION_INVALID_CODE);
        vue2_report(lowering, DIAGNOSTIC_UNASSIGNABLE, site.span, js_trim(site.attribute->value));
    }
    return target;
}

Code2 *vue2_assignment(Lowering2 *lowering, const Target2 *target, const Code2 *value)
{
    const char *pattern = target->key ? "@$set(%0, %1, %2)" : "%0=%2";
    return CODE2_FILL(lowering->arena, pattern, target->object, target->key, value);
}
