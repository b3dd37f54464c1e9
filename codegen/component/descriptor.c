#include "codegen/component/descriptor.h"

#include "codegen/component/block_map.h"
#include "parser/component/css_variables.h"
#include "support/js_string.h"

typedef struct {
    Compilation *compilation;
    Buffer json;
    NameMap css_variables;
    bool is_slotted;
} Describer;

/* Starts a member of the open object or array. */
static void separate(Buffer *json)
{
    char last = json->bytes[json->length - 1];
    if (last != '{' && last != '[' && last != ':')
        buffer_add_byte(json, ',');
}

static void add_key(Buffer *json, Slice key)
{
    separate(json);
    js_string_add(json, key);
    buffer_add_byte(json, ':');
}

static void add_text(Buffer *json, Slice key, Slice text)
{
    add_key(json, key);
    js_string_add(json, text);
}

static void add_position(Describer *describer, Slice key, uint32_t offset)
{
    Buffer *json = &describer->json;
    Position position = compilation_position(describer->compilation, offset);
    add_key(json, key);
    buffer_add_string(json, "{\"column\":");
    buffer_add_integer(json, position.column + 1);
    buffer_add_string(json, ",\"line\":");
    buffer_add_integer(json, position.line + 1);
    buffer_add_string(json, ",\"offset\":");
    buffer_add_integer(json, position.offset);
    buffer_add_byte(json, '}');
}

static void add_place(Describer *describer, Span content)
{
    Buffer *json = &describer->json;
    add_position(describer, SLICE("start"), content.start);
    add_position(describer, SLICE("end"), content.end);
    buffer_add_string(json, ",\"range\":\"");
    buffer_add_integer(json, content.start);
    buffer_add_byte(json, ':');
    buffer_add_integer(json, content.end);
    buffer_add_byte(json, '"');
}

/* An attribute without a value is null. */
static void add_attributes(Buffer *json, const Block *block)
{
    buffer_add_string(json, ",\"attrs\":{");
    LIST_EACH (attribute, &block->attributes) {
        add_key(json, attribute->name);
        if (attribute->value.bytes)
            js_string_add(json, attribute->value);
        else
            buffer_add_string(json, "null");
    }
    buffer_add_byte(json, '}');
}

static void note_style(Describer *describer, const Block *style, Slice css)
{
    css_variables_collect(describer->compilation, css, &describer->css_variables);
    if (block_attribute(style, "scoped") && slice_contains(css, "slotted("))
        describer->is_slotted |=
            slice_contains(css, ":slotted(") || slice_contains(css, "::v-slotted(");
}

static void add_block(Describer *describer, const Block *block)
{
    Compilation *compilation = describer->compilation;
    Buffer *json = &describer->json;
    separate(json);
    buffer_add_byte(json, '{');
    add_text(json, SLICE("type"), block->tag);
    add_attributes(json, block);
    add_place(describer, block->content);
    if (block->is_self_closing)
        buffer_add_string(json, ",\"selfClosing\":true");

    BlockText content = block_text_of(compilation, block);
    if (content.text.bytes != compilation->source.bytes + block->content.start)
        add_text(json, SLICE("content"), content.text);
    Slice mappings = compilation->options->source_map
                         ? block_map_encode(compilation, block, &content)
                         : NO_SLICE;
    if (mappings.bytes)
        add_text(json, SLICE("mappings"), mappings);
    if (block->role == BLOCK_STYLE)
        note_style(describer, block, content.text);
    buffer_add_byte(json, '}');
}

static void add_single(Describer *describer, Slice key, const Block *block)
{
    add_key(&describer->json, key);
    if (block)
        add_block(describer, block);
    else
        buffer_add_string(&describer->json, "null");
}

static void add_all(Describer *describer, Slice key, const Component *component, BlockRole role)
{
    add_key(&describer->json, key);
    buffer_add_byte(&describer->json, '[');
    LIST_EACH (block, &component->blocks) {
        if (block->role == role)
            add_block(describer, block);
    }
    buffer_add_byte(&describer->json, ']');
}

static void add_names(Buffer *json, Slice key, const NameMap *names)
{
    add_key(json, key);
    buffer_add_byte(json, '[');
    LIST_EACH (entry, &names->entries) {
        separate(json);
        js_string_add(json, entry->name);
    }
    buffer_add_byte(json, ']');
}

Slice descriptor_json(Compilation *compilation, const Component *component, const Usage *usage)
{
    Describer describer = {compilation, .json.arena = compilation->arena};
    Buffer *json = &describer.json;
    buffer_add_byte(json, '{');
    add_single(&describer, SLICE("template"), component->template);
    add_single(&describer, SLICE("script"), component->script);
    add_single(&describer, SLICE("scriptSetup"), component->script_setup);
    add_all(&describer, SLICE("styles"), component, BLOCK_STYLE);
    add_all(&describer, SLICE("customBlocks"), component, BLOCK_CUSTOM);
    add_names(json, SLICE("cssVars"), &describer.css_variables);
    add_names(json, SLICE("usedNames"), &usage->used);
    add_names(json, SLICE("modeledNames"), &usage->modeled);
    add_key(json, SLICE("slotted"));
    buffer_add(json, describer.is_slotted ? SLICE("true}") : SLICE("false}"));
    return buffer_text(json);
}
