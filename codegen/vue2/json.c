#include "codegen/vue2/json.h"

#include "support/js_string.h"
#include "support/json.h"

static void add_syntax_children(JsonWriter *json, const Ast2Element *parent)
{
    json_open_list(json, "children");
    for (const Ast2Node *node = parent->first_child; node; node = node->next) {
        if (node->kind != AST2_ELEMENT) {
            json_open_node(json, NULL, node->kind == AST2_TEXT ? "text" : "comment", node->span);
            json_add_text(json, "text", node->text);
            json_close_object(json);
            continue;
        }
        const Ast2Element *element = ast2_as_element(node);
        json_open_node(json, NULL, "element", ast2_whole_span(element));
        json_add_text(json, "tag", node->text);
        json_add_flag(json, "selfClosing", node->flags & AST2_EMPTY);
        json_add_flag(json, "unclosed", node->flags & AST2_UNCLOSED);
        json_open_list(json, "attributes");
        for (const Ast2Attribute *each = element->first_attribute; each; each = each->next) {
            json_open_node(json, NULL, each->is_directive ? "directive" : "attribute", each->span);
            json_add_text(json, "name", each->name);
            json_add_text(json, "value", each->value);
            json_close_object(json);
        }
        json_close_list(json);
        add_syntax_children(json, element);
        json_close_object(json);
    }
    json_close_list(json);
}

Slice vue2_syntax_json(Compilation *compilation, const Ast2Element *document, Span range)
{
    JsonWriter json = {compilation, &(Buffer){.arena = compilation->arena}};
    json_open_node(&json, NULL, "root", range);
    add_syntax_children(&json, document);
    json_close_object(&json);
    return buffer_text(json.text);
}

static void add_element(JsonWriter *json, const char *key, const Element2 *element);

static void add_code(JsonWriter *json, const char *key, const Code2 *code)
{
    if (code) {
        Arena *arena = json->compilation->arena;
        json_add_text(json, key,
                      code->form == CODE2_TEXT ? js_string_of(arena, code->text) : code->text);
    }
}

static void add_modifiers(JsonWriter *json, const SliceList *modifiers)
{
    if (modifiers->count == 0)
        return;
    json_open_list(json, "modifiers");
    LIST_EACH (modifier, modifiers)
        json_add_text(json, NULL, *modifier);
    json_close_list(json);
}

static void add_properties(JsonWriter *json, const char *key, const Property2List *properties)
{
    if (properties->count == 0)
        return;
    json_open_list(json, key);
    LIST_EACH (property, properties) {
        json_open_object(json, NULL);
        json_add_text(json, "name", property->name);
        json_add_flag(json, "dynamic", property->dynamic_name);
        add_code(json, "value", property->value);
        json_close_object(json);
    }
    json_close_list(json);
}

static void add_events(JsonWriter *json, const char *key, const Events2 *events)
{
    if (!events)
        return;
    json_open_list(json, key);
    LIST_EACH (event, &events->list) {
        for (const Handler2 *handler = event->first; handler; handler = handler->next) {
            json_open_object(json, NULL);
            json_add_text(json, "name", event->name);
            json_add_flag(json, "dynamic", event->dynamic_name);
            add_modifiers(json, &handler->modifiers);
            add_code(json, "value", handler->code);
            json_close_object(json);
        }
    }
    json_close_list(json);
}

static void add_directives(JsonWriter *json, const Element2 *element)
{
    if (element->directives.count == 0)
        return;
    json_open_list(json, "directives");
    LIST_EACH (directive, &element->directives) {
        json_open_node(json, NULL, "directive", directive->source->span);
        json_add_text(json, "name", directive->name);
        json_add_text(json, "argument", directive->argument);
        json_add_flag(json, "dynamic", directive->dynamic_argument);
        add_modifiers(json, &directive->modifiers);
        add_code(json, "value", directive->value);
        json_add_flag(json, "compiledAway", directive->is_compiled_away);
        json_close_object(json);
    }
    json_close_list(json);
}

static void add_control_flow(JsonWriter *json, const Element2 *element)
{
    json_add_flag(json, "once", element->is_once);
    if (element->loop) {
        add_code(json, "for", element->loop->source);
        add_code(json, "aliases", element->loop->aliases.code);
    }
    if (element->branches.count == 0)
        return;
    add_code(json, "if", element->branches.items->test);
    json_open_list(json, "else");
    for (uint32_t index = 1; index < element->branches.count; index++) {
        json_open_object(json, NULL);
        add_code(json, "if", element->branches.items[index].test);
        add_element(json, "element", element->branches.items[index].element);
        json_close_object(json);
    }
    json_close_list(json);
}

static void add_data(JsonWriter *json, const Element2 *element)
{
    add_code(json, "key", element->key);
    add_code(json, "ref", element->ref);
    add_code(json, "is", element->component);
    add_code(json, "slotName", element->outlet_name);
    add_code(json, "slotTarget", element->slot_target);
    add_code(json, "slotScope", element->slot_scope ? element->slot_scope->code : NULL);
    add_code(json, "staticClass", element->static_class);
    add_code(json, "class", element->class_binding);
    add_code(json, "staticStyle", element->static_style);
    add_code(json, "style", element->style_binding);
    add_code(json, "modelAssignment", element->model ? element->model->assignment : NULL);
    add_properties(json, "attrs", &element->attributes);
    add_properties(json, "domProps", &element->dom_properties);
    add_events(json, "on", element->events);
    add_events(json, "nativeOn", element->native_events);
    add_directives(json, element);
}

static void add_text(JsonWriter *json, const Text2 *text)
{
    json_open_object(json, NULL);
    json_add_text(json, "type",
                  text->node.kind == NODE2_COMMENT ? SLICE("comment") : SLICE("text"));
    json_add_text(json, "text", text->content.text);
    if (text->pieces.count) {
        json_open_list(json, "pieces");
        LIST_EACH (piece, &text->pieces)
            add_code(json, NULL, *piece);
        json_close_list(json);
    }
    json_close_object(json);
}

static void add_element(JsonWriter *json, const char *key, const Element2 *element)
{
    static const char *const server_forms[] = {"vnodes", "string", "tags", "children", "mixed"};
    json_open_node(json, key, "element", ast2_whole_span(element->source));
    json_add_text(json, "tag", element2_tag(element));
    json_add_flag(json, "pre", element->is_raw);
    json_add_flag(json, "inlineTemplate", element->is_inline_template);
    json_add_flag(json, "static", element->is_static);
    json_add_flag(json, "staticRoot", element->is_static_root);
    json_add_flag(json, "staticInFor", element->is_static_in_loop);
    if (json->compilation->options->ssr)
        json_add_text(json, "serverForm", slice_of(server_forms[element->server_form]));
    add_control_flow(json, element);
    add_data(json, element);
    if (element->scoped_slots) {
        json_open_list(json, "scopedSlots");
        LIST_EACH (slot, &element->scoped_slots->list)
            add_element(json, NULL, *slot);
        json_close_list(json);
    }
    json_open_list(json, "children");
    LIST_EACH (child, &element->children) {
        if (node2_element(*child))
            add_element(json, NULL, node2_element(*child));
        else
            add_text(json, node2_text(*child));
    }
    json_close_list(json);
    json_close_object(json);
}

Slice vue2_tree_json(Compilation *compilation, const Element2 *root, Span range)
{
    JsonWriter json = {compilation, &(Buffer){.arena = compilation->arena}};
    json_open_node(&json, NULL, "root", range);
    json_open_list(&json, "children");
    if (root)
        add_element(&json, NULL, root);
    json_close_list(&json);
    json_close_object(&json);
    return buffer_text(json.text);
}
