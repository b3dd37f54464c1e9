/* Generated code under construction: its text, its indentation and its source map. */
#ifndef CODEGEN_VUE3_WRITER_H
#define CODEGEN_VUE3_WRITER_H

#include "codegen/source_map.h"
#include "transform/vue3/tree.h"

typedef struct {
    Buffer text;
    Compilation *compilation;
    SourceMap *map; /* null if none is wanted */
    uint32_t indent;
    bool marks_pure; /* calls get the comment that lets a bundler drop them */
} Writer;

#define WRITE(writer, literal) buffer_add_string(&(writer)->text, literal)

static inline void write_text(Writer *writer, Slice text)
{
    buffer_add(&writer->text, text);
}

static inline void write_helper(Writer *writer, Helper helper)
{
    const HelperName *name = &helper_names[helper];
    size_t length = writer->text.length + name->length;
    memcpy(buffer_reserve(&writer->text, sizeof *name), name, sizeof *name);
    writer->text.length = length;
}

static inline void write_newline(Writer *writer)
{
    enum { STEP = 32 };
    size_t width = (size_t)writer->indent * 2;
    size_t length = writer->text.length + 1 + width;
    char *out = buffer_reserve(&writer->text, 1 + width + STEP);
    *out++ = '\n';
    memset(out, ' ', STEP);
    if (width > STEP)
        memset(out, ' ', width);
    writer->text.length = length;
}

static inline void write_indent(Writer *writer)
{
    writer->indent++;
    write_newline(writer);
}

static inline void write_outdent(Writer *writer)
{
    writer->indent--;
    write_newline(writer);
}

/* code.c has one for each CodeKind. */
typedef void (*CodeWriter)(Writer *writer, const Code *code);
extern const CodeWriter code_writers[];

static inline void write_code(Writer *writer, const Code *code)
{
    /* Half of all code is plain text. */
    if (code->kind <= CODE_REWRITTEN && code->kind != CODE_STRING && !writer->map)
        write_text(writer, code->text);
    else
        code_writers[code->kind](writer, code);
}

/* mapping.c: maps what was written from `start` on to the code's place in the template. */
void map_code(Writer *writer, const Code *code, size_t start);

static inline void map_written(Writer *writer, const Code *code, size_t start)
{
    if (writer->map)
        map_code(writer, code, start);
}

#endif
