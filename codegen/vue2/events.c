/* Listeners, with the tests that their modifiers stand for. */
#include "codegen/vue2/nodes.h"
#include "parser/vue2/directive.h"
#include "support/ascii.h"
#include "support/js_string.h"

/* `left` and `right` are both a mouse button and a key. */
typedef struct {
    const char *name;
    const char *statement;
    const char *key_codes, *key_names;
} Modifier;

static const Modifier modifiers[] = {
    {"stop", "$event.stopPropagation();"},
    {"prevent", "$event.preventDefault();"},
    {"self", "if($event.target !== $event.currentTarget)return null;"},
    {"ctrl", "if(!$event.ctrlKey)return null;"},
    {"shift", "if(!$event.shiftKey)return null;"},
    {"alt", "if(!$event.altKey)return null;"},
    {"meta", "if(!$event.metaKey)return null;"},
    {"middle", "if('button' in $event && $event.button !== 1)return null;"},
    {"left", "if('button' in $event && $event.button !== 0)return null;", "37",
     "[\"Left\",\"ArrowLeft\"]"},
    {"right", "if('button' in $event && $event.button !== 2)return null;", "39",
     "[\"Right\",\"ArrowRight\"]"},
    {"enter", NULL, "13", "\"Enter\""},
    {"esc", NULL, "27", "[\"Esc\",\"Escape\"]"},
    {"tab", NULL, "9", "\"Tab\""},
    {"space", NULL, "32", "[\" \",\"Spacebar\"]"},
    {"up", NULL, "38", "[\"Up\",\"ArrowUp\"]"},
    {"down", NULL, "40", "[\"Down\",\"ArrowDown\"]"},
    {"delete", NULL, "[8,46]", "[\"Backspace\",\"Delete\",\"Del\"]"},
    {"exact", ""},
};

static const Modifier *find_modifier(Slice name)
{
    static const Modifier other_key = {NULL, NULL, "undefined", "undefined"};
    for (size_t index = 0; index < ARRAY_COUNT(modifiers); index++) {
        if (modifiers[index].name[0] == name.bytes[0] && slice_is(name, modifiers[index].name))
            return &modifiers[index];
    }
    return &other_key;
}

/* The digits that `parseInt` reads, without leading zeros. */
static Slice leading_number(Slice name)
{
    uint32_t start = name.bytes[0] == '-' || name.bytes[0] == '+';
    while (start < name.length && name.bytes[start] == '0')
        start++;
    uint32_t end = start;
    while (end < name.length && ascii_is_digit(name.bytes[end]))
        end++;
    return slice_range(name, start, end);
}

static void write_key_test(Writer2 *writer, Slice name, const Modifier *key)
{
    Slice number = leading_number(name);
    if (number.length) {
        write2(writer, name.bytes[0] == '-' ? "$event.keyCode!==-" : "$event.keyCode!==");
        buffer_add(&writer->body.text, number);
        return;
    }
    write2_call(writer, "_k(");
    write2(writer, "$event.keyCode,");
    js_string_add(&writer->body.text, name);
    write2(writer, ",");
    write2(writer, key->key_codes);
    write2(writer, ",$event.key,");
    write2(writer, key->key_names);
    write2(writer, ")");
}

static void write_key_guard(Writer2 *writer, const SliceList *names)
{
    bool is_open = false;
    LIST_EACH (name, names) {
        const Modifier *modifier = find_modifier(*name);
        if (!modifier->key_codes)
            continue;
        write2(writer, is_open ? "&&" : "if(!$event.type.indexOf('key')&&");
        is_open = true;
        write_key_test(writer, *name, modifier);
    }
    if (is_open)
        write2(writer, ")return null;");
}

static void write_exact_guard(Writer2 *writer, const SliceList *names)
{
    static const char *const system_keys[] = {"ctrl", "shift", "alt", "meta"};
    bool is_open = false;
    for (size_t index = 0; index < ARRAY_COUNT(system_keys); index++) {
        if (vue2_has_modifier(names, system_keys[index]))
            continue;
        write2(writer, is_open ? "||$event." : "if($event.");
        is_open = true;
        write2(writer, system_keys[index]);
        write2(writer, "Key");
    }
    if (is_open)
        write2(writer, ")return null;");
    else
        compilation_correct(writer->compilation, CORRECTION_INVALID_CODE);
}

static void write_guards(Writer2 *writer, const SliceList *names)
{
    write_key_guard(writer, names);
    LIST_EACH (name, names) {
        const char *statement = find_modifier(*name)->statement;
        if (slice_is(*name, "exact"))
            write_exact_guard(writer, names);
        else if (statement)
            write2(writer, statement);
    }
}

static void write_handler(Writer2 *writer, const Handler2 *handler)
{
    bool is_callable = handler->form == HANDLER2_PATH || handler->form == HANDLER2_FUNCTION;
    if (is_callable && !handler->had_modifiers) {
        write2_code(writer, handler->code);
        return;
    }
    write2(writer, "function($event){");
    if (handler->modifiers.count)
        write_guards(writer, &handler->modifiers);
    if (handler->form != HANDLER2_STATEMENTS)
        write2(writer, "return ");
    writer->callback_parameter = SLICE("$event");
    (handler->form == HANDLER2_FUNCTION ? write2_group : write2_code)(writer, handler->code);
    writer->callback_parameter = NO_SLICE;
    if (is_callable || handler->form == HANDLER2_LATE_PATH)
        write2(writer, ".apply(null, arguments)");
    write2(writer, "}");
}

static void write_handlers(Writer2 *writer, const Event2 *event)
{
    if (event->first->next)
        write2(writer, "[");
    for (const Handler2 *handler = event->first; handler; handler = handler->next) {
        write_handler(writer, handler);
        write2(writer, ",");
    }
    if (event->first->next)
        write2_after_list(writer, "],");
}

void write2_events(Writer2 *writer, const Events2 *events)
{
    if (events->has_clash)
        compilation_correct(writer->compilation, CORRECTION_NAME_CLASH);
    bool has_dynamic = false;
    LIST_EACH (event, &events->list)
        has_dynamic |= event->dynamic_name != NULL;
    if (has_dynamic)
        write2_call(writer, "_d(");
    write2(writer, "{");
    LIST_EACH (event, &events->list) {
        if (event->dynamic_name)
            continue;
        write2_quoted_name(writer, event->name);
        write2(writer, ":");
        write_handlers(writer, event);
    }
    write2_after_list(writer, "},");
    if (!has_dynamic)
        return;

    write2(writer, "[");
    LIST_EACH (event, &events->list) {
        if (!event->dynamic_name)
            continue;
        write2_code(writer, event->dynamic_name);
        write2(writer, ",");
        write_handlers(writer, event);
    }
    write2_after_list(writer, "]),");
}
