#include "transform/optimize/normalize.h"

#include "parser/style_text.h"
#include "runtime-helpers/markup.h"
#include "support/js_object.h"
#include "support/unicode.h"

static bool has_entries(JsValue value)
{
    return value.kind == JS_VALUE_ARRAY || value.kind == JS_VALUE_OBJECT;
}

Slice normalize_display(Arena *arena, JsValue value)
{
    if (!has_entries(value))
        return js_value_is_nullish(value) ? SLICE("") : js_value_to_string(arena, value);
    Buffer json = {.arena = arena};
    js_value_add_json(&json, value, 2);
    return buffer_text(&json);
}

Slice normalize_class(Arena *arena, JsValue value)
{
    if (!has_entries(value))
        return value.kind == JS_VALUE_STRING ? js_trim(value.string) : SLICE("");
    Buffer names = {.arena = arena};
    LIST_EACH (entry, &value.entries) {
        bool is_item = value.kind == JS_VALUE_ARRAY;
        Slice name = is_item ? normalize_class(arena, entry->value) : entry->key;
        if (is_item ? name.length == 0 : !js_value_is_truthy(entry->value))
            continue;
        buffer_add_string(&names, names.length ? " " : "");
        buffer_add(&names, name);
    }
    return js_trim(buffer_text(&names));
}

/* A later declaration takes the place of an earlier one. */
typedef struct {
    NameMap names; /* to an index below */
    LIST_OF(JsValue) values;
} Declarations;

static void declare(Arena *arena, Declarations *declarations, Slice name, JsValue value)
{
    name_map_insert(arena, &declarations->names, name)->value = declarations->values.count;
    LIST_PUSH(arena, &declarations->values, value);
}

static void collect_declarations(Arena *arena, Declarations *declarations, JsValue value)
{
    if (value.kind == JS_VALUE_STRING) {
        StyleText style = style_text_parse(arena, value.string, STYLE_DIALECT_VUE3);
        LIST_EACH (item, &style.declarations)
            declare(arena, declarations, item->name,
                    (JsValue){JS_VALUE_STRING, .string = item->value});
    } else if (has_entries(value)) {
        LIST_EACH (entry, &value.entries) {
            if (value.kind == JS_VALUE_ARRAY)
                collect_declarations(arena, declarations, entry->value);
            else
                declare(arena, declarations, entry->key, entry->value);
        }
    }
}

Slice normalize_style(Arena *arena, JsValue value)
{
    if (value.kind == JS_VALUE_STRING)
        return value.string;
    Declarations declarations = {0};
    collect_declarations(arena, &declarations, value);
    const NameEntry *names = js_object_entries(arena, &declarations.names);
    Buffer style = {.arena = arena};
    for (uint32_t index = 0; index < declarations.names.entries.count; index++) {
        JsValue item = declarations.values.items[names[index].value];
        if (item.kind == JS_VALUE_STRING || item.kind == JS_VALUE_NUMBER)
            markup_add_declaration(&style, names[index].name, js_value_to_string(arena, item));
    }
    return buffer_text(&style);
}
