/* An `<input v-model>` whose type is bound becomes three: a checkbox, a radio button and any other
 * field, chained by tests of the type. */
#include "support/unicode.h"
#include "transform/vue2/lowering.h"

static const Ast2Attribute *find_type_source(const Ast2Element *source)
{
    const Ast2Attribute *bound = vue2_bound_attribute(source, NAME2_TYPE);
    if (bound && js_trim(bound->value).length)
        return bound;
    return ast2_filled_attribute(source, NAME2_TYPE) ? NULL
                                                     : ast2_filled_attribute(source, NAME2_V_BIND);
}

static bool is_modelled_input(const Ast2Element *source)
{
    return ast2_filled_attribute(source, NAME2_V_MODEL) && slice_is(source->node.text, "input");
}

bool vue2_has_dynamic_input_type(const Ast2Element *source)
{
    return is_modelled_input(source) && find_type_source(source);
}

/* Parity: `:type=" "` is dropped from such an input, where it would be a fault on any other. */
bool vue2_has_blank_input_type(const Ast2Element *source)
{
    return is_modelled_input(source) && vue2_bound_attribute(source, NAME2_TYPE) &&
           !find_type_source(source);
}

/* A copy of the tag without the `removed` attributes, and with `type` at its end. */
static const Ast2Element *copy_tag(Arena *arena, const Ast2Element *source, Ast2NameSet removed,
                                   Ast2Attribute type)
{
    Ast2Element *copy = ARENA_NEW(arena, Ast2Element);
    copy->node = source->node;
    Ast2Attribute *attributes = ARENA_ARRAY(arena, Ast2Attribute, source->attribute_count + 1);
    for (const Ast2Attribute *each = source->first_attribute; each; each = each->next) {
        if (!(removed & ast2_name_bit(each->known)))
            attributes[copy->attribute_count++] = *each;
    }
    attributes[copy->attribute_count++] = type;
    for (uint32_t index = 0; index < copy->attribute_count; index++) {
        attributes[index].next = index + 1 < copy->attribute_count ? &attributes[index + 1] : NULL;
        copy->names |= ast2_name_bit(attributes[index].known);
    }
    copy->first_attribute = attributes;
    return copy;
}

static Element2 *lower_variant(const Visit2 *original, Ast2Attribute type, bool keeps_loop)
{
    Lowering2 *lowering = original->lowering;
    Ast2NameSet removed = original->taken | (keeps_loop ? 0 : ast2_name_bit(NAME2_V_FOR));
    const Ast2Element *source = copy_tag(lowering->arena, original->source, removed, type);
    Visit2 visit = {lowering, source,
                    vue2_new_element(lowering, source, original->element->parent)};
    vue2_lower_loop(&visit);
    vue2_lower_attributes(&visit);
    return visit.element;
}

static const Code2 *take_type(Visit2 *visit, const Ast2Attribute *attribute)
{
    const Code2 *bound = NULL;
    if (vue2_bound_attribute(visit->source, NAME2_TYPE))
        bound = vue2_take_binding(visit, NAME2_TYPE);
    if (bound)
        return bound;
    Code2 *object = vue2_expression(visit->lowering, attribute->value, site2_of(attribute));
    return CODE2_FILL(visit->lowering->arena, "(%0).type", object);
}

static const Code2 *type_test(Lowering2 *lowering, const Code2 *type, Slice name,
                              const Code2 *condition)
{
    Code2 *test = CODE2_FILL(lowering->arena, "(%0)==='%1'", type, &(Code2){.text = name});
    if (condition)
        test = CODE2_FILL(lowering->arena, "%0&&(%1)", test, condition);
    return test;
}

Element2 *vue2_split_by_input_type(Lowering2 *lowering, const Ast2Element *source, Element2 *parent)
{
    Visit2 visit = {lowering, source, vue2_new_element(lowering, source, parent)};
    const Ast2Attribute *origin = find_type_source(source);
    bool was_checked = lowering->is_checked;
    lowering->is_checked = false;
    const Code2 *type = take_type(&visit, origin);
    vue2_lower_condition(&visit);
    lowering->is_checked = was_checked;
    vue2_take(&visit, NAME2_V_ELSE);
    vue2_take(&visit, NAME2_V_ELSE_IF);
    const Element2 *original = visit.element;
    const Code2 *condition = original->branches.count ? original->branches.items->test : NULL;

    Element2 *head = NULL;
    static const Slice kinds[] = {SLICE_INIT("checkbox"), SLICE_INIT("radio")};
    for (size_t index = 0; index < ARRAY_COUNT(kinds); index++) {
        Ast2Attribute fixed = {NULL, SLICE("type"), kinds[index], origin->span, NAME2_TYPE};
        Element2 *variant = lower_variant(&visit, fixed, !head);
        head = head ? head : variant;
        lowering->is_checked = false;
        vue2_add_branch(lowering, head, type_test(lowering, type, kinds[index], condition),
                        variant);
    }
    Ast2Attribute bound = {
        NULL, SLICE(":type"), type->text, origin->span, NAME2_TYPE + SPELLING_SHORT, true};
    vue2_add_branch(lowering, head, condition, lower_variant(&visit, bound, false));
    lowering->is_checked = was_checked;
    head->is_else = original->is_else;
    head->else_test = original->else_test;
    return head;
}
