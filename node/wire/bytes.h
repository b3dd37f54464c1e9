/* Growable memory on the C library's allocator. All zeros is empty. */
#ifndef NODE_WIRE_BYTES_H
#define NODE_WIRE_BYTES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct {
    void *data;
    size_t capacity;
} Bytes;

/* False when memory has run out; the contents then stay as they were. */
static inline bool bytes_reserve(Bytes *bytes, uint64_t size)
{
    enum { HEADROOM = 16 << 10 };
    if (size < bytes->capacity)
        return true;
    uint64_t capacity = size + size / 8 + HEADROOM;
    void *data = capacity > SIZE_MAX / 2 ? NULL : realloc(bytes->data, (size_t)capacity);
    if (data)
        *bytes = (Bytes){data, (size_t)capacity};
    return data != NULL;
}

static inline void bytes_release(Bytes *bytes)
{
    free(bytes->data);
    *bytes = (Bytes){0};
}

#endif
