/* Chains of `v-if`, `v-else-if` and `v-else`. */
#include "support/unicode.h"
#include "transform/vue2/lowering.h"

void vue2_add_branch(Lowering2 *lowering, Element2 *head, const Code2 *test, Element2 *element)
{
    LIST_PUSH(lowering->arena, &head->branches, (Branch2){test, element});
}

static const Code2 *lower_test(Lowering2 *lowering, const Ast2Attribute *attribute)
{
    return vue2_expression(lowering, attribute->value, site2_of(attribute));
}

void vue2_lower_condition(Visit2 *visit)
{
    Element2 *element = visit->element;
    const Ast2Attribute *test = vue2_take_filled(visit, NAME2_V_IF);
    if (test) {
        vue2_add_branch(visit->lowering, element, lower_test(visit->lowering, test), element);
        return;
    }
    if ((test = vue2_take(visit, NAME2_V_ELSE))) {
        element->is_else = true;
        vue2_accept_unusual(visit->lowering, site2_of(test), test->value);
    }
    if ((test = vue2_take_filled(visit, NAME2_V_ELSE_IF))) {
        element->is_else = true;
        element->else_test = lower_test(visit->lowering, test);
    }
}

static void drop_text_before_else(Lowering2 *lowering, Node2List *siblings)
{
    for (; siblings->count && !node2_element(LIST_LAST(siblings)); siblings->count--) {
        if (vue2_is_single_space(LIST_LAST(siblings)))
            continue;
        uint32_t start = node2_text(LIST_LAST(siblings))->content.origin;
        Slice rest = slice_from(lowering->compilation->source, start);
        uint32_t length = slice_find_byte(slice_from(rest, 1), '<');
        Slice text = slice_range(rest, 0, length == NOT_FOUND ? 0 : 1 + length);
        Span span = vue2_span_in_source(lowering, lowering->is_own_format ? js_trim(text) : text);
        vue2_report(lowering, DIAGNOSTIC_VUE2_TEXT_BEFORE_ELSE, span, NO_SLICE);
    }
}

void vue2_attach_else(Lowering2 *lowering, Element2 *parent, Element2 *element)
{
    drop_text_before_else(lowering, &parent->children);
    Element2 *head = parent->children.count ? node2_element(LIST_LAST(&parent->children)) : NULL;
    if (head && head->branches.count) {
        vue2_add_branch(lowering, head, element->else_test, element);
        return;
    }
    const Ast2Attribute *attribute =
        ast2_attribute(element->source, element->else_test ? NAME2_V_ELSE_IF : NAME2_V_ELSE);
    vue2_report(lowering, DIAGNOSTIC_VUE2_ELSE_WITHOUT_IF,
                attribute ? attribute->span : element->source->node.span,
                element->else_test ? SLICE("v-else-if") : SLICE("v-else"));
}
