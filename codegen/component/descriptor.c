#include "codegen/component/descriptor.h"

#include "codegen/component/block_map.h"
#include "parser/component/css_variables.h"
#include "support/json.h"

typedef struct {
    Compilation *compilation;
    JsonWriter json;
    NameMap css_variables;
    bool is_slotted;
} Describer;

static void add_position(JsonWriter *json, const char *key, uint32_t offset)
{
    Position position = compilation_position(json->compilation, offset);
    json_open_object(json, key);
    json_add_integer(json, "column", position.column + 1);
    json_add_integer(json, "line", position.line + 1);
    json_add_integer(json, "offset", position.offset);
    json_close_object(json);
}

static void add_place(JsonWriter *json, Span content)
{
    add_position(json, "start", content.start);
    add_position(json, "end", content.end);
    Buffer range = {.arena = json->compilation->arena};
    buffer_add_integer(&range, content.start);
    buffer_add_byte(&range, ':');
    buffer_add_integer(&range, content.end);
    json_add_text(json, "range", buffer_text(&range));
}

static void add_attributes(JsonWriter *json, const Block *block)
{
    json_open_object(json, "attrs");
    LIST_EACH (attribute, &block->attributes) {
        json_add_key(json, attribute->name);
        if (attribute->value.bytes)
            json_add_text(json, NULL, attribute->value);
        else
            json_add_null(json, NULL);
    }
    json_close_object(json);
}

static void note_style(Describer *describer, const Block *style, Slice css)
{
    css_variables_collect(describer->compilation, css, &describer->css_variables);
    if (block_attribute(style, "scoped") && slice_contains(css, "slotted("))
        describer->is_slotted |=
            slice_contains(css, ":slotted(") || slice_contains(css, "::v-slotted(");
}

static void add_block(Describer *describer, const char *key, const Block *block)
{
    Compilation *compilation = describer->compilation;
    JsonWriter *json = &describer->json;
    if (!block) {
        json_add_null(json, key);
        return;
    }
    json_open_object(json, key);
    json_add_text(json, "type", block->tag);
    add_attributes(json, block);
    add_place(json, block->content);
    json_add_flag(json, "selfClosing", block->is_self_closing);

    BlockText content = block_text_of(compilation, block);
    if (content.text.bytes != compilation->source.bytes + block->content.start)
        json_add_text(json, "content", content.text);
    Slice mappings = compilation->options->source_map
                         ? block_map_encode(compilation, block, &content)
                         : NO_SLICE;
    if (mappings.bytes)
        json_add_text(json, "mappings", mappings);
    if (block->role == BLOCK_STYLE)
        note_style(describer, block, content.text);
    json_close_object(json);
}

static void add_all(Describer *describer, const char *key, const Component *component,
                    BlockRole role)
{
    json_open_list(&describer->json, key);
    LIST_EACH (block, &component->blocks) {
        if (block->role == role)
            add_block(describer, NULL, block);
    }
    json_close_list(&describer->json);
}

static void add_names(JsonWriter *json, const char *key, const NameMap *names)
{
    json_open_list(json, key);
    LIST_EACH (entry, &names->entries)
        json_add_text(json, NULL, entry->name);
    json_close_list(json);
}

Slice descriptor_json(Compilation *compilation, const Component *component,
                      const TemplateUsage *usage)
{
    Describer describer = {compilation, {compilation, &(Buffer){.arena = compilation->arena}}};
    JsonWriter *json = &describer.json;
    json_open_object(json, NULL);
    add_block(&describer, "template", component->template);
    add_block(&describer, "script", component->script);
    add_block(&describer, "scriptSetup", component->script_setup);
    add_all(&describer, "styles", component, BLOCK_STYLE);
    add_all(&describer, "customBlocks", component, BLOCK_CUSTOM);
    add_names(json, "cssVars", &describer.css_variables);
    add_names(json, "usedNames", &usage->used);
    add_names(json, "overlookedNames", &usage->overlooked);
    add_names(json, "modeledNames", &usage->modeled);
    json_add_flag(json, "slotted", describer.is_slotted);
    json_close_object(json);
    return buffer_text(json->text);
}
