/* Prints the tree of code, with the reference's line breaks. */
#include "codegen/vue3/writer.h"
#include "parser/vue3/parser.h"
#include "runtime-helpers/patch_flags.h"
#include "support/js_string.h"
#include "support/scan.h"

static inline void mark_pure(Writer *writer)
{
    if (writer->marks_pure)
        WRITE(writer, "/*@__PURE__*/");
}

/* `_helper(`, mapped to the code's place. */
static inline void open_call(Writer *writer, const Code *code, Helper helper)
{
    mark_pure(writer);
    size_t start = writer->text.length;
    write_helper(writer, helper);
    WRITE(writer, "(");
    map_written(writer, code, start);
}

ALWAYS_INLINE void write_separated(Writer *writer, const CodeList *items, const char *separator)
{
    for (uint32_t index = 0; index < items->count; index++) {
        if (index)
            buffer_add_string(&writer->text, separator);
        write_code(writer, items->items[index]);
    }
}

static void write_patch_flags(Writer *writer, int flags)
{
    buffer_add_integer(&writer->text, flags);
    if (!writer->compilation->options->development)
        return;
    WRITE(writer, " /* ");
    patch_flags_add_names(&writer->text, flags);
    WRITE(writer, " */");
}

static inline void write_argument(Writer *writer, const Code *argument)
{
    WRITE(writer, ", ");
    if (argument)
        write_code(writer, argument);
    else
        WRITE(writer, "null");
}

static void write_vnode_arguments(Writer *writer, const VNode *vnode)
{
    bool has_flags = vnode->patch_flags || vnode->dynamic_props;
    write_code(writer, vnode->tag);
    if (vnode->props || vnode->children || has_flags)
        write_argument(writer, vnode->props);
    if (vnode->children || has_flags)
        write_argument(writer, vnode->children);
    if (vnode->patch_flags) {
        WRITE(writer, ", ");
        write_patch_flags(writer, vnode->patch_flags);
    } else if (has_flags) {
        write_argument(writer, NULL);
    }
    if (vnode->dynamic_props)
        write_argument(writer, vnode->dynamic_props);
}

static void write_vnode(Writer *writer, const Code *code)
{
    const VNode *vnode = code->vnode;
    if (vnode->directives)
        WRITE(writer, "_withDirectives(");
    if (vnode->is_block && vnode->disables_tracking)
        WRITE(writer, "(_openBlock(true), ");
    else if (vnode->is_block)
        WRITE(writer, "(_openBlock(), ");
    open_call(writer, code,
              vnode_helper(writer->compilation->options, vnode->is_block, vnode->is_component));
    write_vnode_arguments(writer, vnode);
    WRITE(writer, ")");
    if (vnode->is_block)
        WRITE(writer, ")");
    if (vnode->directives) {
        write_argument(writer, vnode->directives);
        WRITE(writer, ")");
    }
}

static inline void write_key(Writer *writer, const Code *key)
{
    size_t start = writer->text.length;
    if (key->kind == CODE_STRING) {
        add_property_name(writer->compilation, &writer->text, key->text);
    } else {
        WRITE(writer, "[");
        if (key->kind == CODE_SIMPLE)
            write_text(writer, key->text);
        else
            write_code(writer, key);
        WRITE(writer, "]");
    }
    if (code_is_atom(key))
        map_written(writer, key, start);
    WRITE(writer, ": ");
}

static void write_object(Writer *writer, const Code *code)
{
    const PropertyList *properties = &code->properties;
    if (properties->count == 1 && code_is_atom(properties->items[0].value)) {
        WRITE(writer, "{ ");
        write_key(writer, properties->items[0].key);
        write_code(writer, properties->items[0].value);
        WRITE(writer, " }");
        return;
    }
    WRITE(writer, "{");
    writer->indent++;
    for (uint32_t index = 0; index < properties->count; index++) {
        if (index)
            WRITE(writer, ",");
        write_newline(writer);
        write_key(writer, properties->items[index].key);
        write_code(writer, properties->items[index].value);
    }
    write_outdent(writer);
    WRITE(writer, "}");
}

static void write_array(Writer *writer, const Code *code)
{
    const CodeList *items = &code->items;
    enum { MOST_ON_ONE_LINE = 3 };
    bool fits_line = items->count <= MOST_ON_ONE_LINE;
    for (uint32_t index = 0; fits_line && index < items->count; index++)
        fits_line = items->items[index]->kind <= CODE_INTERPOLATION;
    WRITE(writer, "[");
    if (fits_line) {
        write_separated(writer, items, ", ");
    } else {
        writer->indent++;
        for (uint32_t index = 0; index < items->count; index++) {
            if (index)
                WRITE(writer, ",");
            write_newline(writer);
            write_code(writer, items->items[index]);
        }
        write_outdent(writer);
    }
    WRITE(writer, "]");
}

static void write_children(Writer *writer, const Code *code)
{
    const NodeList *nodes = &code->nodes;
    WRITE(writer, "[");
    writer->indent++;
    for (uint32_t index = 0; index < nodes->count; index++) {
        if (nodes->items[index]->kind == NODE_ABSORBED)
            continue;
        if (index)
            WRITE(writer, ",");
        write_newline(writer);
        write_code(writer, code_of_node(writer->compilation, nodes->items[index]));
    }
    writer->indent--;
    if (nodes->count)
        write_newline(writer);
    WRITE(writer, "]");
}

ALWAYS_INLINE void write_braced(Writer *writer, const char *lead, const Code *body)
{
    WRITE(writer, "{");
    write_indent(writer);
    buffer_add_string(&writer->text, lead);
    write_code(writer, body);
    write_outdent(writer);
    WRITE(writer, "}");
}

static void write_function(Writer *writer, const Code *function)
{
    if (function->flags & CODE_IS_SLOT)
        WRITE(writer, "_withCtx(");
    WRITE(writer, "(");
    map_written(writer, function, writer->text.length - 1);
    if (function->parameters)
        write_code(writer, function->parameters);
    WRITE(writer, ") => ");
    if (function->flags & CODE_HAS_BODY)
        write_braced(writer, "", function->result);
    else if (function->flags & CODE_ON_NEW_LINE)
        write_braced(writer, "return ", function->result);
    else
        write_code(writer, function->result);
    if (function->flags & CODE_IS_SLOT)
        WRITE(writer, ")");
}

static void write_test(Writer *writer, const Code *test)
{
    bool is_bare = code_is_atom(test) && vue3_is_simple_identifier(test->text);
    if (!is_bare)
        WRITE(writer, "(");
    write_code(writer, test);
    if (!is_bare)
        WRITE(writer, ")");
}

/* A loop, because a chain of `v-else-if` may be of any length. */
static void write_conditional(Writer *writer, const Code *code)
{
    uint32_t indent = writer->indent;
    for (; code->kind == CODE_CONDITIONAL; code = code->alternate) {
        bool breaks = code->flags & CODE_ON_NEW_LINE;
        write_test(writer, code->test);
        if (breaks)
            write_indent(writer);
        else
            WRITE(writer, " ");
        WRITE(writer, "? ");
        writer->indent++;
        write_code(writer, code->consequent);
        writer->indent--;
        if (breaks)
            write_newline(writer);
        else
            WRITE(writer, " ");
        WRITE(writer, ": ");
    }
    writer->indent++;
    write_code(writer, code);
    writer->indent = indent;
}

static void write_if(Writer *writer, const Code *code)
{
    for (; code && code->kind == CODE_IF; code = code->alternate) {
        WRITE(writer, "if (");
        write_code(writer, code->test);
        WRITE(writer, ") ");
        write_braced(writer, "", code->consequent);
        if (code->alternate)
            WRITE(writer, " else ");
    }
    if (code)
        write_braced(writer, "", code);
}

static void write_cache_slot(Writer *writer, const Code *cache)
{
    WRITE(writer, "_cache[");
    buffer_add_integer(&writer->text, cache->number);
    WRITE(writer, "]");
}

/* What renders once must not be tracked by the block around it. */
static void write_once(Writer *writer, const Code *cache)
{
    write_indent(writer);
    WRITE(writer, "_setBlockTracking(-1, true),");
    write_newline(writer);
    WRITE(writer, "(");
    write_cache_slot(writer, cache);
    WRITE(writer, " = ");
    write_code(writer, cache->inner);
    WRITE(writer, ").cacheIndex = ");
    buffer_add_integer(&writer->text, cache->number);
    WRITE(writer, ",");
    write_newline(writer);
    WRITE(writer, "_setBlockTracking(1),");
    write_newline(writer);
    write_cache_slot(writer, cache);
    write_outdent(writer);
}

static void write_cache(Writer *writer, const Code *cache)
{
    if (cache->flags & CODE_IS_SPREAD)
        WRITE(writer, "[...(");
    write_cache_slot(writer, cache);
    WRITE(writer, " || (");
    if (cache->flags & CODE_IS_ONCE) {
        write_once(writer, cache);
    } else {
        write_cache_slot(writer, cache);
        WRITE(writer, " = ");
        write_code(writer, cache->inner);
    }
    WRITE(writer, ")");
    if (cache->flags & CODE_IS_SPREAD)
        WRITE(writer, ")]");
}

static void write_template_text(Writer *writer, Slice text)
{
    const char *end = slice_end(text);
    for (const char *at = text.bytes, *from = at;; from = at++) {
        at = scan_until(at, end, scan_special_in_template);
        write_text(writer, slice_between(from, at));
        if (at == end)
            return;
        WRITE(writer, "\\");
    }
}

static void write_template(Writer *writer, const Code *code)
{
    const CodeList *parts = &code->items;
    enum { MOST_ON_ONE_LINE = 3 };
    bool breaks = parts->count > MOST_ON_ONE_LINE;
    WRITE(writer, "`");
    LIST_EACH (part, parts) {
        if ((*part)->kind == CODE_RAW) {
            write_template_text(writer, (*part)->text);
            continue;
        }
        WRITE(writer, "${");
        if (breaks)
            write_indent(writer);
        write_code(writer, *part);
        if (breaks)
            write_outdent(writer);
        WRITE(writer, "}");
    }
    WRITE(writer, "`");
}

static void write_block(Writer *writer, const Code *code)
{
    const CodeList *statements = &code->items;
    for (uint32_t index = 0; index < statements->count; index++) {
        if (index)
            write_newline(writer);
        write_code(writer, statements->items[index]);
    }
}

static void write_comment(Writer *writer, const Code *comment)
{
    size_t start = writer->text.length;
    WRITE(writer, "_createCommentVNode(");
    js_string_add(&writer->text, comment->text);
    WRITE(writer, ")");
    map_written(writer, comment, start);
}

static void write_call(Writer *writer, const Code *call)
{
    open_call(writer, call, call->helper);
    write_separated(writer, &call->items, ", ");
    WRITE(writer, ")");
}

static void write_interpolation(Writer *writer, const Code *interpolation)
{
    WRITE(writer, "_toDisplayString(");
    write_code(writer, interpolation->inner);
    WRITE(writer, ")");
}

static void write_raw(Writer *writer, const Code *code)
{
    write_text(writer, code->text);
}

static void write_string(Writer *writer, const Code *code)
{
    size_t start = writer->text.length;
    js_string_add(&writer->text, code->text);
    map_written(writer, code, start);
}

static void write_expression(Writer *writer, const Code *code)
{
    size_t start = writer->text.length;
    write_text(writer, code->text);
    map_written(writer, code, start);
}

static void write_joined(Writer *writer, const Code *code)
{
    LIST_EACH (item, &code->items)
        write_code(writer, *item);
}

static void write_list(Writer *writer, const Code *code)
{
    write_separated(writer, &code->items, ", ");
}

static void write_text_run(Writer *writer, const Code *code)
{
    write_separated(writer, &code->items, " + ");
}

static void write_patch_flag(Writer *writer, const Code *code)
{
    write_patch_flags(writer, code->number);
}

const CodeWriter code_writers[] = {
    [CODE_RAW] = write_raw,
    [CODE_STRING] = write_string,
    [CODE_SIMPLE] = write_expression,
    [CODE_REWRITTEN] = write_expression,
    [CODE_JOINED] = write_joined,
    [CODE_LIST] = write_list,
    [CODE_TEXT_RUN] = write_text_run,
    [CODE_INTERPOLATION] = write_interpolation,
    [CODE_PATCH_FLAG] = write_patch_flag,
    [CODE_COMMENT] = write_comment,
    [CODE_VNODE] = write_vnode,
    [CODE_CALL] = write_call,
    [CODE_OBJECT] = write_object,
    [CODE_ARRAY] = write_array,
    [CODE_CHILDREN] = write_children,
    [CODE_FUNCTION] = write_function,
    [CODE_CONDITIONAL] = write_conditional,
    [CODE_CACHE] = write_cache,
    [CODE_BLOCK] = write_block,
    [CODE_TEMPLATE] = write_template,
    [CODE_IF] = write_if,
};
