/* Elements, text and lists of children. */
#include "codegen/vue2/nodes.h"
#include "support/js_string.h"
#include "transform/setup_names.h"

/* How far the runtime has to flatten a list of children. */
typedef enum { FLATTEN_NOT, FLATTEN_ONE_LEVEL, FLATTEN_FULLY } Flattening;

void write2_interpolated(Writer2 *writer, const Text2 *text)
{
    for (uint32_t index = 0; index < text->pieces.count; index++) {
        const Code2 *piece = text->pieces.items[index];
        if (index > 0)
            write2(writer, "+");
        if (piece->form == CODE2_TEXT) {
            js_string_add(&writer->body.text, piece->text);
            continue;
        }
        write2_mark(writer, piece->origin);
        write2_call(writer, "_s(");
        write2_code(writer, piece);
        write2(writer, ")");
    }
}

void write2_text(Writer2 *writer, const Text2 *text)
{
    if (text->node.kind == NODE2_COMMENT) {
        write2_call(writer, "_e(");
        write2_code(writer, &text->content);
    } else {
        write2_call(writer, "_v(");
        if (text->node.kind == NODE2_INTERPOLATED)
            write2_interpolated(writer, text);
        else if (slice_is(text->content.text, " "))
            write2(writer, "\" \"");
        else
            write2_portable_code(writer, &text->content);
    }
    write2(writer, ")");
}

/* A loop gives an array already. */
static const Element2 *find_lone_loop(const Element2 *parent)
{
    const Element2 *child =
        parent->children.count == 1 ? node2_element(*parent->children.items) : NULL;
    return child && child->loop && !child->is_template && !child->is_outlet ? child : NULL;
}

void write2_children(Writer2 *writer, const Element2 *element, Generator2 *generate)
{
    const Element2 *loop = find_lone_loop(element);
    if (loop) {
        generate(writer, loop, 0);
        return;
    }
    write2(writer, "[");
    LIST_EACH (child, &element->children) {
        if (node2_element(*child)) {
            generate(writer, node2_element(*child), 0);
        } else {
            /* The reference's server code turns these comments into text. */
            if ((*child)->kind == NODE2_COMMENT && generate == write2_server_element)
                compilation_correct(writer->compilation, CORRECTION_SERVER_CONTENT);
            write2_text(writer, node2_text(*child));
        }
        write2(writer, ",");
    }
    write2_after_list(writer, "]");
}

/* A functional component may give an array. */
static Flattening flattening_for(const Element2 *element)
{
    if (element->loop || element->is_template || element->is_outlet)
        return FLATTEN_FULLY;
    return element2_may_be_component(element) ? FLATTEN_ONE_LEVEL : FLATTEN_NOT;
}

static Flattening flattening_for_children(const Element2 *parent)
{
    unsigned needs = 0;
    LIST_EACH (child, &parent->children) {
        const Element2 *element = node2_element(*child);
        if (!element)
            continue;
        needs |= flattening_for(element);
        for (uint32_t index = 1; index < element->branches.count; index++)
            needs |= flattening_for(element->branches.items[index].element);
    }
    return needs >= FLATTEN_FULLY ? FLATTEN_FULLY : needs;
}

void write2_child_arguments(Writer2 *writer, const Element2 *element, Generator2 *generate)
{
    if (element->children.count == 0)
        return;
    write2(writer, ",");
    write2_children(writer, element, generate);
    const Element2 *loop = find_lone_loop(element);
    Flattening flattening =
        loop ? element2_may_be_component(loop) : flattening_for_children(element);
    if (loop || flattening != FLATTEN_NOT) {
        write2(writer, ",");
        buffer_add_byte(&writer->body.text, (char)('0' + flattening));
    }
}

static Slice find_component_variable(const Writer2 *writer, Slice tag)
{
    return setup_name_find(writer->arena, writer->compilation->options, tag).name;
}

void write2_tag(Writer2 *writer, const Element2 *element)
{
    Slice tag = element2_tag(element);
    char *at = buffer_reserve(&writer->body.text, tag.length + 2);
    at[0] = at[tag.length + 1] = '\'';
    copy_bytes(at + 1, tag.bytes, tag.length);
    writer->body.text.length += tag.length + 2;
}

/* Parity: the children of a dynamic component number their static trees before its slots do. */
NEVER_INLINE void write_children_first(Writer2 *writer, const Element2 *element)
{
    Body2 aside = writer2_begin_part(writer);
    write2_child_arguments(writer, element, write2_element);
    Body2 children = writer2_end_part(writer, &aside);
    write2_data(writer, element);
    write2_part(writer, &children);
}

static void write_vnode(Writer2 *writer, const Element2 *element)
{
    bool may_be_component = element2_may_be_component(element);
    Slice variable = NO_SLICE;
    write2_mark(writer, element->source->node.span.start);
    write2_call(writer, "_c(");
    if (element->component)
        write2_code(writer, element->component);
    else if (may_be_component && writer->setup_bindings &&
             (variable = find_component_variable(writer, element2_tag(element))).bytes)
        write2_variable(writer, variable);
    else
        write2_tag(writer, element);

    bool has_children = element->children.count && !element->is_inline_template;
    if (element->component && element->scoped_slots && has_children) {
        write2(writer, ",");
        write_children_first(writer, element);
    } else {
        if (!element->is_plain || (may_be_component && vue2_renders_as_pre(element))) {
            write2(writer, ",");
            write2_data(writer, element);
        }
        if (has_children)
            write2_child_arguments(writer, element, write2_element);
    }
    write2(writer, ")");
}

void write2_element(Writer2 *writer, const Element2 *element, Wrappers2 written)
{
    if (element->is_static_root && !(written & WRAPPER_STATIC)) {
        write2_static(writer, element, written);
    } else if (element->is_once && !(written & WRAPPER_ONCE)) {
        write2_once(writer, element, written);
    } else if (needs_loop(element, written)) {
        write2_call(writer, "_l(");
        write2_loop(writer, element, written, write2_element);
    } else if (needs_branches(element, written)) {
        write2_branches(writer, element, written, write2_branch, NULL);
    } else if (element->is_template && !element->slot_target && !writer->unit.in_static_pre) {
        if (element->children.count)
            write2_children(writer, element, write2_element);
        else
            write2(writer, "void 0");
    } else if (element->is_outlet) {
        write2_outlet(writer, element);
    } else {
        write_vnode(writer, element);
    }
}

void write2_root(Writer2 *writer, const Element2 *root)
{
    if (slice_is(element2_tag(root), "script"))
        write2(writer, "null");
    else
        write2_element(writer, root, 0);
}
