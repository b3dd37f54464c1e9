/* Which namespace an element is in, and whether it is a component. */
#include "parser/vue3/state.h"

static Slice plain_value(const Ast3Attribute *attribute, const char *name)
{
    bool matches = attribute->directive == DIRECTIVE_NONE && slice_is(attribute->name, name);
    return matches ? attribute->value : NO_SLICE;
}

bool parser3_has_html_encoding(const Ast3Node *element)
{
    for (const Ast3Attribute *item = element->attributes; item; item = item->next) {
        Slice encoding = plain_value(item, "encoding");
        if (slice_is(encoding, "text/html") || slice_is(encoding, "application/xhtml+xml"))
            return true;
    }
    return false;
}

/* The HTML standard's integration points, where foreign content holds HTML again. */
static bool holds_as_html(const OpenElement *open, Slice tag)
{
    const Ast3Node *parent = open->node;
    if (parent->namespace == NAMESPACE_SVG) {
        return slice_is(parent->tag, "foreignObject") || slice_is(parent->tag, "desc") ||
               slice_is(parent->tag, "title");
    }
    if (slice_is(parent->tag, "annotation-xml"))
        return slice_is(tag, "svg") || open->has_html_encoding;
    return slice_is_one_of(parent->tag, "mi|mo|mn|ms|mtext") &&
           !slice_is_one_of(tag, "mglyph|malignmark");
}

Namespace parser3_namespace_of(const OpenElement *open, Slice tag)
{
    const Ast3Node *parent = open->node;
    if (parent->namespace != NAMESPACE_HTML &&
        (parent->kind == AST3_ROOT || !holds_as_html(open, tag)))
        return parent->namespace;
    if (slice_is(tag, "svg"))
        return NAMESPACE_SVG;
    return slice_is(tag, "math") ? NAMESPACE_MATHML : NAMESPACE_HTML;
}

static bool is_built_in_component(Slice tag)
{
    return slice_is_one_of(tag, "component|teleport|suspense|keep-alive|base-transition|"
                                "transition|transition-group");
}

/* No built-in component has the name of a platform's element, so only a custom list has to ask. */
static bool is_native(const Options *options, const Ast3Node *element)
{
    const TagCallback *callback = &options->is_native_tag;
    Slice tag = element->tag;
    if (!callback->test && options->native_tags.count == 0)
        return element->tag_traits & (TAG_HTML | TAG_SVG | TAG_MATHML);
    return !is_built_in_component(tag) &&
           (options_list_matches(&options->native_tags, tag) ||
            (callback->test && callback->test(callback->context, tag.bytes, tag.length)));
}

static bool is_component(const Options *options, const Ast3Node *element)
{
    if (options_is_custom_element(options, element->tag))
        return false;
    if (ascii_is_upper(element->tag.bytes[0]) || !is_native(options, element))
        return true;
    for (const Ast3Attribute *item = element->attributes; item; item = item->next) {
        if (slice_starts_with(plain_value(item, "is"), "vue:"))
            return true;
    }
    return false;
}

ElementKind parser3_element_kind(const Options *options, const Ast3Node *element)
{
    const uint32_t structural = 1U << DIRECTIVE_IF | 1U << DIRECTIVE_ELSE_IF |
                                1U << DIRECTIVE_ELSE | 1U << DIRECTIVE_FOR | 1U << DIRECTIVE_SLOT;
    if (slice_is(element->tag, "slot"))
        return ELEMENT_SLOT;
    if (element->directives & structural && slice_is(element->tag, "template"))
        return ELEMENT_TEMPLATE;
    return is_component(options, element) ? ELEMENT_COMPONENT : ELEMENT_PLAIN;
}
