/* `v-for` */
#include "parser/loop_syntax.h"
#include "transform/vue2/lowering.h"

static Slice join_aliases(Arena *arena, const LoopSyntax *parts)
{
    Slice aliases = parts->value;
    if (parts->key.length)
        aliases = ARENA_CONCAT(arena, aliases, SLICE(","), parts->key);
    if (parts->index.length)
        aliases = ARENA_CONCAT(arena, aliases, SLICE(","), parts->index);
    return aliases;
}

/* Parity: `(a, b,)` is fine, but `(a, b, )` is not. */
static bool has_blank_alias(const LoopSyntax *parts)
{
    return parts->value.length == 0 || (parts->key.bytes && parts->key.length == 0) ||
           (parts->index.bytes && parts->index.length == 0 &&
            !slice_ends_with(parts->aliases, ","));
}

void vue2_lower_loop(Visit2 *visit)
{
    Lowering2 *lowering = visit->lowering;
    const Ast2Attribute *attribute = vue2_take_filled(visit, NAME2_V_FOR);
    if (!attribute)
        return;
    LoopSyntax parts;
    if (!loop_syntax_split(lowering->compilation, attribute->value, &parts)) {
        vue2_report(lowering, DIAGNOSTIC_VUE2_MALFORMED_FOR, attribute->span, NO_SLICE);
        return;
    }
    if (lowering->is_checked && has_blank_alias(&parts))
        vue2_report(lowering, DIAGNOSTIC_VUE2_MISSING_ALIAS, attribute->span, NO_SLICE);

    Site2 site = site2_of(attribute);
    Loop2 *loop = arena_allocate(lowering->arena, sizeof *loop);
    loop->aliases = vue2_parameters(lowering, join_aliases(lowering->arena, &parts), site);
    loop->source = vue2_expression(lowering, parts.source, site);
    loop->value_alias = parts.value;
    loop->last_index_alias = parts.index.length ? parts.index : parts.key;
    visit->element->loop = loop;
    visit->element->is_in_loop = true;
}
