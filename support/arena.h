/* The memory of one compilation, released all at once.
 *
 * Allocation never returns null. When memory runs out, the arena abandons the work and
 * `arena_run` reports it. That leaks nothing, because the work owns nothing but arena memory. */
#ifndef SUPPORT_ARENA_H
#define SUPPORT_ARENA_H

#include "support/slice.h"

/* Like realloc, except that a size of zero frees. */
typedef void *ResizeFunction(void *context, void *memory, size_t size);

typedef enum { ARENA_COMPLETED, ARENA_OUT_OF_MEMORY, ARENA_OUTPUT_TOO_LARGE } ArenaOutcome;

typedef struct ArenaBlock ArenaBlock;

/* All zeros is an empty arena on the C library's allocator. */
typedef struct {
    char *next, *end;
    ArenaBlock *chunks, *current_chunk; /* shared by small allocations, and kept by a reset */
    unsigned chunks_in_use;
    ArenaBlock *large; /* one allocation each, so that it can grow in place */
    ResizeFunction *resize;
    void *resize_context;
    void *escape;
    ArenaOutcome outcome;
} Arena;

/* Under AddressSanitizer every allocation is its own block, so that overruns are seen. */
#if defined(__SANITIZE_ADDRESS__)
#define ARENA_CHECKED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define ARENA_CHECKED
#endif
#endif

#ifdef ARENA_CHECKED
#define ARENA_LARGE_SIZE ((size_t)1)
#else
#define ARENA_LARGE_SIZE ((size_t)256 << 10)
#endif

/* Runs `work`, which alone may allocate. In WebAssembly, abandoned work traps instead of
 * returning; the host then finds the reason in `outcome`. */
ArenaOutcome arena_run(Arena *arena, void (*work)(void *context), void *context);
_Noreturn void arena_abandon(Arena *arena, ArenaOutcome reason);

void arena_reset(Arena *arena);
void arena_release(Arena *arena);

void *arena_allocate_block(Arena *arena, size_t size) __attribute__((returns_nonnull));

static inline size_t arena_aligned(size_t size)
{
    return (size + 7) & ~(size_t)7;
}

static inline bool arena_has_room(const Arena *arena, size_t size)
{
    return (uintptr_t)arena->next + size < (uintptr_t)arena->end;
}

/* The memory is not cleared. */
ALWAYS_INLINE void *arena_allocate(Arena *arena, size_t size)
{
    size_t aligned = arena_aligned(size);
    char *memory = arena->next;
    if (__builtin_expect(size >= ARENA_LARGE_SIZE || !arena_has_room(arena, aligned), 0))
        return arena_allocate_block(arena, size);
    arena->next = memory + aligned;
    return memory;
}

ALWAYS_INLINE void *arena_allocate_zeroed(Arena *arena, size_t size)
{
    return memset(arena_allocate(arena, size), 0, size);
}

#define ARENA_NEW(arena, Type) ((Type *)arena_allocate_zeroed(arena, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_allocate(arena, sizeof(Type) * (count)))

/* Grows an allocation of exactly `old_size` bytes. The old address is no longer valid. */
void *arena_grow(Arena *arena, void *memory, size_t old_size, size_t new_size)
    __attribute__((returns_nonnull));

/* The results end in a NUL that their length leaves out. */
Slice arena_copy(Arena *arena, Slice text);
Slice arena_join(Arena *arena, const Slice *pieces, size_t count);

#define ARENA_CONCAT(arena, ...)                                                                   \
    arena_join(arena, (const Slice[]){__VA_ARGS__},                                                \
               sizeof((const Slice[]){__VA_ARGS__}) / sizeof(Slice))

#endif
