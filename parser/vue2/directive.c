#include "parser/vue2/directive.h"

#include "support/buffer.h"
#include "support/js_object.h"
#include "support/scan.h"

/* Modifiers follow the last `]`. Parity: a dot with no name after it stays in the directive's. */
static Slice take_modifiers(Arena *arena, Slice name, SliceList *modifiers)
{
    uint32_t bracket = slice_find_last_byte(name, ']');
    Slice rest = slice_from(name, bracket == NOT_FOUND ? 0 : bracket + 1);
    Slice kept = slice_between(name.bytes, slice_end(slice_take_until(&rest, '.')));
    NameMap distinct = {0};
    Buffer dotted = {.arena = arena};
    while (rest.bytes) {
        Slice modifier = slice_take_until(&rest, '.');
        if (modifier.length)
            name_map_insert(arena, &distinct, modifier);
        else
            buffer_add_byte(&dotted, '.');
    }

    const NameEntry *entries = js_object_entries(arena, &distinct);
    for (uint32_t index = 0; index < distinct.entries.count; index++)
        LIST_PUSH(arena, modifiers, entries[index].name);
    return dotted.length ? ARENA_CONCAT(arena, kept, buffer_text(&dotted)) : kept;
}

void vue2_split_directive(Arena *arena, Slice attribute_name, Directive2Syntax *directive)
{
    *directive = (Directive2Syntax){.kind = DIRECTIVE2_OTHER};
    Slice text = attribute_name;
    if (scan_finds_byte(text, '.'))
        text = take_modifiers(arena, text, &directive->modifiers);

    char sign = text.bytes[0];
    if (sign == ':' || sign == '@') {
        directive->kind = sign == ':' ? DIRECTIVE2_BIND : DIRECTIVE2_ON;
        directive->argument = slice_from(text, 1);
    } else {
        Slice rest = slice_from(text, sign == '#' ? 1 : sizeof "v-" - 1);
        uint32_t colon = slice_find_byte(rest, ':');
        directive->name = colon == NOT_FOUND ? rest : slice_range(rest, 0, colon);
        directive->argument = slice_from(rest, colon == NOT_FOUND ? rest.length : colon + 1);
        if (colon != NOT_FOUND && sign != '#' && slice_is(directive->name, "bind"))
            directive->kind = DIRECTIVE2_BIND;
        else if (colon != NOT_FOUND && sign != '#' && slice_is(directive->name, "on"))
            directive->kind = DIRECTIVE2_ON;
        else if (directive->argument.length == 0)
            directive->name = rest;
    }
    directive->is_dynamic = vue2_strip_brackets(&directive->argument);
}
