/* Code for server rendering: strings where the optimiser allows them, and else vnodes. */
#include "codegen/vue2/html_string.h"
#include "codegen/vue2/nodes.h"

static void add_element(HtmlString2 *html, const Element2 *element, Wrappers2 written);

static void add_shown_value(HtmlString2 *html, const Code2 *value, bool is_markup)
{
    Writer2 *writer = html->writer;
    html2_begin_term(html);
    if (is_markup)
        write2(writer, "(");
    else
        write2_call(writer, "_ssrEscape(");
    write2_call(writer, "_s(");
    write2_code(writer, value);
    write2(writer, "))");
}

static void add_text(HtmlString2 *html, const Text2 *text)
{
    if (text->node.kind == NODE2_INTERPOLATED) {
        html2_begin_term(html);
        write2_call(html->writer, "_ssrEscape(");
        write2_interpolated(html->writer, text);
        write2(html->writer, ")");
        return;
    }
    if (text->node.kind == NODE2_COMMENT)
        html2_add(html, SLICE("<!--"));
    html2_add_escaped(html, text->content.text);
    if (text->node.kind == NODE2_COMMENT)
        html2_add(html, SLICE("-->"));
}

static const Code2 *find_textarea_value(Writer2 *writer, const Element2 *element)
{
    const Directive2 *model = element2_find_directive(element, "model");
    if (!model || !slice_is(element2_tag(element), "textarea"))
        return NULL;
    /* The reference leaves the field empty if `v-model` has a modifier. */
    if (!slice_is(model->source->name, "v-model"))
        compilation_correct(writer->compilation, CORRECTION_SERVER_CONTENT);
    return model->value;
}

static void add_content(HtmlString2 *html, const Element2 *element)
{
    writer2_note_inert(html->writer, element,
                       slice_is(element2_tag(element), "textarea") ? "v-html|v-text|v-model"
                                                                   : "v-html|v-text");
    const Code2 *value = element2_directive_value(element, "v-html");
    bool is_markup = value != NULL;
    if (value || (value = element2_directive_value(element, "v-text")) ||
        (value = find_textarea_value(html->writer, element))) {
        add_shown_value(html, value, is_markup);
        return;
    }
    LIST_EACH (child, &element->children) {
        if (node2_element(*child))
            add_element(html, node2_element(*child), 0);
        else
            add_text(html, node2_text(*child));
    }
}

static void write_string(Writer2 *writer, const Element2 *element, Wrappers2 written)
{
    HtmlString2 html = {writer};
    write2(writer, "(");
    add_element(&html, element, written);
    html2_end(&html);
    if (!html.has_term) {
        compilation_correct(writer->compilation, CORRECTION_INVALID_CODE);
        write2(writer, "\"\"");
    }
    write2(writer, ")");
}

static void add_end_tag(HtmlString2 *html, const Element2 *element)
{
    html2_add(html, SLICE("</"));
    html2_add(html, element2_tag(element));
    html2_add(html, SLICE(">"));
}

static void add_element(HtmlString2 *html, const Element2 *element, Wrappers2 written)
{
    Writer2 *writer = html->writer;
    if (needs_loop(element, written) || needs_branches(element, written)) {
        html2_begin_term(html);
        write2(writer, "(");
        if (needs_loop(element, written)) {
            write2_call(writer, "_ssrList(");
            write2_loop(writer, element, written, write_string);
        } else {
            write2_branches(writer, element, written, write_string, "\"<!---->\"");
        }
        write2(writer, ")");
    } else if (element->is_template) {
        add_content(html, element);
    } else {
        html2_add_start_tag(html, element);
        add_content(html, element);
        if (!(element->source->node.flags & AST2_VOID))
            add_end_tag(html, element);
    }
}

/* Parity: nothing at all stands for an element without children. */
static void write_content_node(Writer2 *writer, const Element2 *element)
{
    if (element->children.count == 0)
        return;
    HtmlString2 html = {writer};
    write2_call(writer, "_ssrNode(");
    add_content(&html, element);
    html2_end(&html);
    write2(writer, ")");
}

static void write_tags_around_children(Writer2 *writer, const Element2 *element)
{
    write2_call(writer, "_ssrNode(");
    HtmlString2 html = {writer};
    html2_add_start_tag(&html, element);
    html2_end(&html);
    write2(writer, ",");
    html = (HtmlString2){writer};
    add_end_tag(&html, element);
    html2_end(&html);
    write2_child_arguments(writer, element, write2_server_element);
    write2(writer, ")");
}

static void write_vnode(Writer2 *writer, const Element2 *element)
{
    if (element->corrects_server)
        compilation_correct(writer->compilation, CORRECTION_SERVER_CONTENT);
    write2_call(writer, "_c(");
    write2_tag(writer, element);
    if (!element->is_plain) {
        write2(writer, ",");
        write2_data(writer, element);
    }
    if (element->server_form == SERVER2_CHILDREN) {
        write2(writer, ",[");
        write_content_node(writer, element);
        write2(writer, "]");
    } else {
        write2_child_arguments(writer, element, write2_server_element);
    }
    write2(writer, ")");
}

static void write_fragment(Writer2 *writer, const Element2 *element)
{
    if (element->children.count == 0) {
        /* The reference writes nothing, which is invalid as a branch. */
        if (element->server_form == SERVER2_STRING)
            compilation_correct(writer->compilation, CORRECTION_INVALID_CODE);
        write2(writer, "void 0");
    } else if (element->server_form == SERVER2_STRING) {
        write_content_node(writer, element);
    } else {
        write2_children(writer, element, write2_server_element);
    }
}

void write2_server_element(Writer2 *writer, const Element2 *element, Wrappers2 written)
{
    if (needs_loop(element, written)) {
        write2_call(writer, "_l(");
        write2_loop(writer, element, written, write2_server_element);
    } else if (needs_branches(element, written)) {
        write2_branches(writer, element, written, write2_server_element, NULL);
    } else if (element->is_template && !element->slot_target) {
        write_fragment(writer, element);
    } else if (element->server_form == SERVER2_VNODES) {
        write2_element(writer, element, written);
    } else {
        write2_mark(writer, element->source->node.span.start);
        if (element->server_form == SERVER2_STRING) {
            write2_call(writer, "_ssrNode(");
            write_string(writer, element, written);
            write2(writer, ")");
        } else if (element->server_form == SERVER2_TAGS) {
            write_tags_around_children(writer, element);
        } else {
            write_vnode(writer, element);
        }
    }
}
