/* `v-on` with an argument: the listener's name, its handler, and its modifiers. */
#include "runtime-helpers/casing.h"
#include "support/ascii.h"
#include "support/js_string.h"
#include "support/scan.h"
#include "transform/vue3/steps.h"

static Code *listener_name(Transform *transform, const Node *node, Code *event)
{
    Arena *arena = transform->arena;
    if (event->kind != CODE_STRING) {
        use_helper(transform, HELPER_TO_HANDLER_KEY);
        return JOIN(arena, RAW(arena, "_toHandlerKey("), event, RAW(arena, ")"));
    }
    Slice name = event->text;
    if (slice_starts_with(name, "vnode") && transform->options->development)
        report(transform, DIAGNOSTIC_VUE3_OLD_VNODE_HOOK, event->span, NO_SLICE);
    if (slice_starts_with(name, "vue:"))
        name = ARENA_CONCAT(arena, SLICE("vnode-"), slice_from(name, strlen("vue:")));
    /* Custom elements may fire events with capitals, which `on:` keeps as they are. */
    if (node_is(node, ELEMENT_PLAIN) && !slice_starts_with(name, "vnode") &&
        scan_finds(name, scan_upper_case))
        name = ARENA_CONCAT(arena, SLICE("on:"), name);
    else if (name.length)
        name = ARENA_CONCAT(arena, SLICE("on"), capitalize(arena, camelize(arena, name)));
    return code_string(arena, name, event->span);
}

/* A cached handler must look the method up on each call, since it may change. */
static Code *forward_call(Transform *transform, Code *method)
{
    Arena *arena = transform->arena;
    if (method->kind == CODE_SIMPLE) {
        Slice name = method->text;
        return code_simple(arena,
                           ARENA_CONCAT(arena, name, SLICE(" && "), name, SLICE("(...args)")),
                           method->constness, method->span);
    }
    if (method->flags & CODE_IS_CAST) {
        note_correction(transform, CORRECTION_PARENTHESES);
        method = JOIN(arena, RAW(arena, "("), method, RAW(arena, ")"));
    }
    return JOIN(arena, method, RAW(arena, " && "), method, RAW(arena, "(...args)"));
}

static Code *arrow(Arena *arena, Code *parameters, Code *body, bool has_block)
{
    return has_block ? JOIN(arena, parameters, RAW(arena, " => {"), body, RAW(arena, "}"))
                     : JOIN(arena, parameters, RAW(arena, " => ("), body, RAW(arena, ")"));
}

static Code *handler_code(Transform *transform, const Node *node, Code *handler, bool *is_cached)
{
    Arena *arena = transform->arena;
    const Options *options = transform->options;
    /* Parity: any semicolon gives the arrow a block, even one inside a string. */
    bool has_semicolon = slice_has_byte(handler->text, ';');
    process_expression(transform, handler, USE_HANDLER);
    bool is_path = handler->flags & CODE_IS_PATH;
    if (is_path && has_semicolon && options->prefix_identifiers)
        note_correction(transform, CORRECTION_HANDLER_FORM);
    /* A component such as Transition reads the number of its handlers' parameters. */
    *is_cached = *is_cached && options->prefix_identifiers &&
                 !(handler->kind == CODE_SIMPLE && handler->constness != NOT_CONSTANT) &&
                 !(is_path && node_is(node, ELEMENT_COMPONENT)) &&
                 !mentions_scope(transform, handler);

    if (is_path && *is_cached) {
        Code *parameters = options->is_typescript ? RAW(arena, "\n//@ts-ignore\n(...args)")
                                                  : RAW(arena, "(...args)");
        return arrow(arena, parameters, forward_call(transform, handler), has_semicolon);
    }
    if (handler->flags & (CODE_IS_PATH | CODE_IS_FUNCTION))
        return handler;
    return arrow(arena, event_parameter(transform), handler,
                 has_semicolon || handler->flags & CODE_IS_STATEMENTS);
}

enum { MODIFIES_OPTIONS = 1, MODIFIES_GUARD = 2, MODIFIES_KEYS = 4 };

static bool is_event(const Code *name, const char *event)
{
    return name->kind == CODE_STRING &&
           slice_equal_ignoring_ascii_case(name->text, slice_of(event));
}

static bool is_keyboard_event(const Code *name)
{
    return is_event(name, "onkeyup") || is_event(name, "onkeydown") || is_event(name, "onkeypress");
}

static unsigned modifier_roles(Slice modifier, const Code *name)
{
    if (slice_is(modifier, "stop") || slice_is(modifier, "prevent") ||
        slice_is_one_of(modifier, "self|ctrl|shift|alt|meta|exact|middle"))
        return MODIFIES_GUARD;
    if (slice_is_one_of(modifier, "passive|once|capture"))
        return MODIFIES_OPTIONS;
    if (!slice_is(modifier, "left") && !slice_is(modifier, "right"))
        return MODIFIES_KEYS;
    if (name->kind != CODE_STRING)
        return MODIFIES_GUARD | MODIFIES_KEYS;
    return is_keyboard_event(name) ? MODIFIES_KEYS : MODIFIES_GUARD;
}

/* `withModifiers(handler, ["stop"])` or `withKeys(handler, ["enter"])`, if any have that role. */
static Code *guard(Transform *transform, const Prop *prop, const Code *name, unsigned role,
                   Code *handler)
{
    Buffer *list = &transform->scratch;
    size_t start = list->length;
    for (const Ast3Modifier *modifier = prop_modifiers(prop); modifier; modifier = modifier->next) {
        if (modifier_roles(modifier->name, name) & role) {
            buffer_add_byte(list, list->length == start ? '[' : ',');
            js_string_add(list, modifier->name);
        }
    }
    if (list->length == start)
        return handler;
    buffer_add_byte(list, ']');
    return CALL(transform, role == MODIFIES_KEYS ? HELPER_WITH_KEYS : HELPER_WITH_MODIFIERS,
                handler, code_raw(transform->arena, take_scratch(transform, start)));
}

/* Browsers fire no click for the right and the middle button. */
static Code *replace_click(Arena *arena, Code *name, Slice event)
{
    if (name->kind == CODE_STRING)
        return is_event(name, "onclick") ? code_string(arena, event, NO_SPAN) : name;
    return JOIN(arena, RAW(arena, "("), name, RAW(arena, ") === \"onClick\" ? "),
                code_string(arena, event, NO_SPAN), RAW(arena, " : ("), name, RAW(arena, ")"));
}

static Code *add_listener_options(Transform *transform, const Prop *prop, Code *name)
{
    Arena *arena = transform->arena;
    size_t start = transform->scratch.length;
    for (const Ast3Modifier *modifier = prop_modifiers(prop); modifier; modifier = modifier->next) {
        if (modifier_roles(modifier->name, name) == MODIFIES_OPTIONS)
            buffer_add(&transform->scratch, capitalize(arena, modifier->name));
    }
    Slice suffix = take_scratch(transform, start);
    if (suffix.length == 0)
        return name;
    if (name->kind == CODE_STRING)
        return code_string(arena, ARENA_CONCAT(arena, name->text, suffix), NO_SPAN);
    return JOIN(arena, RAW(arena, "("), name, RAW(arena, ") + "),
                code_string(arena, suffix, NO_SPAN));
}

static Property apply_modifiers(Transform *transform, const Prop *prop, Code *name, Code *handler)
{
    handler = guard(transform, prop, name, MODIFIES_GUARD, handler);
    if (name->kind != CODE_STRING || is_keyboard_event(name))
        handler = guard(transform, prop, name, MODIFIES_KEYS, handler);
    if (prop_has_modifier(prop, "right"))
        name = replace_click(transform->arena, name, SLICE("onContextmenu"));
    if (prop_has_modifier(prop, "middle"))
        name = replace_click(transform->arena, name, SLICE("onMouseup"));
    return (Property){add_listener_options(transform, prop, name), handler};
}

void v_on_compile(Transform *transform, const Node *node, Prop *prop, DirectiveResult *result)
{
    if (!prop->value && !prop_modifiers(prop))
        report_prop(transform, DIAGNOSTIC_VUE3_ON_WITHOUT_EXPRESSION, prop);
    Property listener = {listener_name(transform, node, prop->argument)};
    bool is_cached = transform->options->cache_handlers && !transform->in_once;
    if (prop->value && !expression_is_blank(prop->value))
        listener.value = handler_code(transform, node, prop->value, &is_cached);
    else
        listener.value =
            code_simple(transform->arena, SLICE("() => {}"), NOT_CONSTANT, prop_span(prop));
    if (prop_modifiers(prop) && !transform->side->renders_markup)
        listener = apply_modifiers(transform, prop, listener.key, listener.value);
    if (is_cached)
        listener.value = template_cache(transform->template, listener.value, 0);
    listener.key->flags |= CODE_IS_HANDLER_KEY;
    add_property(result, listener.key, listener.value);
}
