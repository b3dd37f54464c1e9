/* The HTML of constant nodes, as the runtime would have rendered it. */
#include "parser/js/parser.h"
#include "parser/vue3/parser.h"
#include "runtime-helpers/attributes.h"
#include "runtime-helpers/markup.h"
#include "support/js_string.h"
#include "support/unicode.h"
#include "transform/optimize/normalize.h"
#include "transform/optimize/vue3_static.h"

typedef struct {
    Compilation *compilation;
    Arena *arena;
    Buffer html; /* since the last import */
    Buffer code; /* the string expression up to there */
    uint32_t corrections;
    bool is_refused;
} Renderer;

static void refuse(Renderer *renderer, Correction reason)
{
    renderer->is_refused = true;
    compilation_correct(renderer->compilation, reason);
}

static void flush(Renderer *renderer)
{
    Slice html = buffer_text(&renderer->html);
    /* The reference splices in whatever stands between its own markers. */
    if (slice_contains(html, "__VUE_EXP_START__") && slice_contains(html, "__VUE_EXP_END__"))
        renderer->corrections |= 1U << CORRECTION_ESCAPING;
    js_string_add(&renderer->code, html);
    renderer->html.length = 0;
}

static JsValue evaluate(Renderer *renderer, const Code *expression)
{
    JsValue value = {JS_VALUE_UNDEFINED};
    if (expression && expression->kind == CODE_STRING)
        return (JsValue){JS_VALUE_STRING, .string = expression->text};
    const JsTree *tree = NULL;
    if (expression && expression->kind == CODE_SIMPLE)
        tree = expression->tree
                   ? expression->tree
                   : js_parse(renderer->arena, expression->text, JS_GOAL_EXPRESSION, 0);
    if (tree && tree->count && js_evaluate(renderer->arena, tree, js_root(tree), &value))
        return value;
    refuse(renderer, CORRECTION_CONSTANT_FOLDING);
    return (JsValue){JS_VALUE_UNDEFINED};
}

static void add_text(Renderer *renderer, const Code *text)
{
    if (text->kind == CODE_TEXT_RUN) {
        LIST_EACH (part, &text->items)
            add_text(renderer, *part);
        return;
    }
    JsValue value = evaluate(renderer, text->kind == CODE_INTERPOLATION ? text->inner : text);
    markup_add_escaped(&renderer->html, normalize_display(renderer->arena, value));
}

static void open_attribute(Renderer *renderer, Slice name)
{
    buffer_add_byte(&renderer->html, ' ');
    buffer_add(&renderer->html, name);
    buffer_add_string(&renderer->html, "=\"");
}

static void add_attribute(Renderer *renderer, Slice name, Slice value)
{
    open_attribute(renderer, name);
    markup_add_escaped(&renderer->html, value);
    buffer_add_byte(&renderer->html, '"');
}

static void add_imported_url(Renderer *renderer, Slice name, Slice variable)
{
    open_attribute(renderer, name);
    flush(renderer);
    buffer_add_string(&renderer->code, " + ");
    buffer_add(&renderer->code, variable);
    buffer_add_string(&renderer->code, " + ");
    buffer_add_byte(&renderer->html, '"');
}

static void add_binding(Renderer *renderer, Slice name, const Code *expression)
{
    if (slice_starts_with(expression->text, "_")) {
        add_imported_url(renderer, name, expression->text);
        return;
    }
    JsValue value = evaluate(renderer, expression);
    if (js_value_is_nullish(value))
        return;
    if (attribute_is_on_or_off(name) && !js_value_is_truthy(value) && value.kind != JS_VALUE_STRING)
        return;
    if (slice_is(name, "class"))
        add_attribute(renderer, name, normalize_class(renderer->arena, value));
    else if (slice_is(name, "style"))
        add_attribute(renderer, name, normalize_style(renderer->arena, value));
    else
        add_attribute(renderer, name, js_value_to_string(renderer->arena, value));
}

/* Returns the last `v-html` or `v-text`, or null. */
static const Prop *add_attributes(Renderer *renderer, const Node *node)
{
    const Prop *content = NULL;
    LIST_EACH (prop, &node->props) {
        if (prop->directive == DIRECTIVE_BIND) {
            add_binding(renderer, prop->argument->text, prop->value);
        } else if (prop->directive == DIRECTIVE_NONE && prop->value) {
            add_attribute(renderer, prop->argument->text, prop->value->text);
        } else if (prop->directive == DIRECTIVE_NONE) {
            buffer_add_byte(&renderer->html, ' ');
            buffer_add(&renderer->html, prop->argument->text);
        } else if (prop->directive == DIRECTIVE_HTML || prop->directive == DIRECTIVE_TEXT) {
            content = prop;
        }
    }
    return content;
}

static void add_node(Renderer *renderer, const Node *node);

static void add_content(Renderer *renderer, const Node *node, const Prop *directive)
{
    if (directive && directive->directive == DIRECTIVE_TEXT && directive->value) {
        add_text(renderer, directive->value);
    } else if (directive) {
        JsValue html = evaluate(renderer, directive->value);
        if (!js_value_is_nullish(html))
            buffer_add(&renderer->html, js_value_to_string(renderer->arena, html));
    }
    LIST_EACH (child, &node->children)
        add_node(renderer, *child);
}

/* Makes sure that an HTML parser reads the content from `start` on as it was meant. */
static void guard_content(Renderer *renderer, const Node *node, size_t start)
{
    Slice tag = node->source->tag;
    Slice content = slice_from(buffer_text(&renderer->html), (uint32_t)start);
    if (content.length == 0 || node->source->namespace != NAMESPACE_HTML)
        return;
    if (content.bytes[0] == '\n' && markup_drops_first_newline(tag)) {
        buffer_add_byte(&renderer->html, '\n');
        memmove(renderer->html.bytes + start + 1, renderer->html.bytes + start, content.length);
        renderer->corrections |= 1U << CORRECTION_STATIC_HTML;
    } else if (slice_is_one_of(tag, "iframe|noscript|noembed|noframes|xmp") &&
               markup_needs_escapes(content)) {
        refuse(renderer, CORRECTION_STATIC_HTML);
    }
}

static void add_element(Renderer *renderer, const Node *node)
{
    Buffer *html = &renderer->html;
    Slice scope_id = renderer->compilation->options->scope_id;
    /* These two have a `value` property but no such attribute. */
    if ((node_has_tag(node, "textarea") || node_has_tag(node, "select")) &&
        node_find_prop(node, "value"))
        refuse(renderer, CORRECTION_STATIC_HTML);
    buffer_add_byte(html, '<');
    buffer_add(html, node->source->tag);
    const Prop *content_directive = add_attributes(renderer, node);
    if (scope_id.length) {
        buffer_add_byte(html, ' ');
        buffer_add(html, scope_id);
    }
    buffer_add_byte(html, '>');
    size_t start = html->length;
    size_t code_length = renderer->code.length;
    add_content(renderer, node, content_directive);
    if (renderer->code.length == code_length)
        guard_content(renderer, node, start);
    if (node->source->tag_traits & TAG_VOID)
        return;
    buffer_add_string(html, "</");
    buffer_add(html, node->source->tag);
    buffer_add_byte(html, '>');
}

static void add_node(Renderer *renderer, const Node *node)
{
    if (node->kind == NODE_ELEMENT) {
        add_element(renderer, node);
    } else if (node->kind == NODE_COMMENT) {
        buffer_add_string(&renderer->html, "<!--");
        markup_add_escaped(&renderer->html, node->code->text);
        buffer_add_string(&renderer->html, "-->");
    } else {
        add_text(renderer, node->content);
    }
}

Code *vue3_static_markup(Template *template, Node *const *nodes, uint32_t count)
{
    Compilation *compilation = template->compilation;
    Arena *arena = compilation->arena;
    Renderer renderer = {compilation, arena, .html = {.arena = arena}, .code = {.arena = arena}};
    for (uint32_t index = 0; index < count && !renderer.is_refused; index++)
        add_node(&renderer, nodes[index]);
    if (renderer.is_refused)
        return NULL;
    flush(&renderer);
    compilation->corrections |= renderer.corrections;
    return code_raw(arena, buffer_text(&renderer.code));
}
