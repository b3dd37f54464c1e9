/* `v-html` and `v-text`, which set a DOM property in place of the children. */
#include "transform/vue3/steps.h"

static Code *take_over_content(Transform *transform, Node *node, const Prop *prop,
                               DiagnosticId without_value, DiagnosticId with_children)
{
    if (!prop->value)
        report_prop(transform, without_value, prop);
    if (node->children.count)
        report_prop(transform, with_children, prop);
    node->children.count = 0;
    return prop->value ? prop->value : STRING(transform->arena, "");
}

void v_html_compile(Transform *transform, Node *node, const Prop *prop, DirectiveResult *result)
{
    Code *html = take_over_content(transform, node, prop, DIAGNOSTIC_VUE3_HTML_WITHOUT_EXPRESSION,
                                   DIAGNOSTIC_VUE3_HTML_WITH_CHILDREN);
    add_property(result, code_string(transform->arena, SLICE("innerHTML"), prop_span(prop)), html);
}

void v_text_compile(Transform *transform, Node *node, const Prop *prop, DirectiveResult *result)
{
    Code *text = take_over_content(transform, node, prop, DIAGNOSTIC_VUE3_TEXT_WITHOUT_EXPRESSION,
                                   DIAGNOSTIC_VUE3_TEXT_WITH_CHILDREN);
    if (text->constness == NOT_CONSTANT) {
        text = CALL(transform, HELPER_TO_DISPLAY_STRING, text);
        text->span = prop_span(prop);
    }
    add_property(result, STRING(transform->arena, "textContent"), text);
}
