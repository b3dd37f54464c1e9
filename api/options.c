/* Setting options by name or by index, driven by the table in support/options/. */
#include "api/options.h"

#include "support/unicode.h"

#include <stdlib.h>

static const vuec_option_info option_list[] = {
#define FLAG(field, name, help) {name, VUEC_OPTION_FLAG, "false|true", help},
#define CHOICE(field, name, choices, help) {name, VUEC_OPTION_CHOICE, choices, help},
#define TEXT(field, name, help) {name, VUEC_OPTION_TEXT, "", help},
#define LIST(field, name, help) {name, VUEC_OPTION_LIST, "", help},
#include "support/options/all.def"
#undef FLAG
#undef CHOICE
#undef TEXT
#undef LIST
};

static const uint16_t field_offsets[] = {
#define FLAG(field, ...) offsetof(Options, field),
#define CHOICE FLAG
#define TEXT FLAG
#define LIST FLAG
#include "support/options/all.def"
#undef FLAG
#undef CHOICE
#undef TEXT
#undef LIST
};

static const Slice binding_type_names[] = {
    [BINDING_DATA] = SLICE_INIT("data"),
    [BINDING_PROPS] = SLICE_INIT("props"),
    [BINDING_PROPS_ALIASED] = SLICE_INIT("props-aliased"),
    [BINDING_OPTIONS] = SLICE_INIT("options"),
    [BINDING_SETUP_LET] = SLICE_INIT("setup-let"),
    [BINDING_SETUP_CONST] = SLICE_INIT("setup-const"),
    [BINDING_SETUP_REACTIVE_CONST] = SLICE_INIT("setup-reactive-const"),
    [BINDING_SETUP_MAYBE_REF] = SLICE_INIT("setup-maybe-ref"),
    [BINDING_SETUP_REF] = SLICE_INIT("setup-ref"),
    [BINDING_LITERAL_CONST] = SLICE_INIT("literal-const"),
};

/* A change that needs memory, and so has to be made inside `arena_run`. */
typedef struct {
    vuec_options *options;
    Slice name, text;
    size_t index; /* of an option, or a BindingType */
} Change;

const vuec_option_info *vuec_option_list(size_t *count)
{
    *count = ARRAY_COUNT(option_list);
    return option_list;
}

vuec_options *vuec_options_new(void)
{
    return calloc(1, sizeof(vuec_options));
}

void vuec_options_free(vuec_options *options)
{
    if (options)
        arena_release(&options->arena);
    free(options);
}

void vuec_options_reset(vuec_options *options)
{
    options->values = (Options){0};
    options->bindings = (Bindings){0};
    arena_reset(&options->arena);
}

static void *field_at(vuec_options *options, size_t index)
{
    return (char *)&options->values + field_offsets[index];
}

static bool takes_text(size_t index)
{
    vuec_option_kind kind = option_list[index].kind;
    return kind == VUEC_OPTION_TEXT || kind == VUEC_OPTION_LIST;
}

static vuec_set_status apply(void (*make)(void *change), Change change)
{
    if (unicode_find_invalid(change.name, true) != NOT_FOUND ||
        unicode_find_invalid(change.text, true) != NOT_FOUND)
        return VUEC_BAD_VALUE;
    bool is_made = arena_run(&change.options->arena, make, &change) == ARENA_COMPLETED;
    return is_made ? VUEC_SET : VUEC_NO_MEMORY;
}

static void store_text(void *context)
{
    const Change *change = context;
    Arena *arena = &change->options->arena;
    void *field = field_at(change->options, change->index);
    Slice copy = arena_copy(arena, change->text);
    if (option_list[change->index].kind == VUEC_OPTION_TEXT) {
        *(Slice *)field = copy;
    } else {
        /* A list that fails to grow is left as it was. */
        SliceList list = *(SliceList *)field;
        LIST_PUSH(arena, &list, copy);
        *(SliceList *)field = list;
    }
}

vuec_set_status vuec_options_set_text(vuec_options *options, size_t index, vuec_text text)
{
    if (index >= ARRAY_COUNT(option_list))
        return VUEC_UNKNOWN_OPTION;
    if (!takes_text(index) || text.length > UINT32_MAX)
        return VUEC_BAD_VALUE;
    Slice value = {text.bytes, (uint32_t)text.length};
    return apply(store_text, (Change){.options = options, .text = value, .index = index});
}

static bool has_choice(const char *choices, unsigned number)
{
    for (; number > 0 && *choices; choices++)
        number -= *choices == '|';
    return number == 0;
}

vuec_set_status vuec_options_set_number(vuec_options *options, size_t index, unsigned number)
{
    if (index >= ARRAY_COUNT(option_list))
        return VUEC_UNKNOWN_OPTION;
    if (takes_text(index) || (number > 1 && !has_choice(option_list[index].choices, number)))
        return VUEC_BAD_VALUE;
    *(uint8_t *)field_at(options, index) = (uint8_t)number;
    return VUEC_SET;
}

static vuec_set_status choose(vuec_options *options, size_t index, const char *value)
{
    Slice choices = slice_of(option_list[index].choices);
    for (unsigned number = 0; choices.bytes; number++) {
        if (slice_is(slice_take_until(&choices, '|'), value))
            return vuec_options_set_number(options, index, number);
    }
    return VUEC_BAD_VALUE;
}

vuec_set_status vuec_options_set(vuec_options *options, const char *name, const char *value)
{
    for (size_t index = 0; index < ARRAY_COUNT(option_list); index++) {
        if (strcmp(option_list[index].name, name) != 0)
            continue;
        if (takes_text(index))
            return vuec_options_set_text(options, index, (vuec_text){value, strlen(value)});
        return choose(options, index, value);
    }
    return VUEC_UNKNOWN_OPTION;
}

static void store_binding(void *context)
{
    const Change *change = context;
    vuec_options *options = change->options;
    Slice name = arena_copy(&options->arena, change->name);
    name_map_insert(&options->arena, &options->bindings.types, name)->value =
        (uint32_t)change->index;
    options->values.bindings = &options->bindings;
}

vuec_set_status vuec_options_bind(vuec_options *options, const char *name, const char *type)
{
    Slice type_name = slice_of(type);
    for (size_t index = BINDING_NONE + 1; index < ARRAY_COUNT(binding_type_names); index++) {
        if (slice_equal(binding_type_names[index], type_name))
            return apply(store_binding,
                         (Change){.options = options, .name = slice_of(name), .index = index});
    }
    return VUEC_BAD_VALUE;
}

static void store_alias(void *context)
{
    const Change *change = context;
    Arena *arena = &change->options->arena;
    Bindings *bindings = &change->options->bindings;
    Slice name = arena_copy(arena, change->name);
    LIST_PUSH(arena, &bindings->aliased_props, arena_copy(arena, change->text));
    name_map_insert(arena, &bindings->aliases, name)->value = bindings->aliased_props.count - 1;
    change->options->values.bindings = bindings;
}

vuec_set_status vuec_options_alias(vuec_options *options, const char *name, const char *prop)
{
    return apply(store_alias,
                 (Change){.options = options, .name = slice_of(name), .text = slice_of(prop)});
}

void vuec_options_declare_script(vuec_options *options, bool is_script_setup)
{
    options->bindings.not_script_setup = !is_script_setup;
    options->values.bindings = &options->bindings;
}

void vuec_options_on_custom_element(vuec_options *options, vuec_tag_test *test, void *context)
{
    options->values.is_custom_element = (TagCallback){test, context};
}

void vuec_options_on_native_tag(vuec_options *options, vuec_tag_test *test, void *context)
{
    options->values.is_native_tag = (TagCallback){test, context};
}
