/* The syntax tree as JSON, for tools and for debugging. Places count UTF-16 units. */
#include "parser/vue3/parser.h"

#include "support/js_string.h"

typedef struct {
    Compilation *compilation;
    Buffer *json;
} Printer;

static void add_key(Printer *printer, const char *key)
{
    buffer_add_string(printer->json, ",\"");
    buffer_add_string(printer->json, key);
    buffer_add_string(printer->json, "\":");
}

static void add_text(Printer *printer, const char *key, Slice text)
{
    add_key(printer, key);
    js_string_add(printer->json, text);
}

static void add_flag(Printer *printer, const char *key, bool is_set)
{
    if (!is_set)
        return;
    add_key(printer, key);
    buffer_add_string(printer->json, "true");
}

static void open_object(Printer *printer, const char *type, Span span)
{
    buffer_add_string(printer->json, "{\"type\":");
    js_string_add(printer->json, slice_of(type));
    add_key(printer, "start");
    buffer_add_integer(printer->json,
                       compilation_position(printer->compilation, span.start).offset);
    add_key(printer, "end");
    buffer_add_integer(printer->json, compilation_position(printer->compilation, span.end).offset);
}

static void open_list(Printer *printer, const char *key)
{
    add_key(printer, key);
    buffer_add_byte(printer->json, '[');
}

static void close_item(Printer *printer, bool has_next)
{
    buffer_add(printer->json, has_next ? SLICE("},") : SLICE("}"));
}

static void add_expression(Printer *printer, const char *key, const Ast3Expression *expression)
{
    if (!expression)
        return;
    add_key(printer, key);
    open_object(printer, "expression", expression->span);
    add_text(printer, "text", expression->text);
    add_flag(printer, "static", expression->is_static);
    close_item(printer, false);
}

static void add_directive_parts(Printer *printer, const Ast3Attribute *directive)
{
    add_expression(printer, "argument", directive->argument);
    open_list(printer, "modifiers");
    for (const Ast3Modifier *modifier = directive->modifiers; modifier; modifier = modifier->next) {
        open_object(printer, "modifier", modifier->span);
        add_text(printer, "name", modifier->name);
        close_item(printer, modifier->next);
    }
    buffer_add_byte(printer->json, ']');
    add_expression(printer, "expression", directive->expression);
    if (directive->loop) {
        add_expression(printer, "value", directive->loop->value);
        add_expression(printer, "key", directive->loop->key);
        add_expression(printer, "index", directive->loop->index);
        add_expression(printer, "source", directive->loop->source);
    }
}

static void add_tag(Printer *printer, const Ast3Node *element)
{
    static const char kinds[][sizeof "component"] = {"plain", "component", "slot", "template"};
    static const char namespaces[][sizeof "mathml"] = {"html", "svg", "mathml"};
    add_text(printer, "tag", element->tag);
    add_text(printer, "kind", slice_of(kinds[element->element_kind]));
    add_text(printer, "namespace", slice_of(namespaces[element->namespace]));
    add_flag(printer, "selfClosing", element->is_self_closing);
    open_list(printer, "attributes");
    for (const Ast3Attribute *item = element->attributes; item; item = item->next) {
        bool is_directive = item->directive != DIRECTIVE_NONE;
        open_object(printer, is_directive ? "directive" : "attribute", item->span);
        add_text(printer, "name", item->name);
        if (is_directive) {
            add_directive_parts(printer, item);
        } else if (item->value.bytes) {
            add_key(printer, "value");
            open_object(printer, "text", item->value_span);
            add_text(printer, "text", item->value);
            close_item(printer, false);
        }
        close_item(printer, item->next);
    }
    buffer_add_byte(printer->json, ']');
}

static void add_node(Printer *printer, const Ast3Node *node)
{
    static const char types[][sizeof "interpolation"] = {"root", "element", "text", "comment",
                                                         "interpolation"};
    open_object(printer, types[node->kind], node->span);
    if (node->kind == AST3_TEXT || node->kind == AST3_COMMENT) {
        add_text(printer, "text", node->text);
    } else if (node->kind == AST3_INTERPOLATION) {
        add_expression(printer, "expression", node->expression);
    } else {
        if (node->kind == AST3_ELEMENT)
            add_tag(printer, node);
        open_list(printer, "children");
        for (const Ast3Node *child = node->children; child; child = child->next)
            add_node(printer, child);
        buffer_add_byte(printer->json, ']');
    }
    close_item(printer, node->next);
}

void vue3_ast_add_json(Compilation *compilation, Buffer *json, const Ast3Node *root)
{
    add_node(&(Printer){compilation, json}, root);
}
