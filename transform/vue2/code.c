#include "transform/vue2/code.h"

#include "parser/js/parser.h"
#include "support/js_string.h"

typedef struct {
    Buffer text;
    LIST_OF(Reference2) references;
    Code2 *result;
} Builder;

Code2 *code2_range(Arena *arena, const Code2 *code, uint32_t start, uint32_t end)
{
    Code2 *part = code2_new(arena, slice_range(code->text, start, end), code->origin);
    part->corrections = code->corrections;
    Reference2 *references = ARENA_ARRAY(arena, Reference2, code->reference_count);
    for (uint32_t index = 0; index < code->reference_count; index++) {
        Reference2 reference = code->references[index];
        if (reference.offset >= start && reference.offset < end) {
            reference.offset -= start;
            references[part->reference_count++] = reference;
        }
    }
    part->references = references;
    return part;
}

static void add_part(Arena *arena, Builder *builder, const Code2 *part)
{
    builder->result->corrections |= part->corrections;
    if (part->form == CODE2_TEXT) {
        js_string_add(&builder->text, part->text);
        return;
    }
    if (part->form == CODE2_SEQUENCE) {
        code2_correct(builder->result, CORRECTION_PARENTHESES);
        buffer_add_byte(&builder->text, '(');
    }
    for (uint32_t index = 0; index < part->reference_count; index++) {
        Reference2 reference = part->references[index];
        reference.offset += builder->text.length;
        LIST_PUSH(arena, &builder->references, reference);
    }
    buffer_add(&builder->text, part->text);
    if (part->form == CODE2_SEQUENCE)
        buffer_add_byte(&builder->text, ')');
}

Code2 *code2_fill(Arena *arena, const char *pattern, const Code2 *const *parts)
{
    Builder builder = {.text.arena = arena, .result = code2_new(arena, NO_SLICE, parts[0]->origin)};
    for (const char *at = pattern; *at;) {
        Slice plain = {at, (uint32_t)strcspn(at, "%@")};
        buffer_add(&builder.text, plain);
        at += plain.length;
        if (*at == '%') {
            add_part(arena, &builder, parts[at[1] - '0']);
            at += 2;
        } else if (*at == '@') {
            uint32_t length = (uint32_t)strcspn(++at, "(");
            LIST_PUSH(
                arena, &builder.references,
                (Reference2){builder.text.length, length, parts[0]->origin, REFERENCE2_HELPER});
        }
    }
    builder.result->text = buffer_text(&builder.text);
    builder.result->references = builder.references.items;
    builder.result->reference_count = builder.references.count;
    return builder.result;
}

Slice code2_string_value(Arena *arena, const Code2 *code)
{
    if (code->form == CODE2_TEXT)
        return code->text;
    if (!slice_has_byte(code->text, '\\'))
        return slice_range(code->text, 1, code->text.length - 1);
    const JsTree *tree = js_parse(arena, code->text, JS_GOAL_EXPRESSION, 0);
    return js_string_value(arena, tree, js_root(tree));
}
