/* What wraps an element: `v-for`, `v-if`, `v-once` and static trees. */
#include "codegen/vue2/nodes.h"
#include "support/limits.h"

static void report_at(Writer2 *writer, DiagnosticId id, const Element2 *element, Ast2Name name)
{
    compilation_report_detail(writer->compilation, id, ast2_attribute(element->source, name)->span,
                              element2_tag(element));
}

void write2_loop(Writer2 *writer, const Element2 *element, Wrappers2 written, Generator2 *generate)
{
    if (element2_may_be_component(element) && !element->is_outlet && !element->is_template &&
        !element->key)
        report_at(writer, DIAGNOSTIC_VUE2_COMPONENT_LIST_WITHOUT_KEY, element, NAME2_V_FOR);
    write2_group(writer, element->loop->source);
    write2(writer, ",");
    write2_function_start(writer, &element->loop->aliases);
    generate(writer, element, written | WRAPPER_FOR);
    write2_function_end(writer, &element->loop->aliases);
    write2(writer, ")");
}

void write2_branches(Writer2 *writer, const Element2 *element, Wrappers2 written,
                     Generator2 *generate, const char *otherwise)
{
    LIST_EACH (branch, &element->branches) {
        if (branch->test) {
            write2_group(writer, branch->test);
            write2(writer, "?");
        }
        generate(writer, branch->element, branch->element == element ? written | WRAPPER_IF : 0);
        if (!branch->test)
            return;
        write2(writer, ":");
    }
    if (otherwise) {
        write2(writer, otherwise);
    } else {
        write2_call(writer, "_e(");
        write2(writer, ")");
    }
}

void write2_branch(Writer2 *writer, const Element2 *element, Wrappers2 written)
{
    (element->is_once ? write2_once : write2_element)(writer, element, written);
}

static bool has_used_locals_since(const Writer2 *writer, uint32_t uses)
{
    if (writer->local_uses == uses)
        return false;
    for (uint32_t index = writer->unit.outer_local_count; index < writer->locals.count; index++) {
        if (writer->locals.items[index].last_use > uses)
            return true;
    }
    return false;
}

void write2_static(Writer2 *writer, const Element2 *element, Wrappers2 written)
{
    Unit2 *unit = &writer->unit;
    bool was_in_pre = unit->in_static_pre;
    uint32_t uses_before = writer->local_uses;
    unit->in_static_pre |= element->is_raw;
    Body2 aside = writer2_begin_part(writer);
    write2_element(writer, element, written | WRAPPER_STATIC);
    Body2 function = writer2_end_part(writer, &aside);
    unit->in_static_pre = was_in_pre;

    /* A function of its own could not see the slot props or aliases that this `v-once` reads. */
    if (has_used_locals_since(writer, uses_before)) {
        compilation_correct(writer->compilation, CORRECTION_SCOPE);
        write2_part(writer, &function);
        return;
    }
    if ((writer->hoisted_size += function.text.length) > LIMIT_OUTPUT_BYTES)
        arena_abandon(writer->arena, ARENA_OUTPUT_TOO_LARGE);
    write2_call(writer, "_m(");
    buffer_add_integer(&writer->body.text, unit->static_functions.count);
    write2(writer, element->is_static_in_loop ? ",true)" : ")");
    LIST_PUSH(writer->arena, &unit->static_functions, function);
}

static void write_once_in_loop(Writer2 *writer, const Element2 *element, Wrappers2 written)
{
    const Element2 *looped = element->parent;
    while (looped && !looped->loop)
        looped = looped->parent;
    if (!looped || !looped->key) {
        report_at(writer, DIAGNOSTIC_VUE2_ONCE_WITHOUT_KEY, element, NAME2_V_ONCE);
        write2_element(writer, element, written);
        return;
    }
    write2_call(writer, "_o(");
    write2_element(writer, element, written);
    write2(writer, ",");
    buffer_add_integer(&writer->body.text, writer->unit.once_count++);
    write2(writer, ",");
    write2_code(writer, looped->key);
    write2(writer, ")");
}

void write2_once(Writer2 *writer, const Element2 *element, Wrappers2 written)
{
    written |= WRAPPER_ONCE;
    if (needs_branches(element, written))
        write2_branches(writer, element, written, write2_branch, NULL);
    else if (element->is_static_in_loop)
        write_once_in_loop(writer, element, written);
    else
        write2_static(writer, element, written);
}
