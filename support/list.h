/* Growable arrays in an arena. All zeros is an empty list. */
#ifndef SUPPORT_LIST_H
#define SUPPORT_LIST_H

#include "support/arena.h"

#define LIST_OF(Type)                                                                              \
    struct {                                                                                       \
        Type *items;                                                                               \
        uint32_t count, capacity;                                                                  \
    }

typedef LIST_OF(Slice) SliceList;

static inline void *list_grow(Arena *arena, void *items, uint32_t *capacity, size_t item_size)
{
    enum { FIRST_CAPACITY = 4 };
    if (*capacity == 0) {
        *capacity = FIRST_CAPACITY;
        return arena_allocate(arena, FIRST_CAPACITY * item_size);
    }
    size_t old_size = *capacity * item_size;
    *capacity *= 2;
    return arena_grow(arena, items, old_size, *capacity * item_size);
}

/* The value is computed first, so computing it may push to the same list. */
#define LIST_PUSH(arena, list, ...)                                                                \
    do {                                                                                           \
        __typeof__(*(list)->items) pushed_item = (__VA_ARGS__);                                    \
        if ((list)->count == (list)->capacity)                                                     \
            (list)->items = list_grow(arena, (list)->items, &(list)->capacity,                     \
                                      sizeof(__typeof__(pushed_item)));                            \
        (list)->items[(list)->count++] = pushed_item;                                              \
    } while (0)

/* Starts an empty list that holds `size` items before it has to grow. */
#define LIST_RESERVE(arena, list, size)                                                            \
    do {                                                                                           \
        (list)->count = 0;                                                                         \
        (list)->capacity = (size);                                                                 \
        (list)->items = ARENA_ARRAY(arena, __typeof__(*(list)->items), (list)->capacity);          \
    } while (0)

#define LIST_LAST(list) ((list)->items[(list)->count - 1])

/* Declares `item`, a pointer to each item in turn. The loop must not push to the list. */
#define LIST_EACH(item, list)                                                                      \
    for (__typeof__(*(list)->items) *item = (list)->items; /* NOLINT(*-macro-parentheses) */       \
         (item) && (item) < (list)->items + (list)->count; (item)++)

#define ARRAY_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#endif
