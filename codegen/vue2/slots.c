/* `<slot>` outlets, and the functions that fill scoped slots. */
#include "codegen/vue2/nodes.h"
#include "runtime-helpers/casing.h"

static void write_slot_name(Writer2 *writer, const Code2 *name)
{
    if (name)
        write2_code(writer, name);
    else
        write2(writer, "\"default\"");
}

static void write_outlet_props(Writer2 *writer, const Property2List *attributes)
{
    Property2List props = {0};
    LIST_RESERVE(writer->arena, &props, attributes->count);
    LIST_EACH (attribute, attributes) {
        Slice name = camelize(writer->arena, attribute->name);
        /* The reference respells the code of a dynamic name too. */
        if (attribute->dynamic_name && name.length != attribute->name.length)
            compilation_correct(writer->compilation, CORRECTION_ESCAPING);
        props.items[props.count++] = (Property2){name, attribute->dynamic_name, attribute->value};
    }
    write2_properties(writer, &props);
}

/* _t(name, fallback, props, object) */
void write2_outlet(Writer2 *writer, const Element2 *element)
{
    const Code2 *object = element2_directive_value(element, "v-bind");
    bool has_props = element->attributes.count > 0;
    writer2_note_inert(writer, element, "v-bind");

    write2_mark(writer, element->source->node.span.start);
    write2_call(writer, "_t(");
    write_slot_name(writer, element->outlet_name);
    if (element->children.count) {
        write2(writer, ",function(){return ");
        write2_children(writer, element, write2_element);
        write2(writer, "}");
    } else if (has_props || object) {
        write2(writer, ",null");
    }
    if (has_props) {
        write2(writer, ",");
        write_outlet_props(writer, &element->attributes);
    }
    if (object) {
        write2(writer, has_props ? "," : ",null,");
        write2_code(writer, object);
    }
    write2(writer, ")");
}

static void write_slot_content(Writer2 *writer, const Element2 *slot, const Code2 *test)
{
    if (test) {
        write2_group(writer, test);
        write2(writer, "?");
    }
    if (slot->children.count)
        write2_children(writer, slot, write2_element);
    else
        write2(writer, "undefined");
    if (test)
        write2(writer, ":undefined");
}

/* With `slot-scope`, a `v-if` is tested inside the function, where it sees the slot's props. */
static void write_scoped_slot(Writer2 *writer, const Element2 *slot, Wrappers2 written)
{
    /* Parity: a branch that declares no scope gets this parameter. */
    static const Code2 placeholder = {.text = SLICE_INIT("undefined")};
    static const Parameters2 unscoped = {&placeholder};
    bool tests_inside = ast2_filled_attribute(slot->source, NAME2_SLOT_SCOPE) != NULL;
    if (needs_branches(slot, written) && !tests_inside) {
        write2_branches(writer, slot, written, write_scoped_slot, "null");
        return;
    }
    if (needs_loop(slot, written)) {
        write2_call(writer, "_l(");
        write2_loop(writer, slot, written, write_scoped_slot);
        return;
    }
    const Parameters2 *scope = slot->slot_scope ? slot->slot_scope : &unscoped;
    write2(writer, "{key:");
    write_slot_name(writer, slot->slot_target);
    write2(writer, ",fn:");
    write2_function_start(writer, scope);
    if (!slot->is_template)
        write2_element(writer, slot, written);
    else if (tests_inside && slot->branches.count)
        write_slot_content(writer, slot, slot->branches.items->test);
    else
        write_slot_content(writer, slot, NULL);
    write2_function_end(writer, scope);
    write2(writer, scope->code->text.length ? "}" : ",proxy:true}");
}

static bool holds_outlet(const Element2 *element)
{
    if (element->is_outlet)
        return true;
    LIST_EACH (child, &element->children) {
        if (node2_element(*child) && holds_outlet(node2_element(*child)))
            return true;
    }
    return false;
}

/* Whether the slots depend on something that the component cannot see change. */
static bool forces_update(const Element2 *element)
{
    if (element->is_in_loop)
        return true;
    LIST_EACH (slot, &element->scoped_slots->list) {
        if ((*slot)->has_dynamic_slot || (*slot)->branches.count || (*slot)->loop ||
            holds_outlet(*slot))
            return true;
    }
    for (const Element2 *each = element->parent; each; each = each->parent) {
        if (each->slot_scope && each->slot_scope->code->text.length)
            return true;
    }
    return false;
}

/* Under `v-if`, one component may be reused with other slots. A hash tells the runtime. */
static bool is_conditional(const Element2 *element)
{
    while (element && element->branches.count == 0)
        element = element->parent;
    return element != NULL;
}

void write2_scoped_slots(Writer2 *writer, const Element2 *element)
{
    if (element->scoped_slots->has_namesakes)
        compilation_correct(writer->compilation, CORRECTION_LOST_SLOT);
    bool is_forced = forces_update(element);
    bool needs_hash = !is_forced && is_conditional(element);
    write2(writer, "scopedSlots:");
    write2_call(writer, "_u(");
    write2(writer, "[");
    uint32_t start = needs_hash ? writer2_begin_hash(writer) : 0;
    LIST_EACH (slot, &element->scoped_slots->list) {
        if (slot > element->scoped_slots->list.items)
            write2(writer, ",");
        write_scoped_slot(writer, *slot, 0);
    }
    if (needs_hash) {
        uint32_t hash = writer2_end_hash(writer, start);
        write2(writer, "],null,false,");
        buffer_add_integer(&writer->body.text, hash);
        write2(writer, "),");
    } else {
        write2(writer, is_forced ? "],null,true)," : "]),");
    }
}
