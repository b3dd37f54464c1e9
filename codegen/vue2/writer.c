#include "codegen/vue2/writer.h"

#include "parser/js/parser.h"
#include "runtime-helpers/globals.h"
#include "support/js_string.h"
#include "support/scan.h"
#include "support/unicode.h"

static bool could_be_helper(Slice name)
{
    return name.length > 1 && (name.bytes[0] == '_' || name.bytes[0] == '$');
}

static bool is_setup_binding(const Writer2 *writer, Slice name)
{
    uint32_t type = writer->setup_bindings ? name_map_get(&writer->setup_bindings->types, name) : 0;
    return type >= BINDING_SETUP_LET && type <= BINDING_SETUP_REF;
}

Writer2 writer2_new(Compilation *compilation, size_t expected_size)
{
    const Options *options = compilation->options;
    const Bindings *bindings = options->bindings;
    Writer2 writer = {
        .body.text.arena = compilation->arena,
        .strips_with = vue2_strips_with(options),
        .has_map = options->source_map,
        .has_backslashes = slice_has_byte(compilation->source, '\\'),
        .may_have_separators = slice_has_byte(compilation->source, (char)SEPARATOR_LEAD),
        .compilation = compilation,
        .arena = compilation->arena,
        .setup_bindings = bindings && !bindings->not_script_setup ? bindings : NULL,
    };
    buffer_reserve(&writer.body.text, expected_size);
    if (writer.setup_bindings) {
        LIST_EACH (entry, &bindings->types.entries)
            writer.helper_rivals |= could_be_helper(entry->name);
    }
    return writer;
}

ALWAYS_INLINE void write_edit(Writer2 *writer, Slice text, Slice under_with)
{
    uint32_t start = writer->body.text.length;
    buffer_add(&writer->body.text, text);
    if (writer->hash_depth) {
        LIST_PUSH(writer->arena, &writer->body.edits,
                  (Edit2){{start, start + text.length}, under_with});
    }
}

static void refuse_local(Writer2 *writer, const Local2 *local)
{
    if (writer->has_clashed)
        return;
    writer->has_clashed = true;
    compilation_correct(writer->compilation, CORRECTION_NAME_CLASH);
    compilation_report_detail(writer->compilation, DIAGNOSTIC_RESERVED_NAME,
                              (Span){local->origin, local->origin}, local->name);
}

void writer2_prepare_helper(Writer2 *writer, Slice name)
{
    uint32_t place = name_map_get(&writer->places, name);
    if (place)
        refuse_local(writer, &writer->locals.items[place - 1]);
    if (!writer->strips_with || slice_is(name, "_c"))
        return;
    if (is_setup_binding(writer, name))
        compilation_correct(writer->compilation, CORRECTION_NAME_CLASH);
    write_edit(writer, SLICE("_vm."), NO_SLICE);
}

static inline bool is_local(Writer2 *writer, Slice name)
{
    if (name.bytes[0] == '$' && slice_equal(name, writer->callback_parameter))
        return true;
    uint32_t place = writer->locals.count ? name_map_get(&writer->places, name) : 0;
    if (place)
        writer->locals.items[place - 1].last_use = ++writer->local_uses;
    return place != 0;
}

static inline bool is_global(const Writer2 *writer, Slice name)
{
    const Options *options = writer->compilation->options;
    unsigned traits = global_traits(name);
    if (traits & GLOBAL_VUE2_MODULE)
        return true;
    if ((traits & GLOBAL_VUE2_RUNTIME) &&
        !(options->bindings && name_map_get(&options->bindings->types, name))) {
        compilation_correct(writer->compilation, CORRECTION_SCOPE);
        return true;
    }
    return (options->is_functional && slice_is(name, "_vm")) ||
           options_list_matches(&options->global_names, name);
}

static inline void write_prefix(Writer2 *writer, Slice name, Reference2Role role)
{
    if (role == REFERENCE2_HELPER) {
        writer2_prepare_helper(writer, name);
        return;
    }
    if (is_local(writer, name) || !writer->strips_with || is_global(writer, name))
        return;
    if (role == REFERENCE2_SHORTHAND) {
        write_edit(writer, name, NO_SLICE);
        write_edit(writer, SLICE(": "), NO_SLICE);
    }
    if (is_setup_binding(writer, name))
        write_edit(writer, SLICE("_setup."), NO_SLICE);
    else
        write_edit(writer, SLICE("_vm."), NO_SLICE);
}

void write2_variable(Writer2 *writer, Slice name)
{
    write_prefix(writer, name, REFERENCE2_VARIABLE);
    buffer_add(&writer->body.text, name);
}

static void write_ungrouped(Writer2 *writer, const Code2 *code)
{
    Buffer *text = &writer->body.text;
    writer->compilation->corrections |= code->corrections;
    if (code->form == CODE2_TEXT) {
        js_string_add(text, code->text);
        return;
    }
    if (code->reference_count == 0 || code->references[0].offset > 0)
        write2_mark(writer, code->origin);
    uint32_t written = 0;
    for (uint32_t index = 0; index < code->reference_count; index++) {
        const Reference2 *reference = &code->references[index];
        Slice name = {code->text.bytes + reference->offset, reference->length};
        buffer_add(text, slice_range(code->text, written, reference->offset));
        written = reference->offset;
        if (writer->has_map) {
            Slice shown = reference->role == REFERENCE2_HELPER ? NO_SLICE : name;
            LIST_PUSH(writer->arena, &writer->body.marks,
                      (Mark2){text->length, reference->origin, shown});
        }
        write_prefix(writer, name, reference->role);
    }
    buffer_add(text, slice_from(code->text, written));
}

void write2_group(Writer2 *writer, const Code2 *code)
{
    write2(writer, "(");
    write_ungrouped(writer, code);
    write2(writer, ")");
}

void write2_code(Writer2 *writer, const Code2 *code)
{
    if (code->form != CODE2_SEQUENCE) {
        write_ungrouped(writer, code);
        return;
    }
    compilation_correct(writer->compilation, CORRECTION_PARENTHESES);
    write2_group(writer, code);
}

static Code2 escape_separators(Writer2 *writer, Code2 code)
{
    if (code.form == CODE2_TEXT)
        code = *CODE2_FILL(writer->arena, "%0", &code);
    Reference2 *references = ARENA_ARRAY(writer->arena, Reference2, code.reference_count);
    Buffer escaped = {.arena = writer->arena};
    for (uint32_t at = 0, next = 0; at < code.text.length; at++) {
        if (next < code.reference_count && code.references[next].offset == at) {
            references[next] = code.references[next];
            references[next++].offset = escaped.length;
        }
        if (unicode_starts_with_separator(slice_from(code.text, at))) {
            at += 2;
            buffer_add_string(&escaped, code.text.bytes[at] == '\xA8' ? "\\u2028" : "\\u2029");
        } else {
            buffer_add_byte(&escaped, code.text.bytes[at]);
        }
    }
    Slice text = buffer_text(&escaped);
    /* Outside a literal they are line breaks, which an escape cannot stand for. */
    if (text.length > code.text.length &&
        js_parse(writer->arena, text, JS_GOAL_EXPRESSION, JS_SYNTAX_TYPESCRIPT)->count == 0) {
        compilation_correct(writer->compilation, CORRECTION_INVALID_CODE);
        return code;
    }
    code.text = text;
    code.references = references;
    return code;
}

void write2_portable_code(Writer2 *writer, const Code2 *code)
{
    if (!scan_finds_byte(code->text, SEPARATOR_LEAD)) {
        write2_code(writer, code);
        return;
    }
    Code2 escaped = escape_separators(writer, *code);
    write2_code(writer, &escaped);
}

void write2_quoted_name(Writer2 *writer, Slice name)
{
    if (writer->has_backslashes && slice_has_byte(name, '\\')) {
        compilation_correct(writer->compilation, CORRECTION_ESCAPING);
        js_string_add(&writer->body.text, name);
        return;
    }
    char *at = buffer_reserve(&writer->body.text, name.length + 2);
    at[0] = '"';
    copy_bytes(at + 1, name.bytes, name.length);
    at[name.length + 1] = '"';
    writer->body.text.length += name.length + 2;
}

void write2_function_start(Writer2 *writer, const Parameters2 *parameters)
{
    write2(writer, "function(");
    write_ungrouped(writer, parameters->code);
    write2(writer, "){return ");
    LIST_EACH (name, &parameters->names) {
        NameEntry *place = name_map_insert(writer->arena, &writer->places, *name);
        LIST_PUSH(writer->arena, &writer->locals,
                  (Local2){*name, place->value, parameters->code->origin});
        place->value = writer->locals.count;
        writer->helper_rivals += could_be_helper(*name);
        if (writer->strips_with &&
            (slice_is(*name, "_vm") || (writer->setup_bindings && slice_is(*name, "_setup"))))
            refuse_local(writer, &LIST_LAST(&writer->locals));
    }
}

void write2_function_end(Writer2 *writer, const Parameters2 *parameters)
{
    for (uint32_t index = 0; index < parameters->names.count; index++) {
        const Local2 *local = &writer->locals.items[--writer->locals.count];
        name_map_find(&writer->places, local->name)->value = local->hidden_place;
        writer->helper_rivals -= could_be_helper(local->name);
    }
    write2(writer, "}");
}

void write2_render_start(Writer2 *writer)
{
    Slice start = SLICE("with(this){");
    if (!writer->strips_with)
        buffer_add(&writer->body.text, start);
    else if (writer->compilation->options->is_functional)
        write_edit(writer, SLICE(""), start);
    else if (writer->setup_bindings)
        write_edit(writer, SLICE("var _vm=this,_c=_vm._self._c,_setup=_vm._self._setupProxy;"),
                   start);
    else
        write_edit(writer, SLICE("var _vm=this,_c=_vm._self._c;"), start);
    write2(writer, "return ");
}

void write2_render_end(Writer2 *writer)
{
    if (writer->strips_with)
        write_edit(writer, SLICE(""), SLICE("}"));
    else
        write2(writer, "}");
}

Body2 writer2_begin_part(Writer2 *writer)
{
    enum { USUAL_SIZE = 500 };
    Body2 aside = writer->body;
    writer->body = (Body2){.text.arena = writer->arena};
    buffer_reserve(&writer->body.text, USUAL_SIZE);
    return aside;
}

Body2 writer2_end_part(Writer2 *writer, const Body2 *aside)
{
    Body2 part = writer->body;
    writer->body = *aside;
    return part;
}

void write2_part(Writer2 *writer, const Body2 *part)
{
    Body2 *body = &writer->body;
    uint32_t shift = body->text.length;
    LIST_EACH (mark, &part->marks)
        LIST_PUSH(writer->arena, &body->marks,
                  (Mark2){mark->offset + shift, mark->origin, mark->name});
    LIST_EACH (edit, &part->edits) {
        Span span = {edit->span.start + shift, edit->span.end + shift};
        LIST_PUSH(writer->arena, &body->edits, (Edit2){span, edit->under_with});
    }
    buffer_add(&body->text, (Slice){part->text.bytes, part->text.length});
}
