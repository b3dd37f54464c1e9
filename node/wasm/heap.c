/* Replaces the C library's `sbrk`, which grows the memory a little at a time. In V8 each growth can
 * start a full garbage collection, so this doubles it. Pages cost nothing until they are used. */
#include <errno.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __wasm__

enum { PAGE_SIZE = 64 << 10, MOST_SPARE_PAGES = 4096 };

static uint64_t memory_size(void)
{
    return (uint64_t)__builtin_wasm_memory_size(0) * PAGE_SIZE;
}

static bool grow(uint64_t pages)
{
    return __builtin_wasm_memory_grow(0, (size_t)pages) != SIZE_MAX;
}

static bool reach(uint64_t end)
{
    if (end <= memory_size())
        return true;
    uint64_t needed = (end - memory_size() + PAGE_SIZE - 1) / PAGE_SIZE;
    uint64_t spare = memory_size() / PAGE_SIZE;
    return grow(needed + (spare < MOST_SPARE_PAGES ? spare : MOST_SPARE_PAGES)) || grow(needed);
}

void *sbrk(intptr_t increment)
{
    static uint64_t heap_end;
    if (heap_end == 0)
        heap_end = memory_size();
    uint64_t start = heap_end;
    if (increment < 0 || !reach(start + (uint64_t)increment)) {
        errno = ENOMEM;
        return (void *)-1;
    }
    heap_end += (uint64_t)increment;
    return (void *)(uintptr_t)start;
}

#endif
