#include "transform/setup_names.h"

#include "runtime-helpers/casing.h"

/* Zero for a binding that cannot be a component. */
static int rank_of(const Options *options, BindingType type)
{
    static const uint8_t ranks[] = {
        [BINDING_SETUP_CONST] = 7,   [BINDING_SETUP_REACTIVE_CONST] = 6,
        [BINDING_LITERAL_CONST] = 5, [BINDING_SETUP_LET] = 4,
        [BINDING_SETUP_REF] = 3,     [BINDING_SETUP_MAYBE_REF] = 2,
        [BINDING_PROPS] = 1,
    };
    bool is_vue3_only = type == BINDING_PROPS || type == BINDING_LITERAL_CONST;
    return is_vue3_only && options->target == TARGET_VUE2 ? 0 : ranks[type];
}

SetupName setup_name_find(Arena *arena, const Options *options, Slice name)
{
    Slice camel = camelize(arena, name);
    const Slice spellings[] = {name, camel, capitalize(arena, camel)};
    SetupName best = {NO_SLICE, BINDING_NONE};
    for (size_t index = 0; index < ARRAY_COUNT(spellings); index++) {
        if (index > 0 && spellings[index].bytes == spellings[index - 1].bytes)
            continue;
        BindingType type = name_map_get(&options->bindings->types, spellings[index]);
        if (rank_of(options, type) > rank_of(options, best.type))
            best = (SetupName){spellings[index], type};
    }
    return best;
}
