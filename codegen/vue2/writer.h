/* Writes Vue 2 code, in which names come from the component. Either `with(this)` finds them, or
 * each gets the prefix `_vm.` or `_setup.` as it is written. */
#ifndef CODEGEN_VUE2_WRITER_H
#define CODEGEN_VUE2_WRITER_H

#include "support/buffer.h"
#include "transform/vue2/tree.h"

/* A place in the text that maps to the source. */
typedef struct {
    uint32_t offset, origin;
    Slice name;
} Mark2;

/* A part of the text that would read otherwise in code that uses `with`. */
typedef struct {
    Span span;
    Slice under_with;
} Edit2;

typedef struct {
    Buffer text;
    LIST_OF(Mark2) marks;
    LIST_OF(Edit2) edits; /* kept only while a hash is being taken */
} Body2;

typedef struct {
    Slice name;
    uint32_t hidden_place; /* what `places` held for the name before */
    uint32_t origin;
    uint32_t last_use; /* the writer's `local_uses` then */
} Local2;

/* The state of one render function and its static functions. An inline template has its own. */
typedef struct {
    LIST_OF(Body2) static_functions;
    uint32_t once_count;
    uint32_t outer_local_count; /* locals that the static functions can see */
    bool in_static_pre;
} Unit2;

typedef struct {
    Body2 body;
    bool strips_with, has_map;
    bool has_backslashes, may_have_separators; /* somewhere in the source */
    bool has_clashed;
    size_t hoisted_size; /* of all static functions */
    uint32_t hash_depth;
    uint32_t helper_rivals; /* reasons why a helper cannot just be written */
    Compilation *compilation;
    Arena *arena;
    const Bindings *setup_bindings; /* null without `<script setup>` */
    LIST_OF(Local2) locals;         /* aliases and slot props, outermost first */
    NameMap places;                 /* from a local's name to its index plus one */
    uint32_t local_uses;
    Slice callback_parameter;
    Unit2 unit;
} Writer2;

Writer2 writer2_new(Compilation *compilation, size_t expected_size);

ALWAYS_INLINE void write2(Writer2 *writer, const char *code)
{
    buffer_add_string(&writer->body.text, code);
}

/* Ends a list that was written with a comma after each item. */
ALWAYS_INLINE void write2_after_list(Writer2 *writer, const char *code)
{
    Buffer *text = &writer->body.text;
    text->length -= text->bytes[text->length - 1] == ',';
    buffer_add_string(text, code);
}

static inline void write2_mark(Writer2 *writer, uint32_t origin)
{
    if (writer->has_map)
        LIST_PUSH(writer->arena, &writer->body.marks, (Mark2){writer->body.text.length, origin});
}

static inline void writer2_report_model_fault(Writer2 *writer, const Element2 *element)
{
    if (element->model_fault)
        compilation_report(writer->compilation, element->model_fault->id,
                           element->model_fault->span);
}

/* For the places where the reference runs these `|`-separated directives even under `v-pre`. */
static inline void writer2_note_inert(Writer2 *writer, const Element2 *element, const char *names)
{
    for (uint32_t index = 0; element->is_raw && index < element->attributes.count; index++) {
        const Property2 *attribute = &element->attributes.items[index];
        if (attribute->value->text.length && slice_is_one_of(attribute->name, names))
            compilation_correct(writer->compilation, CORRECTION_ESCAPING);
    }
}

void writer2_prepare_helper(Writer2 *writer, Slice name);

/* Writes the start of a call to one of the runtime's methods, such as `_v(`. */
ALWAYS_INLINE void write2_call(Writer2 *writer, const char *start)
{
    if (__builtin_expect(writer->helper_rivals, 0))
        writer2_prepare_helper(writer, (Slice){start, (uint32_t)strlen(start) - 1});
    else if (writer->strips_with && strcmp(start, "_c(") != 0)
        write2(writer, "_vm.");
    write2(writer, start);
}

/* Writes a variable, with whatever prefix it needs. */
void write2_variable(Writer2 *writer, Slice name);

/* Writes the code so that it can stand in a list. */
void write2_code(Writer2 *writer, const Code2 *code);

/* Writes the code in parentheses. */
void write2_group(Writer2 *writer, const Code2 *code);

/* Like `write2_code`, with U+2028 and U+2029 escaped for engines from before ES2019. */
void write2_portable_code(Writer2 *writer, const Code2 *code);

/* Writes a name from the markup in double quotes. */
void write2_quoted_name(Writer2 *writer, Slice name);

/* Writes `function(parameters){return `, and declares the parameters until the function's end. */
void write2_function_start(Writer2 *writer, const Parameters2 *parameters);
void write2_function_end(Writer2 *writer, const Parameters2 *parameters);

/* Write what goes around the expression that a render function returns. */
void write2_render_start(Writer2 *writer);
void write2_render_end(Writer2 *writer);

/* Sets the text so far aside, so that a part can be written out of order. */
Body2 writer2_begin_part(Writer2 *writer);
/* Gives the part, and goes back to the text that was set aside. */
Body2 writer2_end_part(Writer2 *writer, const Body2 *aside);
void write2_part(Writer2 *writer, const Body2 *part);

/* slot_hash.c: the hash of what is written between these two, as it would read under `with`. */
uint32_t writer2_begin_hash(Writer2 *writer);
uint32_t writer2_end_hash(Writer2 *writer, uint32_t start);

#endif
