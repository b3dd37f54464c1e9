/* A piece of JavaScript in a Vue 2 template. It stays text, and lists the names in it that may
 * need a prefix or a source mapping. */
#ifndef TRANSFORM_VUE2_CODE_H
#define TRANSFORM_VUE2_CODE_H

#include "support/compilation.h"

typedef enum {
    REFERENCE2_VARIABLE,
    REFERENCE2_SHORTHAND, /* `{ name }`, whose key must be spelled out before a prefix */
    REFERENCE2_HELPER,    /* a method of the runtime that the compiler put there */
} Reference2Role;

/* A name that the code itself does not declare. */
typedef struct {
    uint32_t offset, length; /* in the code's text */
    uint32_t origin;         /* in the source */
    uint8_t role;
} Reference2;

typedef enum {
    CODE2_PLAIN,
    CODE2_SEQUENCE, /* `a, b`: it needs parentheses wherever a comma means something else */
    CODE2_LITERAL,  /* exactly one string literal */
    CODE2_TEXT,     /* not code yet: the value of a string literal */
} Code2Form;

typedef struct {
    Slice text;
    const Reference2 *references; /* ascending. Variables are listed only if some stage asks */
    uint32_t reference_count;
    uint32_t origin;      /* where it starts in the source */
    uint32_t corrections; /* they are named only if the code is written */
    uint8_t form;
} Code2;

static inline void code2_correct(Code2 *code, Correction correction)
{
    code->corrections |= 1U << correction;
}

static inline bool vue2_strips_with(const Options *options)
{
    return options->format != FORMAT_FUNCTION || options->strip_with;
}

/* Code that reads no names, or whose names the caller then lists. */
static inline Code2 *code2_new(Arena *arena, Slice text, uint32_t origin)
{
    Code2 *code = arena_allocate(arena, sizeof *code);
    *code = (Code2){.text = text, .origin = origin};
    return code;
}

static inline Code2 *code2_new_text(Arena *arena, Slice text, uint32_t origin)
{
    Code2 *code = code2_new(arena, text, origin);
    code->form = CODE2_TEXT;
    return code;
}

/* A part of the code. The ends must not cut through a name. */
Code2 *code2_range(Arena *arena, const Code2 *code, uint32_t start, uint32_t end);

/* Fills in a pattern, in which `%0` to `%9` stand for the parts and `@` marks a helper's name. */
Code2 *code2_fill(Arena *arena, const char *pattern, const Code2 *const *parts);

#define CODE2_FILL(arena, pattern, ...) code2_fill(arena, pattern, (const Code2 *[]){__VA_ARGS__})

/* The value of CODE2_TEXT or CODE2_LITERAL. */
Slice code2_string_value(Arena *arena, const Code2 *code);

#endif
