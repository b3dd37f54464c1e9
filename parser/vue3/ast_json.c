/* The syntax tree as JSON, for tools and for debugging. Places count UTF-16 units. */
#include "parser/vue3/parser.h"

#include "support/json.h"

static void add_expression(JsonWriter *json, const char *key, const Ast3Expression *expression)
{
    if (!expression)
        return;
    json_open_node(json, key, "expression", expression->span);
    json_add_text(json, "text", expression->text);
    json_add_flag(json, "static", expression->is_static);
    json_close_object(json);
}

static void add_directive_parts(JsonWriter *json, const Ast3Attribute *directive)
{
    add_expression(json, "argument", directive->argument);
    json_open_list(json, "modifiers");
    for (const Ast3Modifier *modifier = directive->modifiers; modifier; modifier = modifier->next) {
        json_open_node(json, NULL, "modifier", modifier->span);
        json_add_text(json, "name", modifier->name);
        json_close_object(json);
    }
    json_close_list(json);
    add_expression(json, "expression", directive->expression);
    if (directive->loop) {
        add_expression(json, "value", directive->loop->value);
        add_expression(json, "key", directive->loop->key);
        add_expression(json, "index", directive->loop->index);
        add_expression(json, "source", directive->loop->source);
    }
}

static void add_tag(JsonWriter *json, const Ast3Node *element)
{
    static const char kinds[][sizeof "component"] = {"plain", "component", "slot", "template"};
    static const char namespaces[][sizeof "mathml"] = {"html", "svg", "mathml"};
    json_add_text(json, "tag", element->tag);
    json_add_text(json, "kind", slice_of(kinds[element->element_kind]));
    json_add_text(json, "namespace", slice_of(namespaces[element->namespace]));
    json_add_flag(json, "selfClosing", element->is_self_closing);
    json_open_list(json, "attributes");
    for (const Ast3Attribute *item = element->attributes; item; item = item->next) {
        bool is_directive = item->directive != DIRECTIVE_NONE;
        json_open_node(json, NULL, is_directive ? "directive" : "attribute", item->span);
        json_add_text(json, "name", item->name);
        if (is_directive) {
            add_directive_parts(json, item);
        } else if (item->value.bytes) {
            json_open_node(json, "value", "text", item->value_span);
            json_add_text(json, "text", item->value);
            json_close_object(json);
        }
        json_close_object(json);
    }
    json_close_list(json);
}

static void add_node(JsonWriter *json, const Ast3Node *node)
{
    static const char types[][sizeof "interpolation"] = {"root", "element", "text", "comment",
                                                         "interpolation"};
    json_open_node(json, NULL, types[node->kind], node->span);
    if (node->kind == AST3_TEXT || node->kind == AST3_COMMENT) {
        json_add_text(json, "text", node->text);
    } else if (node->kind == AST3_INTERPOLATION) {
        add_expression(json, "expression", node->expression);
    } else {
        if (node->kind == AST3_ELEMENT)
            add_tag(json, node);
        json_open_list(json, "children");
        for (const Ast3Node *child = node->children; child; child = child->next)
            add_node(json, child);
        json_close_list(json);
    }
    json_close_object(json);
}

void vue3_ast_add_json(Compilation *compilation, Buffer *json, const Ast3Node *root)
{
    add_node(&(JsonWriter){compilation, json}, root);
}
