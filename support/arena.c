#include "support/arena.h"

#include "support/limits.h"

#include <stdlib.h>

#ifndef __wasm__
#include <setjmp.h>
#endif

enum { CHUNK_SIZE = 512 << 10, SPARE_CHUNK_COUNT = 8 };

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

void *arena_allocate_block(Arena *arena, size_t size)
{
    if (size >= ARENA_LARGE_SIZE) {
        ArenaBlock *block = resize_block(arena, NULL, size);
        *block = (ArenaBlock){.next = arena->large};
        return link_large_block(arena, block);
    }

    ArenaBlock *chunk = arena->spare_chunks;
    if (chunk)
        arena->spare_chunks = chunk->next;
    else
        chunk = resize_block(arena, NULL, CHUNK_SIZE);
    chunk->next = arena->chunks;
    arena->chunks = chunk;
    arena->next = (char *)(chunk + 1) + arena_aligned(size);
    arena->end = (char *)(chunk + 1) + CHUNK_SIZE;
    return chunk + 1;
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
    size_t spare_count = 0;
    for (ArenaBlock *spare = arena->spare_chunks; spare; spare = spare->next)
        spare_count++;
    for (; arena->chunks && spare_count < SPARE_CHUNK_COUNT; spare_count++) {
        ArenaBlock *chunk = arena->chunks;
        arena->chunks = chunk->next;
        chunk->next = arena->spare_chunks;
        arena->spare_chunks = chunk;
    }
    free_blocks(arena, arena->chunks);
    free_blocks(arena, arena->large);
    arena->chunks = arena->large = NULL;
    arena->next = arena->end = NULL;
}

void arena_release(Arena *arena)
{
    arena_reset(arena);
    free_blocks(arena, arena->spare_chunks);
    arena->spare_chunks = NULL;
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
