/* A long run of static siblings mounts faster from one piece of HTML than from vnodes. */
#include "runtime-helpers/attributes.h"
#include "transform/optimize/vue3_static.h"

/* A run is worth it from either of these on. */
enum { ENOUGH_NODES = 20, ENOUGH_ELEMENTS_WITH_PROPS = 5 };

typedef struct {
    uint32_t nodes, elements_with_props;
} Weight;

/* Only then does setting the attribute in markup do what setting the prop would. */
static bool is_known_attribute(Slice name, Namespace namespace)
{
    static const unsigned trait[] = {ATTRIBUTE_HTML, ATTRIBUTE_SVG, ATTRIBUTE_MATHML};
    return attribute_traits(name) & trait[namespace] || slice_starts_with(name, "data-") ||
           slice_starts_with(name, "aria-");
}

static bool prop_fits_markup(const Options *options, const Node *node, const Prop *prop)
{
    if (prop->directive > DIRECTIVE_BIND)
        return true;
    if (!prop->argument || prop->argument->kind != CODE_STRING)
        return false;
    Slice name = prop->argument->text;
    if (!is_known_attribute(name, node->source->namespace))
        return false;
    if (prop->directive == DIRECTIVE_NONE)
        return true;
    if (!prop->value || !code_is_atom(prop->value) || prop->value->constness < CONSTANT_LITERAL)
        return false;
    if (attribute_is_on_or_off(name) && options_is_custom_element(options, node->source->tag))
        return false;
    /* An option's bound value keeps its type. */
    return !slice_is(name, "value") || !node_has_tag(node, "option") ||
           node->source->namespace != NAMESPACE_HTML;
}

static bool weigh(const Options *options, const Node *node, Weight *weight)
{
    weight->nodes++;
    weight->elements_with_props += node->props.count > 0;
    LIST_EACH (prop, &node->props) {
        if (!prop_fits_markup(options, node, prop))
            return false;
    }
    LIST_EACH (child, &node->children) {
        if (!weigh(options, *child, weight))
            return false;
    }
    return true;
}

static bool joins_run(const Options *options, const Node *node, Weight *run)
{
    if (!(node->flags & NODE_IS_STATIC))
        return false;
    if (node->source->tag_traits & TAG_TABLE_PART || node_has(node, DIRECTIVE_ONCE))
        return false;
    Weight weight = *run;
    if (!weigh(options, node, &weight))
        return false;
    *run = weight;
    return true;
}

static void replace_run(Template *template, Node **nodes, uint32_t count)
{
    Code *markup = vue3_static_markup(template, nodes, count);
    if (!markup)
        return;
    Arena *arena = template->compilation->arena;
    Code *call =
        CODE_OF(arena, CODE_CALL, markup, code_raw(arena, numbered_name(arena, SLICE(""), count)));
    call->helper = helper_set_use(&template->helpers, HELPER_CREATE_STATIC);
    nodes[0]->code = call;
    for (uint32_t index = 1; index < count; index++)
        nodes[index]->kind = NODE_ABSORBED;
}

void vue3_stringify_runs(Template *template, Node *parent)
{
    Node **children = parent->children.items;
    for (uint32_t start = 0, end = 0; start < parent->children.count; start = ++end) {
        Weight run = {0};
        while (end < parent->children.count &&
               joins_run(template->compilation->options, children[end], &run))
            end++;
        if (run.nodes >= ENOUGH_NODES || run.elements_with_props >= ENOUGH_ELEMENTS_WITH_PROPS)
            replace_run(template, children + start, end - start);
    }
}
