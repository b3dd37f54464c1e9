#include "transform/vue3/code.h"

static bool inherits_constness(CodeKind kind)
{
    return kind == CODE_JOINED || kind == CODE_TEXT_RUN;
}

Code *code_of_items(Arena *arena, CodeKind kind, Code *const *items, uint32_t count)
{
    Constness constness = inherits_constness(kind) ? CONSTANT_LITERAL : NOT_CONSTANT;
    Code *code = code_new(arena, kind, constness, NO_SPAN);
    code->items = (CodeList){ARENA_ARRAY(arena, Code *, count), count, count};
    for (uint32_t index = 0; index < count; index++) {
        code->items.items[index] = items[index];
        if (inherits_constness(kind))
            code->constness = least_constness(code->constness, items[index]->constness);
    }
    return code;
}

Code *code_of_properties(Arena *arena, const Property *properties, uint32_t count, Span span)
{
    Code *code = code_new(arena, CODE_OBJECT, NOT_CONSTANT, span);
    code->properties = (PropertyList){ARENA_ARRAY(arena, Property, count), count, count};
    for (uint32_t index = 0; index < count; index++)
        code->properties.items[index] = properties[index];
    return code;
}

void code_append(Arena *arena, Code *code, Code *item)
{
    LIST_PUSH(arena, &code->items, item);
    code->constness = least_constness(code->constness, item->constness);
}

void code_merge_into_array(Arena *arena, Code **place, Code *item)
{
    if ((*place)->kind == CODE_ARRAY)
        code_append(arena, *place, item);
    else
        *place = CODE_OF(arena, CODE_ARRAY, *place, item);
}

Code *code_patch_flag(Arena *arena, int flag)
{
    Code *code = code_new(arena, CODE_PATCH_FLAG, CONSTANT_LITERAL, NO_SPAN);
    code->number = flag;
    return code;
}

Code *code_children(Arena *arena, NodeList nodes)
{
    Code *code = code_new(arena, CODE_CHILDREN, NOT_CONSTANT, NO_SPAN);
    code->nodes = nodes;
    return code;
}

Code *code_interpolation(Arena *arena, Code *expression)
{
    Code *code = code_new(arena, CODE_INTERPOLATION, expression->constness, NO_SPAN);
    code->inner = expression;
    return code;
}

Code *code_function(Arena *arena, Code *parameters, Code *result, unsigned flags, Span span)
{
    Code *code = code_new(arena, CODE_FUNCTION, NOT_CONSTANT, span);
    code->flags = (uint16_t)flags;
    code->parameters = parameters;
    code->result = result;
    return code;
}

Code *code_choice(Arena *arena, CodeKind kind, Code *test, Code *consequent, Code *alternate)
{
    Code *code = code_new(arena, kind, NOT_CONSTANT, NO_SPAN);
    code->test = test;
    code->consequent = consequent;
    code->alternate = alternate;
    return code;
}

Slice numbered_name(Arena *arena, Slice prefix, uint32_t number)
{
    uint32_t length = prefix.length + 1;
    for (uint32_t rest = number; rest >= 10; rest /= 10)
        length++;
    char *name = arena_allocate(arena, length);
    memcpy(name, prefix.bytes, prefix.length);
    for (uint32_t place = length; place > prefix.length; number /= 10)
        name[--place] = (char)('0' + number % 10);
    return (Slice){name, length};
}
