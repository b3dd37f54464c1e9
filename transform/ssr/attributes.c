/* The attributes of a start tag whose names are all known, as markup and small calls. */
#include "runtime-helpers/attributes.h"
#include "runtime-helpers/markup.h"
#include "support/js_string.h"
#include "support/scan.h"
#include "support/unicode.h"
#include "transform/ssr/steps.h"

/* A static attribute that a binding of the same name has to take in. */
typedef struct {
    Code *value;
    uint32_t place; /* in the start tag */
    Code *call;     /* that renders the binding */
} Mergeable;

typedef struct {
    Transform *transform;
    Node *node;
    CodeList *parts;
    Mergeable class, style;
    bool has_class_first;
} Tag;

static bool is_hyphenated(const Node *node)
{
    uint32_t dash = slice_find_byte(node->source->tag, '-');
    return dash != NOT_FOUND && dash > 0;
}

Code *server_tag_argument(Transform *transform, const Node *node)
{
    const Ast3Node *source = node->source;
    bool is_svg = source->tag_traits & TAG_SVG &&
                  (source->namespace == NAMESPACE_SVG || !(source->tag_traits & TAG_HTML));
    if (!is_svg && !is_hyphenated(node) && !node_has_tag(node, "textarea"))
        return NULL;
    return tag_string(transform, source->tag);
}

static void add_part(Tag *tag, Code *part)
{
    LIST_PUSH(tag->transform->arena, tag->parts, part);
}

static Code *static_attribute(Transform *transform, Slice name, const Slice *value)
{
    Buffer *html = &transform->scratch;
    size_t start = html->length;
    buffer_add_byte(html, ' ');
    buffer_add(html, name);
    if (value) {
        buffer_add_string(html, "=\"");
        markup_add_escaped(html, *value);
        buffer_add_byte(html, '"');
    }
    return code_raw(transform->arena, take_scratch(transform, start));
}

static void merge_into(Arena *arena, Code *call, Code *value)
{
    code_merge_into_array(arena, &call->items.items[0], value);
}

static bool has_property(const Node *node, Slice name)
{
    if (slice_is(name, "className"))
        return node->source->namespace != NAMESPACE_SVG;
    const char *owners = slice_is(name, "htmlFor")     ? "label|output|script"
                         : slice_is(name, "httpEquiv") ? "meta"
                                                       : "form";
    return node->source->namespace == NAMESPACE_HTML && slice_is_one_of(node->source->tag, owners);
}

static Slice static_name(const Tag *tag, Slice name)
{
    Slice attribute = attribute_of_property(name);
    if (!attribute.bytes || !has_property(tag->node, name) ||
        options_is_custom_element(tag->transform->options, tag->node->source->tag) ||
        node_find_prop(tag->node, attribute.bytes))
        return name;
    return attribute;
}

static void add_static_style(Tag *tag, Slice text)
{
    Transform *transform = tag->transform;
    StyleText style = read_static_style(transform, text);
    Code *object = code_raw(transform->arena, style_text_json(transform->arena, &style));
    if (tag->style.call) {
        merge_into(transform->arena, tag->style.call, object);
        return;
    }
    size_t start = transform->scratch.length;
    LIST_EACH (declaration, &style.declarations)
        markup_add_declaration(&transform->scratch, declaration->name, declaration->value);
    Slice css = take_scratch(transform, start);
    tag->style = (Mergeable){object, tag->parts->count};
    add_part(tag, static_attribute(transform, SLICE("style"), &css));
    /* Room for the call and the closing quote, should a binding follow. */
    add_part(tag, NULL);
    add_part(tag, NULL);
}

static void add_static(Tag *tag, const Prop *prop)
{
    Slice name = prop->argument->text;
    if (slice_is(name, "key") || slice_is(name, "ref"))
        return;
    if (prop->value && slice_is(name, "style")) {
        add_static_style(tag, prop->value->text);
        return;
    }
    if (prop->value && slice_is(name, "class")) {
        tag->class.value = value_of(tag->transform->arena, prop);
        tag->class.place = tag->parts->count;
        tag->has_class_first = !tag->class.call;
    }
    add_part(tag, static_attribute(tag->transform, static_name(tag, name),
                                   prop->value ? &prop->value->text : NULL));
}

static void add_bound_style(Tag *tag, Code *value)
{
    Arena *arena = tag->transform->arena;
    Mergeable *style = &tag->style;
    if (style->call) {
        merge_into(arena, style->call, value);
        return;
    }
    style->call = CALL(tag->transform, HELPER_SSR_RENDER_STYLE,
                       style->value ? CODE_OF(arena, CODE_ARRAY, style->value, value) : value);
    Code *parts[] = {RAW(arena, " style=\""), style->call, RAW(arena, "\"")};
    for (uint32_t index = 0; index < ARRAY_COUNT(parts); index++) {
        if (style->value)
            tag->parts->items[style->place + index] = parts[index];
        else
            add_part(tag, parts[index]);
    }
}

static Lanes breaks_name(Bytes bytes)
{
    return (bytes == '>') | (bytes == '/') | (bytes == '=') | (bytes == '"') | (bytes == '\'') |
           (bytes == ' ') | (bytes == '\t') | (bytes == '\n') | (bytes == '\f') | (bytes == '\r');
}

static void add_bound_attribute(Tag *tag, Code *key, Code *value)
{
    Transform *transform = tag->transform;
    Slice name = key->text;
    if (!is_hyphenated(tag->node)) {
        Slice attribute = attribute_of_property(name);
        name = attribute.bytes ? attribute : unicode_lower(transform->arena, name);
    }
    if (attribute_traits(name) & ATTRIBUTE_BOOLEAN)
        add_part(tag, boolean_attribute(transform, name,
                                        CALL(transform, HELPER_SSR_INCLUDE_BOOLEAN_ATTR, value)));
    else if (slice_is(name, "hidden"))
        add_part(tag, CALL(transform, HELPER_SSR_RENDER_DYNAMIC_ATTR, key, value));
    else if (scan_finds(name, breaks_name))
        report(transform, DIAGNOSTIC_VUE3_UNSAFE_ATTRIBUTE, key->span, name);
    else
        add_part(tag, CALL(transform, HELPER_SSR_RENDER_ATTR, key, value));
}

static void add_bound(Tag *tag, Property property)
{
    Arena *arena = tag->transform->arena;
    if (code_is_string(property.key, "class")) {
        tag->class.call = CALL(tag->transform, HELPER_SSR_RENDER_CLASS, property.value);
        add_part(tag, RAW(arena, " class=\""));
        add_part(tag, tag->class.call);
        add_part(tag, RAW(arena, "\""));
    } else if (code_is_string(property.key, "style")) {
        add_bound_style(tag, property.value);
    } else if (!code_is_string(property.key, "key") && !code_is_string(property.key, "ref")) {
        add_bound_attribute(tag, property.key, property.value);
    }
}

static void add_directive(Tag *tag, Prop *prop)
{
    DirectiveResult result = {.count = 0};
    if (prop->directive == DIRECTIVE_ON ||
        !tag->transform->side->compile_directive(tag->transform, tag->node, prop, &result))
        return;
    if (result.markup)
        add_part(tag, result.markup);
    for (uint32_t index = 0; index < result.count; index++)
        add_bound(tag, result.properties[index]);
}

/* Whether the prop gives the element its content, and so is no attribute. */
static bool takes_content(Transform *transform, Node *node, const Prop *prop, bool are_merged)
{
    Arena *arena = transform->arena;
    if (!prop->value)
        return false;
    if (prop->directive == DIRECTIVE_HTML) {
        node->parts->content = JOIN(arena, RAW(arena, "("), prop->value, RAW(arena, ") ?? ''"));
    } else if (prop->directive == DIRECTIVE_TEXT) {
        server_replace_children(transform, node, prop->value);
    } else if (!prop_is_named(prop, "value") || !node_has_tag(node, "textarea")) {
        return false;
    } else if (prop->directive == DIRECTIVE_NONE) {
        size_t start = transform->scratch.length;
        markup_add_escaped(&transform->scratch, prop->value->text);
        if (transform->scratch.length > start)
            node->parts->content = code_raw(arena, take_scratch(transform, start));
    } else if (!are_merged) {
        server_replace_children(transform, node, prop->value);
    }
    return true;
}

/* Parity: an empty `class` stays, unless it would hide the bound one from the browser. */
static void merge_classes(Tag *tag)
{
    if (!tag->class.call || !tag->class.value)
        return;
    merge_into(tag->transform->arena, tag->class.call, tag->class.value);
    if (tag->class.value->text.length == 0) {
        if (!tag->has_class_first)
            return;
        note_correction(tag->transform, CORRECTION_SERVER_CONTENT);
    }
    tag->parts->items[tag->class.place] = NULL;
}

void server_add_attributes(Transform *transform, Node *node, bool are_merged)
{
    Tag tag = {transform, node, &node->parts->start_tag};
    bool is_input = node_has_tag(node, "input");
    LIST_EACH (prop, &node->props) {
        if (is_input && (prop_is_named(prop, "true-value") || prop_is_named(prop, "false-value")))
            continue;
        if (prop->directive == DIRECTIVE_SLOT)
            report_prop(transform, DIAGNOSTIC_VUE3_MISPLACED_SLOT, prop);
        else if (takes_content(transform, node, prop, are_merged) || are_merged)
            continue;
        else if (prop->directive == DIRECTIVE_NONE)
            add_static(&tag, prop);
        else
            add_directive(&tag, prop);
    }
    merge_classes(&tag);
}
