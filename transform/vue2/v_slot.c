/* Slot content in all three spellings (`slot`, `slot-scope`, `v-slot`), and `<slot>` outlets. */
#include "runtime-helpers/tags.h"
#include "support/js_object.h"
#include "support/js_string.h"
#include "support/unicode.h"
#include "transform/vue2/lowering.h"

bool vue2_is_scoped_slot(const Ast2Element *source)
{
    return ast2_filled_attribute(source, NAME2_SLOT_SCOPE) ||
           ((ast2_attribute(source, NAME2_V_SLOT) || ast2_filled_attribute(source, NAME2_SCOPE)) &&
            slice_is(source->node.text, "template"));
}

static bool can_receive_slots(Arena *arena, const Ast2Element *source)
{
    if (vue2_bound_attribute(source, NAME2_IS))
        return true;
    const Ast2Attribute *is = ast2_filled_attribute(source, NAME2_IS);
    if (!is)
        return !(source->node.flags & AST2_PLATFORM_TAG);
    return !(tag_traits(is->value) & TAG_VUE2_HTML) &&
           !(tag_traits(unicode_lower(arena, is->value)) & TAG_VUE2_SVG);
}

static const Parameters2 *lower_scope(Lowering2 *lowering, const Ast2Attribute *attribute)
{
    static const Code2 nothing = {.text = SLICE_INIT("")};
    static const Parameters2 none = {&nothing};
    if (attribute->value.length == 0)
        return &none;
    Parameters2 *scope = arena_allocate(lowering->arena, sizeof *scope);
    *scope = vue2_parameters(lowering, attribute->value, site2_of(attribute));
    return scope;
}

static void lower_slot_scope(Visit2 *visit)
{
    Lowering2 *lowering = visit->lowering;
    Element2 *element = visit->element;
    const Ast2Attribute *scope = element->is_template ? vue2_take_filled(visit, NAME2_SCOPE) : NULL;
    if (scope)
        vue2_report(lowering, DIAGNOSTIC_VUE2_SCOPE_ATTRIBUTE, scope->span, NO_SLICE);
    else if (!(scope = vue2_take_filled(visit, NAME2_SLOT_SCOPE)))
        return;
    if (!element->is_template && ast2_filled_attribute(visit->source, NAME2_V_FOR))
        vue2_report(lowering, DIAGNOSTIC_VUE2_SLOT_SCOPE_WITH_FOR, scope->span, NO_SLICE);
    element->slot_scope = lower_scope(lowering, scope);
}

static void lower_slot_target(Visit2 *visit)
{
    Element2 *element = visit->element;
    Code2 *target = vue2_take_binding(visit, NAME2_SLOT);
    if (!target)
        return;
    if (slice_is(target->text, target->form == CODE2_TEXT ? "" : "\"\"")) {
        element->slot_target =
            code2_new_text(visit->lowering->arena, SLICE("default"), target->origin);
    } else {
        element->slot_target = target;
    }
    element->has_dynamic_slot = vue2_bound_attribute(visit->source, NAME2_SLOT) != NULL;
    /* Web components need the attribute itself. */
    if (!element->is_template && !element->slot_scope)
        vue2_add_property(visit, &element->attributes, (Property2){SLICE("slot"), NULL, target});
}

static const Ast2Attribute *first_slot_directive(const Ast2Element *source)
{
    const Ast2Attribute *attribute = source->first_attribute;
    while (attribute->known != NAME2_V_SLOT)
        attribute = attribute->next;
    return attribute;
}

static void apply_slot_directive(Lowering2 *lowering, Element2 *slot,
                                 const Ast2Attribute *attribute)
{
    Slice name = attribute->name;
    if (slice_is(name, "#"))
        vue2_report(lowering, DIAGNOSTIC_VUE2_MISSING_SLOT_NAME, attribute->span, NO_SLICE);
    else if (name.bytes[0] != '#' && name.length <= sizeof "v-slot:" - 1)
        name = SLICE("#default");
    name = slice_from(name, name.bytes[0] == '#' ? 1 : sizeof "v-slot:" - 1);

    slot->has_dynamic_slot = vue2_strip_brackets(&name);
    if (!slot->has_dynamic_slot && js_string_needs_escapes(name, '"'))
        compilation_correct(lowering->compilation, CORRECTION_ESCAPING);
    slot->slot_target = slot->has_dynamic_slot
                            ? vue2_dynamic_argument(lowering, name, attribute)
                            : code2_new_text(lowering->arena, name, attribute->span.start);
    slot->slot_scope = lower_scope(lowering, attribute);
}

static void lower_slot_directive(Visit2 *visit)
{
    Lowering2 *lowering = visit->lowering;
    Element2 *element = visit->element;
    const Ast2Attribute *attribute = first_slot_directive(visit->source);
    Span place = lowering->is_own_format ? attribute->span : ast2_whole_span(visit->source);
    if (element->slot_target || element->slot_scope)
        vue2_report(lowering, DIAGNOSTIC_VUE2_MIXED_SLOT_SYNTAX, place, NO_SLICE);
    const Element2 *receiver = element->is_template ? element->parent : element;
    if (receiver && !can_receive_slots(lowering->arena, receiver->source))
        vue2_report(lowering, DIAGNOSTIC_VUE2_MISPLACED_SLOT,
                    element->is_template ? place : attribute->span, NO_SLICE);
    if (element->is_template)
        apply_slot_directive(lowering, element, attribute);
}

void vue2_lower_slot_attributes(Visit2 *visit)
{
    if (visit->source->names & (ast2_name_bit(NAME2_SCOPE) | ast2_name_bit(NAME2_SLOT_SCOPE)))
        lower_slot_scope(visit);
    if (vue2_has_any_spelling(visit->source, NAME2_SLOT))
        lower_slot_target(visit);
    if (vue2_take(visit, NAME2_V_SLOT))
        lower_slot_directive(visit);
    if (visit->element->is_outlet)
        visit->element->outlet_name = vue2_take_binding(visit, NAME2_NAME);
}

/* Whether both slots can show, although their names are spelled alike. */
static bool can_coexist(const Element2 *earlier, const Element2 *later)
{
    bool is_optional =
        later->branches.count && !ast2_filled_attribute(later->source, NAME2_SLOT_SCOPE);
    return is_optional || (later->has_dynamic_slot && (earlier->loop || later->loop));
}

void vue2_attach_scoped_slot(Lowering2 *lowering, Element2 *parent, Element2 *slot)
{
    Arena *arena = lowering->arena;
    if (!parent->scoped_slots)
        parent->scoped_slots = ARENA_NEW(arena, Slots2);
    Slots2 *slots = parent->scoped_slots;
    parent->is_plain = false;

    const Code2 *target = slot->slot_target;
    Slice name = !target                      ? SLICE("\"default\"")
                 : target->form == CODE2_TEXT ? js_string_of(arena, target->text)
                                              : target->text;
    NameEntry *place = name_map_insert(arena, &slots->places, name);
    if (place->value && !can_coexist(slots->list.items[place->value - 1], slot)) {
        slots->list.items[place->value - 1] = slot;
        return;
    }
    slots->has_namesakes |= place->value != 0;
    LIST_PUSH(arena, &slots->list, slot);
    place->value = slots->list.count;
}

/* `v-slot` on a component wraps all its children in one slot. */
static void wrap_children_in_slot(Lowering2 *lowering, Element2 *element)
{
    const Ast2Attribute *attribute = first_slot_directive(element->source);
    if (element->scoped_slots)
        vue2_report(lowering, DIAGNOSTIC_VUE2_AMBIGUOUS_DEFAULT_SLOT, attribute->span, NO_SLICE);
    Element2 *slot = element2_new_template(lowering->arena, element);
    apply_slot_directive(lowering, slot, attribute);
    slot->children = element->children;
    element->children = (Node2List){0};
    LIST_EACH (child, &slot->children) {
        if (node2_element(*child))
            node2_element(*child)->parent = slot;
    }
    vue2_attach_scoped_slot(lowering, element, slot);
}

/* Parity: slots whose names are bound to integers come first. */
static void order_slots(Arena *arena, Slots2 *slots)
{
    if (slots->list.count < 2 || slots->list.count != slots->places.entries.count)
        return;
    const NameEntry *entries = js_object_entries(arena, &slots->places);
    Element2 **ordered = ARENA_ARRAY(arena, Element2 *, slots->list.capacity);
    for (uint32_t index = 0; index < slots->list.count; index++)
        ordered[index] = slots->list.items[entries[index].value - 1];
    slots->list.items = ordered;
}

void vue2_finish_slots(Visit2 *visit)
{
    Element2 *element = visit->element;
    uint32_t kept = 0;
    LIST_EACH (child, &element->children) {
        if (!node2_element(*child) || !node2_element(*child)->slot_scope)
            element->children.items[kept++] = *child;
    }
    element->children.count = kept;
    if ((visit->taken & ast2_name_bit(NAME2_V_SLOT)) && !element->is_template)
        wrap_children_in_slot(visit->lowering, element);
    vue2_trim_children(visit->lowering, element);
    order_slots(visit->lowering->arena, element->scoped_slots);
}
