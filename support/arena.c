#define _DEFAULT_SOURCE // NOLINT(*-reserved-identifier,cert-dcl*)
#include "support/arena.h"

#include "support/limits.h"

#include <stdlib.h>

#ifndef __wasm__
#include <setjmp.h>
#endif
#ifdef __linux__
#include <sys/mman.h>
#endif

/* A few chunks serve nearly every input, and are kept for the next. A larger one goes on in slabs,
 * of a size that allocators take straight from the system and give straight back. */
enum { CHUNK_SIZE = 512 << 10, MOST_CHUNKS = 8, SLAB_SIZE = 32 << 20 };

struct ArenaBlock {
    ArenaBlock *next, *previous;
};

ArenaOutcome arena_run(Arena *arena, void (*work)(void *context), void *context)
{
    arena->outcome = ARENA_COMPLETED;
#ifdef __wasm__
    work(context);
#else
    jmp_buf escape;
    arena->escape = &escape;
    if (setjmp(escape) == 0)
        work(context);
    arena->escape = NULL;
#endif
    return arena->outcome;
}

void arena_abandon(Arena *arena, ArenaOutcome reason)
{
    arena->outcome = reason;
#ifdef __wasm__
    __builtin_trap();
#else
    longjmp(*(jmp_buf *)arena->escape, 1);
#endif
}

static ArenaBlock *resize_block(Arena *arena, ArenaBlock *block, size_t size)
{
    size_t total = sizeof(ArenaBlock) + size;
    ArenaBlock *resized =
        arena->resize ? arena->resize(arena->resize_context, block, total) : realloc(block, total);
    if (!resized)
        arena_abandon(arena, ARENA_OUT_OF_MEMORY);
    return resized;
}

static void free_blocks(Arena *arena, ArenaBlock *block)
{
    while (block) {
        ArenaBlock *next = block->next;
        if (arena->resize)
            arena->resize(arena->resize_context, block, 0);
        else
            free(block);
        block = next;
    }
}

static void *link_large_block(Arena *arena, ArenaBlock *block)
{
    *(block->previous ? &block->previous->next : &arena->large) = block;
    if (block->next)
        block->next->previous = block;
    return block + 1;
}

/* Faults on small pages take a third of the time for a large input. Linux may give huge ones only
 * on request. */
static void prefer_huge_pages(char *memory, size_t size)
{
#ifdef MADV_HUGEPAGE
    enum { HUGE_PAGE_SIZE = 2 << 20 };
    size_t gap = -(uintptr_t)memory % HUGE_PAGE_SIZE;
    madvise(memory + gap, (size - gap) / HUGE_PAGE_SIZE * HUGE_PAGE_SIZE, MADV_HUGEPAGE);
#else
    (void)memory;
    (void)size;
#endif
}

static void *allocate_large(Arena *arena, size_t size)
{
    ArenaBlock *block = resize_block(arena, NULL, size);
    *block = (ArenaBlock){.next = arena->large};
    return link_large_block(arena, block);
}

static void open_chunk(Arena *arena)
{
    ArenaBlock **place = arena->current_chunk ? &arena->current_chunk->next : &arena->chunks;
    if (!*place) {
        *place = resize_block(arena, NULL, CHUNK_SIZE);
        (*place)->next = NULL;
    }
    arena->current_chunk = *place;
    arena->chunks_in_use++;
    arena->next = (char *)(*place + 1);
    arena->end = arena->next + CHUNK_SIZE;
}

/* The system charges only for the pages that are touched. A caller's allocator may charge for all,
 * so it is asked for little at a time. */
static void open_slab(Arena *arena)
{
    size_t size = arena->resize ? CHUNK_SIZE : SLAB_SIZE;
    arena->next = allocate_large(arena, size);
    arena->end = arena->next + size;
    if (!arena->resize)
        prefer_huge_pages(arena->next, size);
}

void *arena_allocate_block(Arena *arena, size_t size)
{
    if (size >= ARENA_LARGE_SIZE)
        return allocate_large(arena, size);
    if (arena->chunks_in_use < MOST_CHUNKS)
        open_chunk(arena);
    else
        open_slab(arena);
    char *memory = arena->next;
    arena->next += arena_aligned(size);
    return memory;
}

void *arena_grow(Arena *arena, void *memory, size_t old_size, size_t new_size)
{
    if (old_size == 0)
        return arena_allocate(arena, new_size);
    if (old_size >= ARENA_LARGE_SIZE)
        return link_large_block(arena, resize_block(arena, (ArenaBlock *)memory - 1, new_size));

    size_t extra = arena_aligned(new_size) - arena_aligned(old_size);
    bool is_last = (char *)memory + arena_aligned(old_size) == arena->next;
    if (is_last && new_size < ARENA_LARGE_SIZE && arena_has_room(arena, extra)) {
        arena->next += extra;
        return memory;
    }
    return memcpy(arena_allocate(arena, new_size), memory, old_size);
}

void arena_reset(Arena *arena)
{
    free_blocks(arena, arena->large);
    arena->large = arena->current_chunk = NULL;
    arena->chunks_in_use = 0;
    arena->next = arena->end = NULL;
}

void arena_release(Arena *arena)
{
    arena_reset(arena);
    free_blocks(arena, arena->chunks);
    arena->chunks = NULL;
}

Slice arena_copy(Arena *arena, Slice text)
{
    return arena_join(arena, &text, 1);
}

Slice arena_join(Arena *arena, const Slice *pieces, size_t count)
{
    uint64_t length = 0;
    for (size_t index = 0; index < count; index++)
        length += pieces[index].length;
    if (length > LIMIT_OUTPUT_BYTES)
        arena_abandon(arena, ARENA_OUTPUT_TOO_LARGE);

    char *bytes = arena_allocate(arena, (size_t)length + 1);
    char *end = bytes;
    for (size_t index = 0; index < count; index++) {
        copy_bytes(end, pieces[index].bytes, pieces[index].length);
        end += pieces[index].length;
    }
    *end = '\0';
    return slice_between(bytes, end);
}
