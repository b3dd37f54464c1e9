#include "runtime-helpers/vue3_helpers.h"

const HelperName helper_names[HELPER_COUNT] = {
#define VUE(id, name) [HELPER_##id] = {"_" name, sizeof(name), HELPER_FROM_VUE},
#define SERVER(id, name) [HELPER_##id] = {"_" name, sizeof(name), HELPER_FROM_SERVER},
#define AMBIENT(id, name) [HELPER_##id] = {name, sizeof(name) - 1, HELPER_FROM_NOWHERE},
#include "runtime-helpers/vue3_helpers.def"
};

bool helper_has_variable(Slice name)
{
    for (Helper helper = 0; helper < HELPER_COUNT; helper++) {
        if (helper_names[helper].origin && slice_equal(helper_variable(helper), name))
            return true;
    }
    return false;
}
