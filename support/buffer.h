/* Text under construction. Start one with `(Buffer){.arena = arena}`. */
#ifndef SUPPORT_BUFFER_H
#define SUPPORT_BUFFER_H

#include "support/arena.h"

typedef struct {
    char *bytes;
    size_t length, capacity;
    Arena *arena;
} Buffer;

/* Abandons the compilation if the text would pass the output limit. */
void buffer_grow(Buffer *buffer, size_t extra);

/* Makes room for `extra` bytes and returns where they go. The caller then adds to `length`. */
ALWAYS_INLINE char *buffer_reserve(Buffer *buffer, size_t extra)
{
    if (__builtin_expect(buffer->capacity - buffer->length <= extra, 0))
        buffer_grow(buffer, extra);
    return buffer->bytes + buffer->length;
}

static inline void buffer_add(Buffer *buffer, Slice text)
{
    size_t length = buffer->length + text.length;
    copy_bytes(buffer_reserve(buffer, text.length), text.bytes, text.length);
    buffer->length = length;
}

ALWAYS_INLINE void buffer_add_string(Buffer *buffer, const char *string)
{
    size_t length = strlen(string);
    size_t total = buffer->length + length;
    memcpy(buffer_reserve(buffer, length), string, length); // NOLINT(*-not-null-terminated-result)
    buffer->length = total;
}

ALWAYS_INLINE void buffer_add_byte(Buffer *buffer, char byte)
{
    size_t length = buffer->length + 1;
    *buffer_reserve(buffer, 1) = byte;
    buffer->length = length;
}

void buffer_add_integer(Buffer *buffer, int64_t number);

/* The text so far, followed by a NUL. It is valid until the buffer next grows. */
static inline Slice buffer_text(Buffer *buffer)
{
    *buffer_reserve(buffer, 0) = '\0';
    return (Slice){buffer->bytes, (uint32_t)buffer->length};
}

#endif
