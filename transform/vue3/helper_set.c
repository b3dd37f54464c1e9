#include "transform/vue3/helper_set.h"

void helper_set_release(HelperSet *set, Helper helper)
{
    if (set->uses[helper] == 0 || --set->uses[helper] > 0)
        return;
    uint8_t *place = memchr(set->order, (int)helper, set->count);
    set->count--;
    memmove(place, place + 1, (size_t)(set->order + set->count - place));
}

void helper_set_merge(HelperSet *set, const HelperSet *added)
{
    for (unsigned index = 0; index < added->count; index++) {
        Helper helper = helper_set_use(set, added->order[index]);
        set->uses[helper] += added->uses[helper] - 1;
    }
}
