#include "codegen/vue3/generate.h"

#include "codegen/vue3/writer.h"
#include "support/js_string.h"

/* How a list of helpers spells each one. */
typedef enum { AS_DESTRUCTURED, AS_IMPORTED, AS_BARE, AS_COPIED } Spelling;

static void write_helper_entry(Writer *writer, Helper helper, Spelling spelling)
{
    if (spelling == AS_COPIED) {
        write_helper(writer, helper);
        WRITE(writer, " = ");
    }
    write_text(writer, slice_from(helper_variable(helper), 1));
    if (spelling == AS_IMPORTED)
        WRITE(writer, " as ");
    else if (spelling == AS_DESTRUCTURED)
        WRITE(writer, ": ");
    else
        return;
    write_helper(writer, helper);
}

typedef struct {
    uint8_t items[HELPER_COUNT];
    uint32_t count;
} HelperList;

static HelperList helpers_from(const Template *template, HelperOrigin origin)
{
    HelperList list;
    list.count = 0;
    for (unsigned index = 0; index < template->helpers.count; index++) {
        if (helper_names[template->helpers.order[index]].origin == origin)
            list.items[list.count++] = template->helpers.order[index];
    }
    return list;
}

static void write_helpers(Writer *writer, const HelperList *helpers, Spelling spelling)
{
    for (uint32_t index = 0; index < helpers->count; index++) {
        if (index)
            WRITE(writer, ", ");
        write_helper_entry(writer, helpers->items[index], spelling);
    }
}

static Slice or_default(Slice option, const char *fallback)
{
    return option.bytes ? option : slice_of(fallback);
}

static Slice module_of(const Options *options, HelperOrigin origin)
{
    return origin == HELPER_FROM_VUE
               ? or_default(options->runtime_module_name, "vue")
               : or_default(options->ssr_runtime_module_name, "vue/server-renderer");
}

static void write_import(Writer *writer, const Template *template, HelperOrigin origin)
{
    const Options *options = template->compilation->options;
    HelperList helpers = helpers_from(template, origin);
    if (helpers.count == 0)
        return;
    bool copies = options->optimize_imports && origin == HELPER_FROM_VUE;
    WRITE(writer, "import { ");
    write_helpers(writer, &helpers, copies ? AS_BARE : AS_IMPORTED);
    WRITE(writer, " } from ");
    js_string_add(&writer->text, module_of(options, origin));
    WRITE(writer, "\n");
    if (copies) {
        /* The reference's map misses these two lines. */
        if (writer->map)
            compilation_correct(writer->compilation, CORRECTION_SHIFTED_MAP);
        WRITE(writer, "\n// Binding optimization for webpack code-split\nconst ");
        write_helpers(writer, &helpers, AS_COPIED);
        WRITE(writer, "\n");
    }
}

static void write_helper_object(Writer *writer, const Options *options, HelperOrigin origin)
{
    if (!options->ssr && options->format != FORMAT_CJS) {
        write_text(writer, or_default(options->runtime_global_name, "Vue"));
        return;
    }
    WRITE(writer, "require(");
    js_string_add(&writer->text, module_of(options, origin));
    WRITE(writer, ")");
}

static void write_destructuring(Writer *writer, const HelperList *helpers)
{
    WRITE(writer, "const { ");
    write_helpers(writer, helpers, AS_DESTRUCTURED);
    WRITE(writer, " } = ");
}

/* Under `with`, the helpers are declared inside the function, but hoists may need these. */
static void write_hoist_helpers(Writer *writer, const Template *template)
{
    static const Helper creators[] = {HELPER_CREATE_VNODE, HELPER_CREATE_ELEMENT_VNODE,
                                      HELPER_CREATE_COMMENT, HELPER_CREATE_TEXT,
                                      HELPER_CREATE_STATIC};
    HelperList used = {.count = 0};
    for (size_t index = 0; index < ARRAY_COUNT(creators); index++) {
        if (template->helpers.uses[creators[index]])
            used.items[used.count++] = creators[index];
    }
    write_destructuring(writer, &used);
    WRITE(writer, "_Vue\n");
}

static void write_declaration(Writer *writer, const Template *template, HelperOrigin origin)
{
    const Options *options = template->compilation->options;
    HelperList helpers = helpers_from(template, origin);
    if (helpers.count == 0)
        return;
    if (options->prefix_identifiers)
        write_destructuring(writer, &helpers);
    else
        WRITE(writer, "const _Vue = ");
    write_helper_object(writer, options, origin);
    WRITE(writer, "\n");
    if (!options->prefix_identifiers && template->hoists.count)
        write_hoist_helpers(writer, template);
}

static void write_asset_imports(Writer *writer, const Template *template)
{
    bool is_esm = template->compilation->options->format == FORMAT_ESM;
    for (uint32_t index = 0; index < template->imports.count; index++) {
        Slice path = template->import_paths.entries.items[index].name;
        if (js_string_needs_escapes(path, '\''))
            compilation_correct(template->compilation, CORRECTION_ESCAPING);
        WRITE(writer, is_esm ? "import " : "const ");
        write_code(writer, template->imports.items[index]);
        WRITE(writer, is_esm ? " from '" : " = require('");
        js_string_add_content(&writer->text, path, '\'');
        WRITE(writer, is_esm ? "'\n" : "')\n");
    }
    if (template->imports.count)
        WRITE(writer, "\n");
}

static void write_hoists(Writer *writer, const CodeList *hoists)
{
    if (hoists->count)
        WRITE(writer, "\n");
    writer->marks_pure = true;
    for (uint32_t index = 0; index < hoists->count; index++) {
        WRITE(writer, "const _hoisted_");
        buffer_add_integer(&writer->text, index + 1);
        WRITE(writer, " = ");
        write_code(writer, hoists->items[index]);
        WRITE(writer, "\n");
    }
    writer->marks_pure = false;
}

static void write_preamble(Writer *writer, const Template *template)
{
    const Options *options = template->compilation->options;
    for (HelperOrigin origin = HELPER_FROM_VUE; origin <= HELPER_FROM_SERVER; origin++) {
        if (options->format == FORMAT_ESM)
            write_import(writer, template, origin);
        else
            write_declaration(writer, template, origin);
    }
    write_asset_imports(writer, template);
    write_hoists(writer, &template->hoists);
    WRITE(writer, "\n");
    if (options->format == FORMAT_FUNCTION || options->format == FORMAT_SCRIPT)
        WRITE(writer, "return ");
    else if (!options->is_inline && options->format == FORMAT_ESM)
        WRITE(writer, "export ");
    else if (!options->is_inline)
        WRITE(writer, options->ssr ? "exports.ssrRender = " : "exports.render = ");
}

static void write_signature(Writer *writer, const Options *options)
{
    Slice parameters = options->ssr ? SLICE("_ctx, _push, _parent, _attrs") : SLICE("_ctx, _cache");
    if (options->bindings && !options->is_inline)
        parameters = ARENA_CONCAT(writer->text.arena, parameters,
                                  SLICE(", $props, $setup, $data, $options"));
    if (!options->is_inline)
        WRITE(writer, options->ssr ? "function ssrRender" : "function render");
    WRITE(writer, "(");
    while (options->is_typescript && parameters.bytes) {
        write_text(writer, slice_take_until(&parameters, ','));
        WRITE(writer, parameters.bytes ? ": any," : ": any");
        parameters = parameters.bytes ? slice_from(parameters, 1) : parameters;
    }
    write_text(writer, parameters);
    WRITE(writer, options->is_inline ? ") => {" : ") {");
}

/* Each declaration but the last is followed by a new line at the body's indentation. */
static void write_lookups(Writer *writer, const Assets *assets, Helper resolver, bool *is_first)
{
    LIST_EACH (asset, &assets->list) {
        if (!*is_first)
            write_newline(writer);
        *is_first = false;
        WRITE(writer, "const ");
        write_text(writer, asset->variable);
        WRITE(writer, " = ");
        write_helper(writer, resolver);
        WRITE(writer, "(");
        js_string_add(&writer->text, asset->name);
        WRITE(writer, asset->may_be_self ? ", true)" : ")");
        if (writer->compilation->options->is_typescript)
            WRITE(writer, "!");
    }
}

static void write_locals(Writer *writer, const Template *template)
{
    bool is_first = true;
    write_lookups(writer, &template->components, HELPER_RESOLVE_COMPONENT, &is_first);
    write_lookups(writer, &template->directives, HELPER_RESOLVE_DIRECTIVE, &is_first);
    for (uint32_t index = 0; index < template->temporary_count; index++) {
        if (index == 0 && !is_first)
            write_newline(writer);
        WRITE(writer, index ? ", _temp" : "let _temp");
        buffer_add_integer(&writer->text, index);
    }
    if (!is_first || template->temporary_count) {
        WRITE(writer, "\n");
        write_newline(writer);
    }
}

static void open_with_block(Writer *writer, const Template *template)
{
    WRITE(writer, "with (_ctx) {");
    write_indent(writer);
    HelperList helpers = helpers_from(template, HELPER_FROM_VUE);
    if (helpers.count) {
        write_destructuring(writer, &helpers);
        WRITE(writer, "_Vue\n");
        write_newline(writer);
    }
}

static void write_render_function(Writer *writer, const Template *template)
{
    const Options *options = template->compilation->options;
    write_signature(writer, options);
    write_indent(writer);
    if (!options->prefix_identifiers)
        open_with_block(writer, template);
    write_locals(writer, template);
    if (!options->ssr)
        WRITE(writer, "return ");
    if (template->root->code)
        write_code(writer, template->root->code);
    else
        WRITE(writer, "null");
    while (writer->indent) {
        write_outdent(writer);
        WRITE(writer, "}");
    }
}

void vue3_generate(const Template *template, Output *output)
{
    Compilation *compilation = template->compilation;
    const Options *options = compilation->options;
    Writer writer = {{.arena = compilation->arena}, compilation};
    if (options->is_inline) {
        write_preamble(&writer, template);
        output->preamble = buffer_text(&writer.text);
        writer.text = (Buffer){.arena = compilation->arena};
    }
    /* Most templates give about twice their size in code. */
    Span span = node_children_span(template->root);
    buffer_reserve(&writer.text, (size_t)(span.end - span.start) * 2 + 512);
    writer.map = options->source_map ? &output->map : NULL;
    /* A classic script keeps its helpers and hoists to itself. */
    bool is_enclosed = options->format == FORMAT_SCRIPT && !options->is_inline;
    if (is_enclosed)
        WRITE(&writer, options->ssr ? "var ssrRender = (() => {\n" : "var render = (() => {\n");
    if (!options->is_inline)
        write_preamble(&writer, template);
    write_render_function(&writer, template);
    if (is_enclosed)
        WRITE(&writer, "\n})();");
    output->code = buffer_text(&writer.text);
    output->uses_unref = template->helpers.uses[HELPER_UNREF];
}
