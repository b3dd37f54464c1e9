/* `v-on`: which event a handler listens to, and in which order handlers run. */
#include "parser/vue2/names.h"
#include "support/ascii.h"
#include "support/js_object.h"
#include "support/unicode.h"
#include "transform/vue2/lowering.h"

static bool remove_modifier(SliceList *modifiers, const char *name)
{
    uint32_t kept = 0;
    LIST_EACH (modifier, modifiers) {
        if (!slice_is(*modifier, name))
            modifiers->items[kept++] = *modifier;
    }
    bool was_there = kept < modifiers->count;
    modifiers->count = kept;
    return was_there;
}

static void rename_dynamic_event(Lowering2 *lowering, Event2 *event, const char *pattern,
                                 Slice text)
{
    Code2 *name = CODE2_FILL(lowering->arena, pattern, event->dynamic_name, &(Code2){.text = text});
    event->dynamic_name = name;
    event->name = name->text;
}

/* The right and middle buttons send no `click`. */
static void apply_button_modifier(Lowering2 *lowering, Event2 *event, SliceList *modifiers)
{
    bool is_right = vue2_has_modifier(modifiers, "right");
    if (!is_right && !vue2_has_modifier(modifiers, "middle"))
        return;
    Slice substitute = is_right ? SLICE("contextmenu") : SLICE("mouseup");
    if (event->dynamic_name) {
        rename_dynamic_event(lowering, event, "(%0)==='click'?'%1':(%0)", substitute);
    } else if (slice_is(event->name, "click")) {
        event->name = substitute;
        remove_modifier(modifiers, "right");
    }
}

static void apply_listener_options(Lowering2 *lowering, Event2 *event, SliceList *modifiers)
{
    static const char *const marks[][2] = {{"capture", "!"}, {"once", "~"}, {"passive", "&"}};
    for (size_t index = 0; index < ARRAY_COUNT(marks); index++) {
        if (!remove_modifier(modifiers, marks[index][0]))
            continue;
        Slice mark = slice_of(marks[index][1]);
        if (event->dynamic_name)
            rename_dynamic_event(lowering, event, "@_p(%0,\"%1\")", mark);
        else
            event->name = ARENA_CONCAT(lowering->arena, mark, event->name);
    }
}

/* The reference keeps static and dynamic names in one table, and writes a dynamic name that has
 * company there as if it were static. */
static Event2 *find_event(Lowering2 *lowering, Events2 *events, Event2 event)
{
    Arena *arena = lowering->arena;
    NameEntry *place = name_map_insert(arena, &events->places, event.name);
    if (place->value && (event.dynamic_name || events->list.items[place->value - 1].dynamic_name)) {
        events->has_clash = true;
        if (!event.dynamic_name != !events->list.items[place->value - 1].dynamic_name)
            place = name_map_insert(arena, &events->places,
                                    ARENA_CONCAT(arena, SLICE("="), event.name));
    }
    if (!place->value) {
        LIST_PUSH(arena, &events->list, event);
        place->value = events->list.count;
    }
    return &events->list.items[place->value - 1];
}

static void add_handler(Lowering2 *lowering, Events2 **events, Event2 new_event, Handler2 value,
                        HandlerOrder order)
{
    if (!*events)
        *events = ARENA_NEW(lowering->arena, Events2);
    Event2 *event = find_event(lowering, *events, new_event);
    Handler2 *handler = arena_allocate(lowering->arena, sizeof *handler);
    *handler = value;
    if (!event->first) {
        event->first = event->last = handler;
    } else if (order == HANDLER_RUNS_FIRST) {
        handler->next = event->first;
        event->first = handler;
    } else {
        event->last = event->last->next = handler;
    }
}

void vue2_add_generated_listener(Visit2 *visit, Event2 event, Code2 *code, HandlerOrder order)
{
    uint32_t blanks = code->text.length - js_trim_start(code->text).length;
    if (blanks)
        code = code2_range(visit->lowering->arena, code, blanks, code->text.length);
    Handler2 handler = {.code = code, .form = vue2_guess_handler_form(code->text)};
    add_handler(visit->lowering, &visit->element->events, event, handler, order);
}

static void check_modifiers(Lowering2 *lowering, const SliceList *modifiers, Span span)
{
    if (vue2_has_modifier(modifiers, "prevent") && vue2_has_modifier(modifiers, "passive"))
        vue2_report(lowering, DIAGNOSTIC_VUE2_PASSIVE_PREVENT, span, NO_SLICE);
    LIST_EACH (modifier, modifiers) {
        if (vue2_known_name(*modifier) == NAME2_OBJECT_MEMBER)
            compilation_correct(lowering->compilation, CORRECTION_NAME_CLASH);
    }
}

void vue2_lower_listener(Visit2 *visit, const Ast2Attribute *attribute, Directive2Syntax *syntax)
{
    Lowering2 *lowering = visit->lowering;
    Event2 event = {syntax->argument};
    if (syntax->is_dynamic)
        event.dynamic_name = vue2_dynamic_argument(lowering, event.name, attribute);
    Handler2 handler = vue2_read_handler(lowering, attribute);
    Events2 **events = &visit->element->events;
    if (syntax->modifiers.count) {
        handler.had_modifiers = true;
        handler.modifiers = syntax->modifiers;
        check_modifiers(lowering, &handler.modifiers, attribute->span);
        apply_button_modifier(lowering, &event, &handler.modifiers);
        apply_listener_options(lowering, &event, &handler.modifiers);
        if (remove_modifier(&handler.modifiers, "native"))
            events = &visit->element->native_events;
    }
    if (vue2_known_name(event.name) == NAME2_OBJECT_MEMBER)
        compilation_correct(lowering->compilation, CORRECTION_NAME_CLASH);
    add_handler(lowering, events, event, handler, HANDLER_RUNS_LAST);
}

/* Parity: events whose names are integers come first. */
void vue2_order_events(Arena *arena, Events2 *events)
{
    bool has_number = false;
    LIST_EACH (event, &events->list)
        has_number |= event->name.length && ascii_is_digit(event->name.bytes[0]);
    if (!has_number)
        return;
    const NameEntry *entries = js_object_entries(arena, &events->places);
    Event2 *ordered = ARENA_ARRAY(arena, Event2, events->list.capacity);
    for (uint32_t index = 0; index < events->list.count; index++)
        ordered[index] = events->list.items[entries[index].value - 1];
    events->list.items = ordered;
}
