/* The walk over the syntax tree. */
#include "transform/vue2/lower.h"

#include "transform/vue2/lowering.h"

static Element2 *lower_element(Lowering2 *lowering, const Ast2Element *source, Element2 *parent);

Element2 *vue2_new_element(Lowering2 *lowering, const Ast2Element *source, Element2 *parent)
{
    Slice tag = source->node.text;
    Element2 *element = ARENA_NEW(lowering->arena, Element2);
    element->source = source;
    element->parent = parent;
    element->is_template = slice_is(tag, "template");
    element->is_outlet = slice_is(tag, "slot");
    element->is_foreign = (source->node.flags & AST2_SVG_TAG) || slice_is(tag, "math") ||
                          (parent && parent->is_foreign);
    element->is_in_loop = parent && parent->is_in_loop;
    return element;
}

Element2 *element2_new_template(Arena *arena, Element2 *parent)
{
    static const Ast2Element source = {
        .node = {.text = SLICE_INIT("template"), .flags = AST2_PLATFORM_TAG}};
    Element2 *element = ARENA_NEW(arena, Element2);
    element->source = &source;
    element->parent = parent;
    element->is_template = true;
    return element;
}

static bool has_side_effects(const Ast2Element *source)
{
    if (!slice_is(source->node.text, "script"))
        return slice_is(source->node.text, "style");
    const Ast2Attribute *type = ast2_filled_attribute(source, NAME2_TYPE);
    return !type || slice_is(type->value, "text/javascript");
}

static void lower_child_element(Lowering2 *lowering, Element2 *parent, const Ast2Element *source)
{
    Element2 *child = lower_element(lowering, source, parent);
    if (has_side_effects(source))
        return;
    if (child->is_else) {
        vue2_attach_else(lowering, parent, child);
        return;
    }
    /* A scoped slot stays among the children for now, so that a `v-else` can find it. */
    if (child->slot_scope)
        vue2_attach_scoped_slot(lowering, parent, child);
    parent->children.items[parent->children.count++] = &child->node;
}

static void lower_children(Lowering2 *lowering, Element2 *element)
{
    const Ast2Element *source = element->source;
    LIST_RESERVE(lowering->arena, &element->children, source->child_count);
    for (const Ast2Node *child = source->first_child; child; child = child->next) {
        if (child->kind == AST2_ELEMENT)
            lower_child_element(lowering, element, ast2_as_element(child));
        else
            vue2_lower_text(lowering, element, child);
    }
    vue2_trim_children(lowering, element);
}

static bool is_branch_or_slot(const Ast2Element *source)
{
    bool is_else =
        !ast2_filled_attribute(source, NAME2_V_IF) &&
        (ast2_attribute(source, NAME2_V_ELSE) || ast2_filled_attribute(source, NAME2_V_ELSE_IF));
    return is_else || vue2_is_scoped_slot(source);
}

static Element2 *lower_start_tag(Visit2 *visit, Element2 *parent, bool is_raw)
{
    Lowering2 *lowering = visit->lowering;
    const Ast2Element *source = visit->source;
    if (!is_raw && vue2_has_dynamic_input_type(source))
        return visit->element = vue2_split_by_input_type(lowering, source, parent);
    if (vue2_has_blank_input_type(source))
        vue2_take_binding(visit, NAME2_TYPE);
    Element2 *element = visit->element = vue2_new_element(lowering, source, parent);
    if (is_raw) {
        element->is_raw = true;
        element->has_v_pre = !(parent && parent->is_raw) && vue2_take(visit, NAME2_V_PRE);
        vue2_lower_raw_attributes(visit);
        return element;
    }
    vue2_lower_loop(visit);
    vue2_lower_condition(visit);
    const Ast2Attribute *once = vue2_take(visit, NAME2_V_ONCE);
    if (once) {
        element->is_once = true;
        vue2_accept_unusual(lowering, site2_of(once), once->value);
    }
    vue2_lower_attributes(visit);
    return element;
}

static Element2 *lower_element(Lowering2 *lowering, const Ast2Element *source, Element2 *parent)
{
    Slice tag = source->node.text;
    bool was_checked = lowering->is_checked;
    bool is_raw = (parent && parent->is_raw) || ast2_attribute(source, NAME2_V_PRE);
    if (parent && !is_raw && is_branch_or_slot(source))
        lowering->is_checked = false;
    vue2_check_markup(lowering, source);
    if (has_side_effects(source))
        vue2_report(lowering, DIAGNOSTIC_VUE2_SIDE_EFFECT_TAG, source->node.span, tag);

    /* A `v-once` may move its code away from the locals that it reads. */
    lowering->lists_variables |= ast2_attribute(source, NAME2_V_ONCE) != NULL;

    Visit2 visit = {.lowering = lowering, .source = source};
    Element2 *element = lower_start_tag(&visit, parent, is_raw);
    if (lowering->options->asset_urls && element->attributes.count)
        vue2_transform_asset_urls(lowering, element);

    bool is_pre = slice_is(tag, "pre");
    bool holds_slot = (visit.taken & ast2_name_bit(NAME2_V_SLOT)) && !element->is_template;
    lowering->in_pre |= is_pre;
    lowering->is_checked &= !holds_slot;
    if (source->first_child)
        lower_children(lowering, element);
    lowering->is_checked = was_checked;
    if (holds_slot || element->scoped_slots)
        vue2_finish_slots(&visit);
    /* Parity: the end of an inner `<pre>` also ends the outer one's hold on whitespace. */
    lowering->in_pre &= !is_pre;
    return element;
}

static void check_root(Lowering2 *lowering, const Element2 *root)
{
    const Ast2Attribute *loop = ast2_attribute(root->source, NAME2_V_FOR);
    if (root->is_template || root->is_outlet) {
        vue2_report(lowering, DIAGNOSTIC_VUE2_FRAGMENT_ROOT, root->source->node.span,
                    root->is_template ? SLICE("a `<template>`") : SLICE("a `<slot>`"));
    } else if (loop) {
        vue2_report(lowering, DIAGNOSTIC_VUE2_FRAGMENT_ROOT, loop->span,
                    SLICE("an element with `v-for`"));
    }
}

Element2 *vue2_lower(Compilation *compilation, const Ast2Element *document)
{
    const Options *options = compilation->options;
    Lowering2 lowering = {
        .compilation = compilation,
        .arena = compilation->arena,
        .options = options,
        .delimiters = vue2_delimiters(options),
        .lists_variables = vue2_strips_with(options) || options->source_map,
        .is_own_format = options->format != FORMAT_FUNCTION && options->format != FORMAT_SFC,
        .is_checked = true,
    };
    Element2 *root = NULL;
    bool has_extra_root = false;
    for (const Ast2Node *node = document->first_child; node; node = node->next) {
        if (node->kind != AST2_ELEMENT) {
            vue2_lower_text(&lowering, NULL, node);
            continue;
        }
        Element2 *element = lower_element(&lowering, ast2_as_element(node), NULL);
        lowering.is_checked = false;
        if (!root) {
            check_root(&lowering, root = element);
        } else if (root->branches.count && element->is_else) {
            check_root(&lowering, element);
            vue2_add_branch(&lowering, root, element->else_test, element);
        } else if (!has_extra_root) {
            has_extra_root = true;
            vue2_report(&lowering, DIAGNOSTIC_VUE2_SEVERAL_ROOTS, node->span, NO_SLICE);
        }
    }
    return root;
}
