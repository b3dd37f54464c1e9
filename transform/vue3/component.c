/* Finding components and custom directives: built in, in `<script setup>`, or by name. */
#include "runtime-helpers/casing.h"
#include "support/ascii.h"
#include "support/js_string.h"
#include "support/unicode.h"
#include "transform/setup_names.h"
#include "transform/vue3/steps.h"

Helper built_in_component(Slice tag)
{
    if (slice_is(tag, "Transition") || slice_is(tag, "transition"))
        return HELPER_TRANSITION;
    if (slice_is(tag, "Teleport") || slice_is(tag, "teleport"))
        return HELPER_TELEPORT;
    if (slice_is(tag, "Suspense") || slice_is(tag, "suspense"))
        return HELPER_SUSPENSE;
    if (slice_is(tag, "KeepAlive") || slice_is(tag, "keep-alive"))
        return HELPER_KEEP_ALIVE;
    if (slice_is(tag, "TransitionGroup") || slice_is(tag, "transition-group"))
        return HELPER_TRANSITION_GROUP;
    if (slice_is(tag, "BaseTransition") || slice_is(tag, "base-transition"))
        return HELPER_BASE_TRANSITION;
    return HELPER_NONE;
}

bool node_is_component_tag(const Node *node)
{
    return node_has_tag(node, "component") || node_has_tag(node, "Component");
}

static void add_index(Buffer *code, const char *object, Slice name)
{
    buffer_add_string(code, object);
    buffer_add_byte(code, '[');
    js_string_add(code, name);
    buffer_add_byte(code, ']');
}

/* Writes to the scratch buffer, or returns false if no binding has any spelling of the name. */
static bool add_setup_reference(Transform *transform, Slice written)
{
    SetupName found = setup_name_find(transform->arena, transform->options, written);
    Slice name = found.name;
    BindingType type = found.type;
    if (!type)
        return false;

    Buffer *code = &transform->scratch;
    bool is_inline = transform->options->is_inline;
    bool needs_unref = type == BINDING_PROPS || (is_inline && binding_may_be_ref(type));
    if (needs_unref) {
        use_helper(transform, HELPER_UNREF);
        buffer_add_string(code, "_unref(");
    }
    if (type == BINDING_PROPS)
        add_index(code, is_inline ? "__props" : "$props", name);
    else if (is_inline)
        buffer_add(code, name);
    else
        add_index(code, "$setup", name);
    if (needs_unref)
        buffer_add_byte(code, ')');
    return true;
}

static bool has_setup(const Transform *transform)
{
    return transform->options->bindings && !transform->options->bindings->not_script_setup;
}

/* `<Form.Field>` */
static bool add_setup_member(Transform *transform, Slice tag)
{
    Slice object = slice_take_until(&tag, '.');
    if (!tag.bytes || !object.length || !add_setup_reference(transform, object))
        return false;
    while (tag.bytes) {
        Slice member = slice_take_until(&tag, '.');
        if (unicode_is_identifier_name(member)) {
            buffer_add_byte(&transform->scratch, '.');
            buffer_add(&transform->scratch, member);
        } else {
            note_correction(transform, CORRECTION_ESCAPING);
            add_index(&transform->scratch, "", member);
        }
    }
    return true;
}

/* Parity: a dash becomes an underscore, and any other sign the numbers of its UTF-16 units. */
static Slice asset_variable(Transform *transform, const char *prefix, Slice name)
{
    Buffer *variable = &transform->scratch;
    size_t start = variable->length;
    buffer_add_string(variable, prefix);
    for (const char *at = name.bytes; at < slice_end(name);) {
        if (ascii_is_word(*at) || *at == '-') {
            buffer_add_byte(variable, *at == '-' ? '_' : *at);
            at++;
            continue;
        }
        uint16_t units[2];
        unsigned count = unicode_to_utf16(unicode_next(&at, slice_end(name)), units);
        for (unsigned index = 0; index < count; index++)
            buffer_add_integer(variable, units[index]);
    }
    return take_scratch(transform, start);
}

static Asset *add_asset(Transform *transform, Assets *assets, const char *prefix, Slice name)
{
    Arena *arena = transform->arena;
    Slice variable = asset_variable(transform, prefix, name);
    uint32_t namesakes = name_map_insert(arena, &assets->by_variable, variable)->value++;
    if (namesakes)
        variable = numbered_name(arena, ARENA_CONCAT(arena, variable, SLICE("$")), namesakes);
    /* The reference marks a component's own name with this suffix. */
    if (namesakes || slice_ends_with(name, "__self"))
        note_correction(transform, CORRECTION_NAME_CLASH);
    LIST_PUSH(arena, &assets->list, (Asset){name, variable});
    return &LIST_LAST(&assets->list);
}

static Code *look_up(Transform *transform, Helper resolver, Slice name)
{
    Arena *arena = transform->arena;
    bool is_component = use_helper(transform, resolver) == HELPER_RESOLVE_COMPONENT;
    Template *template = transform->template;
    Assets *assets = is_component ? &template->components : &template->directives;
    NameEntry *entry = name_map_insert(arena, &assets->by_name, name);
    if (!entry->value) {
        Asset *asset =
            add_asset(transform, assets, is_component ? "_component_" : "_directive_", name);
        asset->may_be_self =
            is_component && transform->self_name.bytes &&
            slice_equal(capitalize(arena, camelize(arena, name)), transform->self_name);
        entry->value = assets->list.count;
    }
    return code_raw(arena, assets->list.items[entry->value - 1].variable);
}

static Code *resolve_dynamic_component(Transform *transform, const Prop *is)
{
    Code *type = is->directive == DIRECTIVE_NONE
                     ? code_string(transform->arena, is->value->text, NO_SPAN)
                     : is->value;
    return CALL(transform, HELPER_RESOLVE_DYNAMIC_COMPONENT, type);
}

static Slice name_after_is(const Node *node, const Prop *is)
{
    bool is_renamed = is && is->value && is->directive == DIRECTIVE_NONE &&
                      slice_starts_with(is->value->text, "vue:");
    return is_renamed ? slice_from(is->value->text, strlen("vue:")) : node->source->tag;
}

Slice component_name(const Node *node)
{
    return name_after_is(node, node_find_prop(node, "is"));
}

Code *resolve_component(Transform *transform, Node *node)
{
    const Prop *is = node_find_prop(node, "is");
    if (is && is->value && node_is_component_tag(node))
        return resolve_dynamic_component(transform, is);
    Slice tag = name_after_is(node, is);
    node->built_in = built_in_component(tag);
    if (node->built_in)
        return code_raw(transform->arena, helper_variable(node->built_in));
    size_t start = transform->scratch.length;
    if (has_setup(transform) &&
        (add_setup_reference(transform, tag) || add_setup_member(transform, tag)))
        return code_raw(transform->arena, take_scratch(transform, start));
    return look_up(transform, HELPER_RESOLVE_COMPONENT, tag);
}

static Code *resolve_directive(Transform *transform, const Prop *prop)
{
    if (prop->runtime_helper)
        return helper_code(transform, prop->runtime_helper);
    Slice name = prop->source->name;
    size_t start = transform->scratch.length;
    if (has_setup(transform) &&
        add_setup_reference(transform, ARENA_CONCAT(transform->arena, SLICE("v-"), name)))
        return code_raw(transform->arena, take_scratch(transform, start));
    return look_up(transform, HELPER_RESOLVE_DIRECTIVE, name);
}

static Code *modifiers_object(Arena *arena, const Prop *prop)
{
    Code *object = code_of_properties(arena, NULL, 0, prop_span(prop));
    Code *yes = code_simple(arena, SLICE("true"), NOT_CONSTANT, prop_span(prop));
    for (const Ast3Modifier *modifier = prop->source->modifiers; modifier;
         modifier = modifier->next)
        LIST_PUSH(arena, &object->properties,
                  (Property){code_string(arena, modifier->name, modifier->span), yes});
    return object;
}

Code *directive_arguments(Transform *transform, const Prop *prop)
{
    Arena *arena = transform->arena;
    Code *items[] = {resolve_directive(transform, prop), prop->value, prop->argument,
                     prop->source->modifiers ? modifiers_object(arena, prop) : NULL};
    uint32_t count = ARRAY_COUNT(items);
    while (count > 1 && !items[count - 1])
        count--;
    for (uint32_t index = 1; index < count; index++) {
        if (!items[index])
            items[index] = RAW(arena, "void 0");
    }
    return code_of_items(arena, CODE_ARRAY, items, count);
}
