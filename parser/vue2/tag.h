/* Reads single tags by Vue 2's rules, which are looser than HTML's. */
#ifndef PARSER_VUE2_TAG_H
#define PARSER_VUE2_TAG_H

#include "parser/vue2/ast.h"
#include "support/ascii.h"
#include "support/compilation.h"
#include "support/scan.h"

/* Start one with `at` and `end` set, and the rest zero. */
typedef struct {
    Compilation *compilation;
    const char *at, *end;
    /* The last results of searches that may run far ahead, kept so that no text is read twice. */
    const char *next_tag_end, *next_argument_end;
} TagReader;

static inline Span tag_reader_span(const TagReader *reader, const char *start, const char *end)
{
    const char *source = reader->compilation->source.bytes;
    return (Span){(uint32_t)(start - source), (uint32_t)(end - source)};
}

static inline bool vue2_starts_tag_name(const char *at, const char *end)
{
    return at < end && (ascii_is_letter(*at) || *at == '_');
}

static inline Lanes vue2_not_ascii_space(Bytes bytes)
{
    return ~((bytes == ' ') | ((Bytes)(bytes - '\t') < 5));
}

/* The name at `at`, which must start one. */
Slice vue2_tag_name(const char *at, const char *end);

/* The first `>` at or after `from`, or the end of the input. */
const char *vue2_find_tag_end(TagReader *reader, const char *from);

/* Reads the start tag at the reader's `<`. If it is malformed, the result is null and the reader
 * stops at the fault. */
Ast2Element *vue2_read_start_tag(TagReader *reader);

#endif
