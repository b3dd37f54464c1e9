/* `<slot>` */
#include "runtime-helpers/casing.h"
#include "transform/vue3/steps.h"

Outlet outlet_read(Transform *transform, Node *node)
{
    Arena *arena = transform->arena;
    Outlet outlet = {STRING(arena, "default"), NULL};
    transform->has_outlets = true;
    PropList passed = {0};
    LIST_EACH (prop, &node->props) {
        if (prop->directive == DIRECTIVE_NONE && !prop->value)
            continue;
        if (prop_is_named(prop, "name") && prop->value) {
            bool is_bound = prop->directive == DIRECTIVE_BIND;
            outlet.name = is_bound ? prop->value : code_string(arena, prop->value->text, NO_SPAN);
            continue;
        }
        if (prop->directive <= DIRECTIVE_BIND && prop->argument &&
            prop->argument->kind == CODE_STRING)
            prop->argument->text = camelize(arena, prop->argument->text);
        LIST_PUSH(arena, &passed, *prop);
    }
    if (passed.count == 0)
        return outlet;
    Props props;
    props_build(transform, node, passed, 0, &props);
    if (props.runtime_directives.count)
        report_prop(transform, DIAGNOSTIC_VUE3_DIRECTIVE_ON_OUTLET,
                    props.runtime_directives.items[0]);
    outlet.props = props.code;
    return outlet;
}

enum { ARGUMENT_NAME = 1, ARGUMENT_PROPS, ARGUMENT_FALLBACK, ARGUMENT_NOT_SLOTTED };

void outlet_start(Transform *transform, Node *node)
{
    Arena *arena = transform->arena;
    const Options *options = transform->options;
    bool has_fallback = node->children.count;
    Outlet outlet = outlet_read(transform, node);
    uint32_t last = outlet.props ? ARGUMENT_PROPS : ARGUMENT_NAME;
    if (has_fallback)
        last = ARGUMENT_FALLBACK;
    if (options->scope_id.length && options->not_slotted)
        last = ARGUMENT_NOT_SLOTTED;

    Code *slots = options->prefix_identifiers ? RAW(arena, "_ctx.$slots") : RAW(arena, "$slots");
    Code *call = CALL(transform, HELPER_RENDER_SLOT, slots, outlet.name);
    if (last >= ARGUMENT_PROPS)
        code_append(arena, call, outlet.props ? outlet.props : RAW(arena, "{}"));
    if (last >= ARGUMENT_FALLBACK)
        code_append(arena, call,
                    has_fallback ? code_function(arena, NULL, NULL, 0, node->span)
                                 : RAW(arena, "undefined"));
    if (last >= ARGUMENT_NOT_SLOTTED)
        code_append(arena, call, RAW(arena, "true"));
    call->span = node->span;
    node->code = call;
}

void outlet_finish(Transform *transform, Node *node)
{
    const CodeList *arguments = &node->code->items;
    if (arguments->count > ARGUMENT_FALLBACK &&
        arguments->items[ARGUMENT_FALLBACK]->kind == CODE_FUNCTION)
        arguments->items[ARGUMENT_FALLBACK]->result =
            code_children(transform->arena, node->children);
}
