#include "codegen/vue2/generate.h"

#include "codegen/vue2/nodes.h"

static void write_render_body(Writer2 *writer, const Element2 *root)
{
    write2_render_start(writer);
    if (!root)
        write2(writer, "_c(\"div\")");
    else if (writer->compilation->options->ssr)
        write2_server_element(writer, root, 0);
    else
        write2_root(writer, root);
    write2_render_end(writer);
}

static void write_static_body(Writer2 *writer, const Body2 *expression)
{
    write2_render_start(writer);
    write2_part(writer, expression);
    write2_render_end(writer);
}

static void publish_static_functions(Writer2 *writer, Output *output)
{
    LIST_EACH (function, &writer->unit.static_functions) {
        Body2 aside = writer2_begin_part(writer);
        write_static_body(writer, function);
        Body2 body = writer2_end_part(writer, &aside);
        LIST_PUSH(writer->arena, &output->static_render_functions, buffer_text(&body.text));
    }
}

static void write_declarations(Writer2 *writer, const Element2 *root)
{
    const Options *options = writer->compilation->options;
    const char *parameters = options->is_functional ? "(_c,_vm){" : "(){";
    write2(writer, "var render = function render");
    write2(writer, parameters);
    write_render_body(writer, root);
    write2(writer, "\n}\nvar staticRenderFns = [");
    LIST_EACH (function, &writer->unit.static_functions) {
        write2(writer, "function ");
        write2(writer, parameters);
        write_static_body(writer, function);
        write2(writer, "\n},");
    }
    write2_after_list(writer, "]\n");
    /* The runtime then warns about unknown names in the way that suits code without `with`. */
    if (options->development)
        write2(writer, "render._withStripped = true");
}

static void write_module(Writer2 *writer, const Element2 *root)
{
    const Options *options = writer->compilation->options;
    write_declarations(writer, root);
    if (options->format != FORMAT_SFC && options->development)
        write2(writer, "\n");
    if (options->format == FORMAT_ESM)
        write2(writer, "export { render, staticRenderFns }\n");
    else if (options->format == FORMAT_CJS)
        write2(writer, "exports.render = render\nexports.staticRenderFns = staticRenderFns\n");
}

static void publish_map(Writer2 *writer, SourceMap *map)
{
    LIST_EACH (mark, &writer->body.marks) {
        Position original = compilation_position(writer->compilation, mark->origin);
        source_map_add(writer->arena, map, mark->offset, original, mark->name);
    }
}

void vue2_generate(Compilation *compilation, const Element2 *root, size_t template_size,
                   Output *output)
{
    enum { FRAME_SIZE = 256 };
    Writer2 writer = writer2_new(compilation, template_size + template_size / 2 + FRAME_SIZE);
    if (compilation->options->format == FORMAT_FUNCTION) {
        write_render_body(&writer, root);
        publish_static_functions(&writer, output);
    } else {
        write_module(&writer, root);
    }
    if (compilation->options->format == FORMAT_SFC && compilation->error_count) {
        output->code = SLICE("var render = function () {}\nvar staticRenderFns = []\n");
        return;
    }
    output->code = buffer_text(&writer.body.text);
    publish_map(&writer, &output->map);
}
