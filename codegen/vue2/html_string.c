#include "codegen/vue2/html_string.h"

#include "parser/entities.h"
#include "runtime-helpers/attributes.h"
#include "support/js_string.h"
#include "support/scan.h"
#include "support/unicode.h"

void html2_end(HtmlString2 *html)
{
    if (html->in_literal)
        write2(html->writer, "\"");
    html->in_literal = false;
}

void html2_begin_term(HtmlString2 *html)
{
    html2_end(html);
    if (html->has_term)
        write2(html->writer, "+");
    html->has_term = true;
}

void html2_add(HtmlString2 *html, Slice markup)
{
    if (markup.length == 0)
        return;
    if (!html->in_literal) {
        html2_begin_term(html);
        write2(html->writer, "\"");
        html->in_literal = true;
    }
    js_string_add_content(&html->writer->body.text, markup, '"');
}

static Lanes needs_reference(Bytes bytes)
{
    return (bytes == '<') | (bytes == '>') | (bytes == '"') | (bytes == '&');
}

void html2_add_escaped(HtmlString2 *html, Slice text)
{
    static const Slice references[] = {['<'] = SLICE_INIT("&lt;"),
                                       ['>'] = SLICE_INIT("&gt;"),
                                       ['"'] = SLICE_INIT("&quot;"),
                                       ['&'] = SLICE_INIT("&amp;")};
    for (const char *at = text.bytes, *end = slice_end(text); at < end; at++) {
        const char *special = scan_until(at, end, needs_reference);
        html2_add(html, slice_between(at, special));
        if ((at = special) == end)
            break;
        html2_add(html, references[(unsigned char)*special]);
    }
}

/* Parity: a value that a browser would read back unchanged is written as it is. */
static void add_attribute(HtmlString2 *html, Slice name, Slice value)
{
    html2_add(html, SLICE(" "));
    html2_add(html, name);
    html2_add(html, SLICE("=\""));
    if (scan_finds(value, needs_reference) &&
        (slice_has_byte(value, '"') ||
         !slice_equal(value, entities_decode(html->writer->arena, value, ENTITY_IN_ATTRIBUTE)))) {
        compilation_correct(html->writer->compilation, CORRECTION_ESCAPING);
        html2_add_escaped(html, value);
    } else {
        html2_add(html, value);
    }
    html2_add(html, SLICE("\""));
}

static void add_constant_attribute(HtmlString2 *html, Slice name, Slice value)
{
    unsigned traits = attribute_traits(name);
    if (traits & ATTRIBUTE_VUE2_BOOLEAN) {
        value = name;
    } else if (slice_is(name, "contenteditable") &&
               slice_is_one_of(value, "plaintext-only|events|caret|typing")) {
        compilation_correct(html->writer->compilation, CORRECTION_SERVER_CONTENT);
    } else if ((traits & ATTRIBUTE_VUE2_ENUMERATED) && !slice_is(value, "false")) {
        value = SLICE("true");
    }
    if (value.length) {
        add_attribute(html, name, value);
    } else {
        html2_add(html, SLICE(" "));
        html2_add(html, name);
    }
}

static Writer2 *begin_call(HtmlString2 *html, const char *start)
{
    html2_begin_term(html);
    write2(html->writer, "(");
    write2_call(html->writer, start);
    return html->writer;
}

static void add_property(HtmlString2 *html, Slice name, const Code2 *value)
{
    if (value->form == CODE2_TEXT || value->form == CODE2_LITERAL) {
        html->writer->compilation->corrections |= value->corrections;
        add_constant_attribute(html, name, code2_string_value(html->writer->arena, value));
        return;
    }
    Writer2 *writer = begin_call(html, "_ssrAttr(");
    js_string_add(&writer->body.text, name);
    write2(writer, ",");
    write2_code(writer, value);
    write2(writer, "))");
}

/* The attribute that shows a DOM property, or absent. */
static Slice attribute_for_property(Arena *arena, Slice name)
{
    Slice respelled = attribute_of_property(name);
    if (respelled.bytes)
        return respelled;
    name = unicode_lower(arena, name);
    bool is_shown = (attribute_traits(name) & ATTRIBUTE_VUE2_HTML) ||
                    slice_starts_with(name, "data-") || slice_starts_with(name, "aria-");
    return is_shown ? name : NO_SLICE;
}

static void add_dom_properties(HtmlString2 *html, const Element2 *element)
{
    Arena *arena = html->writer->arena;
    NameMap attributes = {0};
    LIST_EACH (attribute, &element->attributes)
        name_map_insert(arena, &attributes, attribute->name);
    bool value_is_content =
        slice_is(element2_tag(element), "textarea") && element2_find_directive(element, "model");
    LIST_EACH (property, &element->dom_properties) {
        Slice name = attribute_for_property(arena, property->name);
        if (name.bytes && !name_map_find(&attributes, name) &&
            !(value_is_content && slice_is(property->name, "value")))
            add_property(html, name, property->value);
    }
}

static void add_object(HtmlString2 *html, const char *call, const Code2 *object)
{
    if (!object)
        return;
    write2_code(begin_call(html, call), object);
    write2(html->writer, "))");
}

static void write_code_or_null(Writer2 *writer, const Code2 *code)
{
    if (code)
        write2_code(writer, code);
    else
        write2(writer, "null");
}

static void add_class(HtmlString2 *html, const Element2 *element)
{
    if (element->class_binding) {
        Writer2 *writer = begin_call(html, "_ssrClass(");
        write_code_or_null(writer, element->static_class);
        write2(writer, ",");
        write2_code(writer, element->class_binding);
        write2(writer, "))");
    } else if (element->static_class) {
        add_attribute(html, SLICE("class"), element->static_class->text);
    }
}

static void add_style(HtmlString2 *html, const Element2 *element)
{
    const Code2 *is_shown = element2_directive_value(element, "v-show");
    if (element->style_binding || is_shown) {
        Writer2 *writer = begin_call(html, "_ssrStyle(");
        write_code_or_null(writer, element->static_style);
        write2(writer, ",");
        write_code_or_null(writer, element->style_binding);
        write2(writer, is_shown ? ", { display: " : ", null))");
        if (is_shown) {
            write2_group(writer, is_shown);
            write2(writer, " ? '' : 'none' }))");
        }
    } else if (element->static_style) {
        Slice text = ast2_attribute(element->source, NAME2_STYLE)->value;
        /* The reference leaves JavaScript's escapes, such as `\n`, in the HTML. */
        if (js_string_needs_escapes(text, '"'))
            compilation_correct(html->writer->compilation, CORRECTION_ESCAPING);
        add_attribute(html, SLICE("style"), text);
    }
}

void html2_add_start_tag(HtmlString2 *html, const Element2 *element)
{
    writer2_report_model_fault(html->writer, element);
    writer2_note_inert(html->writer, element, "v-bind|v-bind.prop|v-show|v-html|v-text");
    html2_add(html, SLICE("<"));
    html2_add(html, element2_tag(element));
    LIST_EACH (attribute, &element->attributes) {
        if (!attribute->dynamic_name)
            add_property(html, attribute->name, attribute->value);
    }
    if (element->dom_properties.count)
        add_dom_properties(html, element);
    if (element->bound_object) {
        add_object(html, "_ssrAttrs(", element2_directive_value(element, "v-bind"));
        add_object(html, "_ssrDOMProps(", element2_directive_value(element, "v-bind.prop"));
    }
    add_class(html, element);
    add_style(html, element);
    Slice scope_id = html->writer->compilation->options->scope_id;
    if (scope_id.length) {
        html2_add(html, SLICE(" "));
        html2_add(html, scope_id);
    }
    html2_add(html, SLICE(">"));
}
