/* The attributes that the compiler knows by name, and the plain ones. */
#include "parser/style_text.h"
#include "support/scan.h"
#include "support/unicode.h"
#include "transform/vue2/lowering.h"

static const Ast2Attribute *take_bound(Visit2 *visit, unsigned name)
{
    const Ast2Attribute *attribute = vue2_take_filled(visit, name + SPELLING_SHORT);
    return attribute ? attribute : vue2_take(visit, name + SPELLING_LONG);
}

/* Parity: these attributes may be bound to nothing, and then count as missing. */
static Code2 *lower_bound(Lowering2 *lowering, const Ast2Attribute *attribute)
{
    Slice text = attribute ? js_trim(attribute->value) : NO_SLICE;
    if (text.length == 0)
        return NULL;
    return vue2_filtered_expression(lowering, text, site2_of(attribute));
}

/* The code of `:name`, or else the text of `name`, or null. */
Code2 *vue2_take_binding(Visit2 *visit, unsigned name)
{
    if (!vue2_has_any_spelling(visit->source, name))
        return NULL;
    const Ast2Attribute *attribute = take_bound(visit, name);
    if (attribute)
        return lower_bound(visit->lowering, attribute);
    attribute = vue2_take(visit, name);
    return attribute
               ? code2_new_text(visit->lowering->arena, attribute->value, attribute->span.start)
               : NULL;
}

static Span span_of_binding(const Ast2Element *source, unsigned name)
{
    const Ast2Attribute *attribute = vue2_bound_attribute(source, name);
    return (attribute ? attribute : ast2_attribute(source, name))->span;
}

static void lower_key(Visit2 *visit)
{
    Element2 *element = visit->element;
    const Code2 *key = element->key = vue2_take_binding(visit, NAME2_KEY);
    if (!key)
        return;
    if (element->is_template || element->is_outlet) {
        vue2_report(visit->lowering, DIAGNOSTIC_VUE2_KEY_ON_ABSTRACT_TAG,
                    span_of_binding(visit->source, NAME2_KEY), element2_tag(element));
    }
    if (element->loop && element->parent && key->form != CODE2_TEXT &&
        slice_is(element2_tag(element->parent), "transition-group") &&
        slice_equal(element->loop->last_index_alias, key->text)) {
        vue2_report(visit->lowering, DIAGNOSTIC_VUE2_INDEX_AS_TRANSITION_KEY,
                    span_of_binding(visit->source, NAME2_KEY), NO_SLICE);
    }
}

static void refuse_interpolation(Lowering2 *lowering, const Ast2Attribute *attribute)
{
    Slice rest = attribute->value;
    Interpolation found;
    if (vue2_take_interpolation(&rest, &lowering->delimiters, &found)) {
        vue2_report(lowering, DIAGNOSTIC_VUE2_ATTRIBUTE_INTERPOLATION, attribute->span,
                    attribute->name);
    }
}

static inline Code2 *lower_static_value(Lowering2 *lowering, const Ast2Attribute *attribute)
{
    if (!attribute->is_simple || lowering->delimiters.is_custom)
        refuse_interpolation(lowering, attribute);
    return code2_new_text(lowering->arena, attribute->value, attribute->span.start);
}

static bool is_single_spaced(Slice text)
{
    const char *end = slice_end(text);
    for (const char *at = text.bytes; (at = scan_until(at, end, scan_possible_blank)) < end; at++) {
        if (*at != ' ' || at == text.bytes || at + 1 == end || at[1] == ' ')
            return false;
    }
    return true;
}

static Slice tidy_class_names(Arena *arena, Slice names)
{
    if (is_single_spaced(names))
        return names;
    Buffer normal = {.arena = arena};
    for (Slice rest = js_trim(names); rest.length;) {
        Slice after_blanks = js_trim_start(rest);
        if (after_blanks.length < rest.length)
            buffer_add_byte(&normal, ' ');
        const char *next = after_blanks.bytes;
        unicode_next(&next, slice_end(rest));
        next = scan_until(next, slice_end(rest), scan_possible_blank);
        buffer_add(&normal, slice_between(after_blanks.bytes, next));
        rest = slice_between(next, slice_end(rest));
    }
    return buffer_text(&normal);
}

static void lower_class(Visit2 *visit)
{
    Lowering2 *lowering = visit->lowering;
    const Ast2Attribute *attribute = vue2_take_filled(visit, NAME2_CLASS);
    if (attribute) {
        Code2 *names = lower_static_value(lowering, attribute);
        names->text = tidy_class_names(lowering->arena, names->text);
        visit->element->static_class = names;
    }
    visit->element->class_binding = lower_bound(lowering, take_bound(visit, NAME2_CLASS));
}

static void lower_style(Visit2 *visit)
{
    Lowering2 *lowering = visit->lowering;
    const Ast2Attribute *attribute = vue2_take_filled(visit, NAME2_STYLE);
    if (attribute) {
        Code2 *text = lower_static_value(lowering, attribute);
        StyleText style = style_text_parse(lowering->arena, text->text, STYLE_DIALECT_VUE2);
        Code2 *object =
            code2_new(lowering->arena, style_text_json(lowering->arena, &style), text->origin);
        if (style.departs)
            code2_correct(object, CORRECTION_SPLITTING);
        visit->element->static_style = object;
    }
    visit->element->style_binding = lower_bound(lowering, take_bound(visit, NAME2_STYLE));
}

static void lower_plain_attribute(Visit2 *visit, const Ast2Attribute *attribute)
{
    Element2 *element = visit->element;
    Code2 *value = lower_static_value(visit->lowering, attribute);
    vue2_add_property(visit, &element->attributes, (Property2){attribute->name, NULL, value});
    /* Browsers read this attribute only when they create the element from HTML. */
    if (slice_is(attribute->name, "muted") && slice_is(element2_tag(element), "video") &&
        !element->component) {
        Code2 *on = code2_new(visit->lowering->arena, SLICE("true"), value->origin);
        vue2_add_property(visit, &element->dom_properties, (Property2){attribute->name, NULL, on});
    }
}

/* Parity: of a repeated name, the last gives the value but the first is the one taken. */
static bool was_taken(Ast2NameSet *taken, const Ast2Attribute *attribute)
{
    Ast2NameSet bit = *taken & ast2_name_bit(attribute->known);
    *taken &= ~bit;
    return bit != 0;
}

void vue2_lower_attributes(Visit2 *visit)
{
    Element2 *element = visit->element;
    const Ast2Element *source = visit->source;
    if (vue2_has_any_spelling(source, NAME2_KEY))
        lower_key(visit);
    element->is_plain = !element->key && visit->taken_count == source->attribute_count;
    if (visit->taken_count == source->attribute_count)
        return;

    const Ast2Attribute *type = ast2_attribute(source, NAME2_TYPE);
    visit->type = type ? type->value : NO_SLICE;
    element->ref = vue2_take_binding(visit, NAME2_REF);
    vue2_lower_slot_attributes(visit);
    element->component = vue2_take_binding(visit, NAME2_IS);
    element->is_inline_template = vue2_take(visit, NAME2_INLINE_TEMPLATE) != NULL;
    if (vue2_has_any_spelling(source, NAME2_CLASS))
        lower_class(visit);
    if (vue2_has_any_spelling(source, NAME2_STYLE))
        lower_style(visit);

    Ast2NameSet taken = visit->taken;
    for (const Ast2Attribute *each = source->first_attribute; each; each = each->next) {
        if (was_taken(&taken, each))
            continue;
        if (each->is_directive)
            vue2_lower_directive(visit, each);
        else
            lower_plain_attribute(visit, each);
    }
    if (element->directives.count)
        vue2_expand_directives(visit);
    if (element->events)
        vue2_order_events(visit->lowering->arena, element->events);
    if (element->native_events)
        vue2_order_events(visit->lowering->arena, element->native_events);
}

void vue2_lower_raw_attributes(Visit2 *visit)
{
    Element2 *element = visit->element;
    Ast2NameSet taken = visit->taken;
    for (const Ast2Attribute *each = visit->source->first_attribute; each; each = each->next) {
        if (each->is_directive && each->known != NAME2_V_FOR)
            vue2_accept_unusual(visit->lowering, site2_of(each), each->value);
        if (was_taken(&taken, each))
            continue;
        Code2 *value = code2_new_text(visit->lowering->arena, each->value, each->span.start);
        vue2_add_property(visit, &element->attributes, (Property2){each->name, NULL, value});
    }
    /* The reference expands such an input even here, and heeds its `v-else` and `v-for`. */
    if (vue2_has_dynamic_input_type(visit->source))
        compilation_correct(visit->lowering->compilation, CORRECTION_ESCAPING);
    element->is_plain = element->attributes.count == 0 && !element->has_v_pre;
}
