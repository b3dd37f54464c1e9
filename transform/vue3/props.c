/* An element's attributes and directives as the props of its vnode, with their patch flags. */
#include "runtime-helpers/casing.h"
#include "runtime-helpers/patch_flags.h"
#include "support/ascii.h"
#include "support/unicode.h"
#include "transform/vue3/steps.h"

typedef struct {
    Transform *transform;
    Node *node;
    unsigned owner;
    Props *props;
    PropertyList pending;           /* of the object that is being filled */
    uint64_t marks, repeated_marks; /* of its keys: without a repeat, none is there twice */
    CodeList merged;                /* the arguments of `mergeProps` */
    bool has_ref, has_vnode_hook, has_dynamic_keys, needs_hydration;
    bool binds_class, binds_style;
} Builder;

static inline bool is_listener(Slice name)
{
    return name.length > 2 && slice_starts_with(name, "on") && !ascii_is_lower(name.bytes[2]);
}

static inline bool is_vnode_hook(Slice name)
{
    return slice_starts_with(name, "onVnode") &&
           slice_is_one_of(slice_from(name, strlen("onVnode")),
                           "BeforeMount|Mounted|BeforeUpdate|Updated|BeforeUnmount|Unmounted");
}

static void merge_duplicate(Arena *arena, Property *first, Code *value)
{
    Slice name = first->key->text;
    if (slice_is(name, "class") || slice_is(name, "style") || is_listener(name))
        code_merge_into_array(arena, &first->value, value);
}

static void drop_duplicates(Arena *arena, PropertyList *properties)
{
    NameMap places = {0};
    LIST_RESERVE(arena, &places.entries, properties->count);
    uint32_t kept = 0;
    LIST_EACH (property, properties) {
        if (property->key->kind == CODE_STRING) {
            NameEntry *place = name_map_insert(arena, &places, property->key->text);
            if (place->value) {
                merge_duplicate(arena, &properties->items[place->value - 1], property->value);
                continue;
            }
            place->value = kept + 1;
        }
        properties->items[kept++] = *property;
    }
    properties->count = kept;
}

static Code *take_pending(Builder *builder)
{
    Arena *arena = builder->transform->arena;
    if (builder->repeated_marks)
        drop_duplicates(arena, &builder->pending);
    Code *object = code_new(arena, CODE_OBJECT, NOT_CONSTANT, builder->node->span);
    object->properties = builder->pending;
    builder->pending = (PropertyList){0};
    builder->marks = builder->repeated_marks = 0;
    return object;
}

/* Ends the object that is being filled; `next` may be null. */
static void merge(Builder *builder, Code *next)
{
    if (builder->pending.count)
        LIST_PUSH(builder->transform->arena, &builder->merged, take_pending(builder));
    if (next)
        LIST_PUSH(builder->transform->arena, &builder->merged, next);
}

ALWAYS_INLINE void add(Builder *builder, Code *key, Code *value)
{
    uint64_t mark = key->kind == CODE_STRING ? name_mark(key->text) : 0;
    builder->repeated_marks |= builder->marks & mark;
    builder->marks |= mark;
    LIST_PUSH(builder->transform->arena, &builder->pending, (Property){key, value});
}

/* A ref inside a loop collects an array. */
static void mark_ref_in_loop(Builder *builder)
{
    Arena *arena = builder->transform->arena;
    if (builder->transform->loop_depth)
        add(builder, STRING(arena, "ref_for"), SIMPLE(arena, "true"));
}

static void note_listener(Builder *builder, Slice name)
{
    bool is_hook = is_vnode_hook(name);
    builder->has_vnode_hook |= is_hook;
    /* Hydration attaches click handlers anyway, and `v-model` has its own directive. */
    builder->needs_hydration |= builder->owner != PROPS_OF_COMPONENT && !is_hook &&
                                !slice_equal_ignoring_ascii_case(name, SLICE("onclick")) &&
                                !slice_is(name, "onUpdate:modelValue");
}

static void note_changes(Builder *builder, Property property)
{
    if (property.key->kind != CODE_STRING) {
        builder->has_dynamic_keys = true;
        return;
    }
    Slice name = property.key->text;
    const Code *value = property.value;
    if (is_listener(name)) {
        note_listener(builder, name);
        value = value->kind == CODE_CALL ? value->items.items[0] : value;
    }
    builder->has_ref |= slice_is(name, "ref");
    if (value->constness != NOT_CONSTANT || slice_is(name, "ref") || slice_is(name, "key"))
        return;
    bool is_class = slice_is(name, "class");
    bool is_style = slice_is(name, "style");
    builder->binds_class |= is_class;
    builder->binds_style |= is_style;
    if (builder->owner & PROPS_OF_COMPONENT || !(is_class || is_style))
        name_map_insert(builder->transform->arena, &builder->props->dynamic_names, name);
}

static void add_attribute(Builder *builder, const Prop *prop)
{
    Transform *transform = builder->transform;
    Arena *arena = transform->arena;
    Code *value = prop->value ? prop->value : code_string(arena, SLICE(""), prop_span(prop));
    if (code_is_string(prop->argument, "ref")) {
        builder->has_ref = true;
        mark_ref_in_loop(builder);
        if (transform->options->is_inline &&
            binding_may_be_ref(binding_type(transform, value->text))) {
            add(builder, STRING(arena, "ref_key"), value);
            value = code_simple(arena, value->text, NOT_CONSTANT, value->span);
            check_bare_name(transform, value, value->text, JS_GOAL_EXPRESSION);
        }
    } else if (code_is_string(prop->argument, "is") &&
               (node_is_component_tag(builder->node) || slice_starts_with(value->text, "vue:"))) {
        return;
    }
    add(builder, prop->argument, value);
}

/* `v-bind="object"` and `v-on="object"` */
static void add_object_form(Builder *builder, const Prop *prop)
{
    Transform *transform = builder->transform;
    bool is_bind = prop->directive == DIRECTIVE_BIND;
    builder->has_dynamic_keys = true;
    if (!prop->value) {
        report_prop(transform,
                    is_bind ? DIAGNOSTIC_VUE3_BIND_WITHOUT_EXPRESSION
                            : DIAGNOSTIC_VUE3_ON_WITHOUT_EXPRESSION,
                    prop);
    } else if (is_bind) {
        merge(builder, NULL);
        mark_ref_in_loop(builder);
        merge(builder, prop->value);
    } else {
        Code *call = CALL(transform, HELPER_TO_HANDLERS, prop->value);
        if (!(builder->owner & PROPS_OF_COMPONENT))
            code_append(transform->arena, call, RAW(transform->arena, "true"));
        call->span = prop_span(prop);
        merge(builder, call);
    }
}

/* Hooks that run before the children update need those to be tracked in a block of their own. */
static void require_block(Builder *builder)
{
    if (builder->node->children.count)
        builder->props->wants_block = builder->props->must_be_block = true;
}

static void add_compiled_directive(Builder *builder, Prop *prop)
{
    Transform *transform = builder->transform;
    DirectiveResult result;
    result.count = 0;
    result.runtime_helper = HELPER_NONE;
    if (!transform->side->compile_directive(transform, builder->node, prop, &result)) {
        if (prop->directive == DIRECTIVE_CUSTOM) {
            LIST_PUSH(transform->arena, &builder->props->runtime_directives, prop);
            require_block(builder);
        }
        return;
    }
    bool stands_alone = prop->directive == DIRECTIVE_ON && prop->argument->kind != CODE_STRING;
    for (uint32_t index = 0; index < result.count; index++) {
        if (!transform->side->renders_markup)
            note_changes(builder, result.properties[index]);
        if (!stands_alone)
            add(builder, result.properties[index].key, result.properties[index].value);
    }
    /* Merging keeps it beside another listener that turns out to have the same name. */
    if (stands_alone)
        merge(builder, code_of_properties(transform->arena, result.properties, result.count,
                                          builder->node->span));
    if (result.runtime_helper) {
        prop->runtime_helper = result.runtime_helper;
        LIST_PUSH(transform->arena, &builder->props->runtime_directives, prop);
    }
}

static void add_binding(Builder *builder, Prop *prop)
{
    if (!prop->argument) {
        add_object_form(builder, prop);
        return;
    }
    if (code_is_string(prop->argument, "is") && node_is_component_tag(builder->node))
        return;
    builder->props->wants_block |= code_is_string(prop->argument, "key");
    if (code_is_string(prop->argument, "ref"))
        mark_ref_in_loop(builder);
    if (prop_modifiers(prop) && prop_has_modifier(prop, "prop"))
        builder->props->patch_flags |= PATCH_NEED_HYDRATION;
    add_compiled_directive(builder, prop);
}

static void add_listener(Builder *builder, Prop *prop)
{
    if (!prop->argument) {
        add_object_form(builder, prop);
        return;
    }
    const Code *event = prop->argument;
    if (event->kind == CODE_STRING && slice_starts_with(event->text, "vue:") &&
        slice_is(camelize(builder->transform->arena, event->text), "vue:beforeUpdate"))
        require_block(builder);
    add_compiled_directive(builder, prop);
}

static inline void add_prop(Builder *builder, Prop *prop)
{
    switch (prop->directive) {
    case DIRECTIVE_NONE:
        add_attribute(builder, prop);
        break;
    case DIRECTIVE_BIND:
        add_binding(builder, prop);
        break;
    case DIRECTIVE_ON:
        if (!(builder->owner & PROPS_FOR_MARKUP))
            add_listener(builder, prop);
        break;
    case DIRECTIVE_SLOT:
        if (!(builder->owner & PROPS_OF_COMPONENT))
            report_prop(builder->transform, DIAGNOSTIC_VUE3_MISPLACED_SLOT, prop);
        break;
    default:
        add_compiled_directive(builder, prop);
    }
}

static Code *join_props(Builder *builder)
{
    if (builder->merged.count == 0)
        return builder->pending.count ? take_pending(builder) : NULL;
    merge(builder, NULL);
    if (builder->merged.count == 1)
        return builder->merged.items[0];
    Code *call = code_new(builder->transform->arena, CODE_CALL, NOT_CONSTANT, builder->node->span);
    call->items = builder->merged;
    return call_of(builder->transform, HELPER_MERGE_PROPS, call);
}

static void set_patch_flags(const Builder *builder)
{
    Props *props = builder->props;
    if (builder->has_dynamic_keys) {
        props->patch_flags |= PATCH_FULL_PROPS;
    } else {
        bool is_element = !(builder->owner & PROPS_OF_COMPONENT);
        props->patch_flags |= (is_element && builder->binds_class ? PATCH_CLASS : 0) |
                              (is_element && builder->binds_style ? PATCH_STYLE : 0) |
                              (props->dynamic_names.entries.count ? PATCH_PROPS : 0) |
                              (builder->needs_hydration ? PATCH_NEED_HYDRATION : 0);
    }
    props->needs_patch =
        !(props->patch_flags & ~PATCH_NEED_HYDRATION) &&
        (builder->has_ref || builder->has_vnode_hook || props->runtime_directives.count);
    if (props->needs_patch && !props->wants_block)
        props->patch_flags |= PATCH_NEED_PATCH;
}

static bool style_needs_normalizing(const Builder *builder, const Code *value)
{
    return builder->binds_style || value->kind == CODE_ARRAY ||
           (code_is_atom(value) && slice_starts_with(js_trim_start(value->text), "["));
}

/* Element vnodes take `class` and `style` only in their plain forms. */
static Code *normalize(const Builder *builder, Code *props)
{
    Transform *transform = builder->transform;
    if (props->kind == CODE_CALL)
        return props;
    if (props->kind != CODE_OBJECT) {
        use_helper(transform, HELPER_NORMALIZE_PROPS);
        return CALL(transform, HELPER_NORMALIZE_PROPS,
                    CALL(transform, HELPER_GUARD_REACTIVE_PROPS, props));
    }
    Property *class = NULL;
    Property *style = NULL;
    LIST_EACH (property, &props->properties) {
        if (property->key->kind != CODE_STRING && !(property->key->flags & CODE_IS_HANDLER_KEY))
            return CALL(transform, HELPER_NORMALIZE_PROPS, props);
        class = code_is_string(property->key, "class") ? property : class;
        style = code_is_string(property->key, "style") ? property : style;
    }
    if (class && class->value->kind != CODE_STRING)
        class->value = CALL(transform, HELPER_NORMALIZE_CLASS, class->value);
    if (style && style_needs_normalizing(builder, style->value))
        style->value = CALL(transform, HELPER_NORMALIZE_STYLE, style->value);
    return props;
}

void props_build(Transform *transform, Node *node, PropList list, unsigned owner, Props *props)
{
    *props = (Props){0};
    Builder builder = {transform, node, owner, props};
    /* One more leaves room for a parent's key. */
    LIST_RESERVE(transform->arena, &builder.pending, list.count + 1);
    LIST_EACH (prop, &list)
        add_prop(&builder, prop);
    props->code = join_props(&builder);
    set_patch_flags(&builder);
    if (props->code && !transform->options->in_ssr)
        props->code = normalize(&builder, props->code);
}
