/* The tree of JavaScript to generate. Unlike text, it can still be revised: a parent adds a key to
 * its child, a vnode becomes a block, props are hoisted. */
#ifndef TRANSFORM_VUE3_CODE_H
#define TRANSFORM_VUE3_CODE_H

#include "parser/js/tree.h"
#include "runtime-helpers/vue3_helpers.h"
#include "support/list.h"

typedef struct Code Code;
typedef struct Node Node;
typedef LIST_OF(Code *) CodeList;
typedef LIST_OF(Node *) NodeList;

/* Kinds that print alike are still told apart, because the layout and the flags depend on them. */
typedef enum {
    CODE_RAW,           /* text: generated code, or markup inside a CODE_TEMPLATE */
    CODE_STRING,        /* text: the value of a string literal */
    CODE_SIMPLE,        /* text: a user's lone name, or an expression that has no names */
    CODE_REWRITTEN,     /* text: any other expression, once its names have been prefixed */
    CODE_JOINED,        /* items, side by side */
    CODE_LIST,          /* items, with commas between them */
    CODE_TEXT_RUN,      /* items: strings and interpolations, joined by `+` */
    CODE_INTERPOLATION, /* inner */
    CODE_PATCH_FLAG,    /* number */
    CODE_COMMENT,       /* text */
    CODE_VNODE,         /* vnode */
    CODE_CALL,          /* helper, items */
    CODE_OBJECT,        /* properties */
    CODE_ARRAY,         /* items */
    CODE_CHILDREN,      /* nodes: an array of their code */
    CODE_FUNCTION,      /* parameters, result */
    CODE_CONDITIONAL,   /* test, consequent, alternate */
    CODE_CACHE,         /* number, inner */
    CODE_BLOCK,         /* items: statements */
    CODE_TEMPLATE,      /* items: a template literal */
    CODE_IF,            /* test, consequent, alternate or null */
} CodeKind;

/* Each level allows what those before it do. */
typedef enum {
    NOT_CONSTANT,
    CONSTANT_PER_INSTANCE, /* needs no patching */
    CONSTANT_CACHEABLE,
    CONSTANT_LITERAL, /* can become static markup */
} Constness;

enum {
    CODE_IS_NAME = 1 << 0,        /* an expression that the parser took for a lone name */
    CODE_IS_SETTLED = 1 << 1,     /* an expression that is not to be processed (again) */
    CODE_IS_HANDLER_KEY = 1 << 2, /* a computed key that cannot be `class` or `style` */
    CODE_ON_NEW_LINE = 1 << 3,    /* a conditional's branches; a function's `return` */
    CODE_IS_SLOT = 1 << 4,        /* a function inside `withCtx` */
    CODE_HAS_BODY = 1 << 5,       /* a function whose result is its statements */
    CODE_IS_SPREAD = 1 << 6,      /* a cached array, copied on each use */
    CODE_IS_ONCE = 1 << 7,        /* a cache for `v-once` */
    /* What processing found an expression to be, past any casts for the first two. */
    CODE_IS_PATH = 1 << 8, /* a variable or a member; not set on a lone name, except a handler */
    CODE_IS_FUNCTION = 1 << 9,
    CODE_IS_CAST = 1 << 10,       /* ends in `as T` or `satisfies T` */
    CODE_BINDS_LOOSELY = 1 << 11, /* would fall apart as an operand of `+` */
    CODE_IS_NULLISH = 1 << 12,    /* `a ?? b`, which may not stand beside `||` */
    CODE_IS_STATEMENTS = 1 << 13,
    CODE_MAY_BE_READ_ONLY = 1 << 14, /* a path that may be no target for an assignment */
};

/* A name in a rewritten expression: where it is in the new text, and in UTF-16 units in the old. */
typedef struct {
    Span generated, original;
} Piece;

typedef LIST_OF(Piece) PieceList;

typedef struct {
    Code *key, *value;
} Property;

typedef LIST_OF(Property) PropertyList;

/* The arguments of a call that creates a vnode; those that are left out are null. */
typedef struct {
    Code *tag, *props, *children, *dynamic_props, *directives;
    int16_t patch_flags;
    bool is_block, is_component;
    bool disables_tracking;
    bool must_be_block; /* even in a loop over a constant */
    bool needs_patch;   /* takes PATCH_NEED_PATCH if it stops being a block */
} VNode;

struct Code {
    uint8_t kind, constness;
    uint16_t flags;
    union {
        int32_t number;
        uint32_t helper;
        uint32_t oldest_scope; /* of a CODE_REWRITTEN: the lowest level among its names, or zero */
    };
    Span span; /* empty for code that source maps pass over */
    union {
        struct {
            Slice text;
            union {
                JsTree *tree;      /* of a CODE_SIMPLE, if it has been parsed */
                PieceList *pieces; /* of a CODE_REWRITTEN, if a source map is wanted */
            };
        };
        CodeList items;
        PropertyList properties;
        NodeList nodes;
        VNode *vnode;
        Code *inner;
        struct {
            Code *parameters, *result;
        };
        struct {
            Code *test, *consequent, *alternate;
        };
    };
};

#define NO_SPAN ((Span){0, 0})

/* The fields that belong to the kind are left for the caller to set. */
ALWAYS_INLINE Code *code_new(Arena *arena, CodeKind kind, Constness constness, Span span)
{
    Code *code = ARENA_ARRAY(arena, Code, 1);
    code->kind = kind;
    code->constness = constness;
    code->flags = 0;
    code->number = 0;
    code->span = span;
    return code;
}

ALWAYS_INLINE Code *code_of_text(Arena *arena, CodeKind kind, Constness constness, Slice text,
                                 Span span)
{
    Code *code = code_new(arena, kind, constness, span);
    code->text = text;
    code->tree = NULL;
    return code;
}

ALWAYS_INLINE Code *code_raw(Arena *arena, Slice text)
{
    return code_of_text(arena, CODE_RAW, CONSTANT_LITERAL, text, NO_SPAN);
}

ALWAYS_INLINE Code *code_string(Arena *arena, Slice value, Span span)
{
    return code_of_text(arena, CODE_STRING, CONSTANT_LITERAL, value, span);
}

/* An expression that vuec itself wrote. */
static inline Code *code_simple(Arena *arena, Slice text, Constness constness, Span span)
{
    Code *code = code_of_text(arena, CODE_SIMPLE, constness, text, span);
    code->flags = CODE_IS_SETTLED;
    return code;
}

#define RAW(arena, literal) code_raw(arena, SLICE(literal))
#define STRING(arena, literal) code_string(arena, SLICE(literal), NO_SPAN)
#define SIMPLE(arena, literal) code_simple(arena, SLICE(literal), NOT_CONSTANT, NO_SPAN)

/* These copy their items. */
Code *code_of_items(Arena *arena, CodeKind kind, Code *const *items, uint32_t count);
Code *code_of_properties(Arena *arena, const Property *properties, uint32_t count, Span span);

#define CODE_OF(arena, kind, ...)                                                                  \
    code_of_items(arena, kind, (Code *const[]){__VA_ARGS__},                                       \
                  sizeof((Code *const[]){__VA_ARGS__}) / sizeof(Code *))
#define JOIN(arena, ...) CODE_OF(arena, CODE_JOINED, __VA_ARGS__)
#define OBJECT_OF(arena, ...)                                                                      \
    code_of_properties(arena, (const Property[]){__VA_ARGS__},                                     \
                       sizeof((const Property[]){__VA_ARGS__}) / sizeof(Property), NO_SPAN)

/* Appends to `items`, and keeps the constness of joined code up to date. */
void code_append(Arena *arena, Code *code, Code *item);

/* Adds the item to the array in `*place`, first making one of what is there if need be. */
void code_merge_into_array(Arena *arena, Code **place, Code *item);

Code *code_patch_flag(Arena *arena, int flag);
Code *code_children(Arena *arena, NodeList nodes);
Code *code_interpolation(Arena *arena, Code *expression);
Code *code_function(Arena *arena, Code *parameters, Code *result, unsigned flags, Span span);
Code *code_choice(Arena *arena, CodeKind kind, Code *test, Code *consequent, Code *alternate);

/* `prefix` followed by the number, as in `_hoisted_1`. */
Slice numbered_name(Arena *arena, Slice prefix, uint32_t number);

ALWAYS_INLINE bool code_is_string(const Code *code, const char *value)
{
    return code && code->kind == CODE_STRING && slice_is(code->text, value);
}

static inline bool code_is_call(const Code *code, Helper helper)
{
    return code && code->kind == CODE_CALL && code->helper == helper;
}

/* A string or a simple expression: what an object may hold and still fit on one line. */
static inline bool code_is_atom(const Code *code)
{
    return code->kind == CODE_STRING || code->kind == CODE_SIMPLE;
}

static inline Constness least_constness(Constness left, Constness right)
{
    return left < right ? left : right;
}

#endif
