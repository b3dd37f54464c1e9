/* Lets the tests in this folder see what the JavaScript parser and the evaluator make of a text.
 *
 * Each request on standard input is a line `GOAL SYNTAX LENGTH` and then that many bytes. Each
 * answer is a line of JSON. For the goal `COMPONENT`, the second number is the target. */
#include "parser/js/parser.h"
#include "support/js_string.h"
#include "transform/component/bindings.h"
#include "transform/js/evaluate.h"
#include "transform/js/scope.h"

#include <stdio.h>
#include <stdlib.h>

enum { GOAL_COMPONENT = JS_GOAL_FILE + 1 };

static const char *const KIND_NAMES[UINT8_MAX + 1] = {
    [JS_MEMBER] = "member",
    [JS_CALL] = "call",
    [JS_NEW] = "new",
    [JS_UNARY] = "unary",
    [JS_UPDATE] = "update",
    [JS_BINARY] = "binary",
    [JS_ASSIGNMENT] = "assignment",
    [JS_CONDITIONAL] = "conditional",
    [JS_SEQUENCE] = "sequence",
    [JS_ARROW] = "arrow",
    [JS_AWAIT] = "await",
    [JS_YIELD] = "yield",
    [JS_REGEXP] = "regexp",
    [JS_TEMPLATE] = "template",
    [JS_OBJECT] = "object",
    [JS_ARRAY] = "array",
    [JS_IF] = "if",
    [JS_RETURN] = "return",
};

static const char *const ROLE_NAMES[] = {
    [JS_ROLE_REFERENCE] = "reference", [JS_ROLE_BINDING] = "binding", [JS_ROLE_KEY] = "key",
    [JS_ROLE_PROPERTY] = "property",   [JS_ROLE_LABEL] = "label",     [JS_ROLE_TYPE] = NULL,
};

/* "name start end" for each node that has a name above, and then the offsets of local references.
 */
static void add_nodes(Buffer *answer, const JsTree *tree)
{
    Buffer locals = {.arena = answer->arena};
    buffer_add_string(answer, "\"nodes\":\"");
    for (const JsNode *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        const char *name =
            node->kind == JS_IDENTIFIER ? ROLE_NAMES[node->detail] : KIND_NAMES[node->kind];
        if (!name)
            continue;
        char entry[64];
        snprintf(entry, sizeof entry, "%s %u %u,", name, node->span.start, node->span.end);
        buffer_add(answer, slice_of(entry));
        if (node->flags & JS_LOCAL)
            buffer_add(&locals, slice_of(entry));
    }
    buffer_add_string(answer, "\",\"locals\":");
    js_string_add(answer, buffer_text(&locals));
}

static void add_value(Buffer *answer, const JsTree *tree)
{
    JsValue value;
    if (!js_evaluate(answer->arena, tree, js_root(tree), &value))
        return;
    buffer_add_string(answer, ",\"string\":");
    js_string_add(answer, js_value_to_string(answer->arena, value));
    if (value.kind == JS_VALUE_UNDEFINED)
        return;
    Buffer json = {.arena = answer->arena};
    js_value_add_json(&json, value, 2);
    buffer_add_string(answer, ",\"json\":");
    js_string_add(answer, buffer_text(&json));
}

static void answer_request(Arena *arena, Slice text, JsGoal goal, unsigned syntax)
{
    Buffer answer = {.arena = arena};
    JsTree *tree = js_parse(arena, text, goal, syntax);
    JsError error = tree->error.message ? tree->error : tree->strict_error;
    if (error.message) {
        buffer_add_string(&answer, tree->error.message ? "\"error\":" : "\"strictError\":");
        js_string_add(&answer, slice_of(error.message));
        buffer_add_string(&answer, ",\"at\":");
        buffer_add_integer(&answer, error.span.start);
        buffer_add_byte(&answer, ',');
    }
    js_resolve_scopes(arena, tree);
    add_nodes(&answer, tree);
    if (tree->count && goal == JS_GOAL_EXPRESSION)
        add_value(&answer, tree);
    printf("{%s}\n", buffer_text(&answer).bytes);
}

/* Each binding as its BindingType, or as the name of the prop that it stands for. */
static void answer_component(Arena *arena, Slice text, unsigned target)
{
    Options options = {.target = (uint8_t)target};
    Compilation compilation = {.arena = arena, .options = &options, .source = text};
    Component component = component_split(&compilation);
    const Bindings *bindings = component_find_bindings(&compilation, &component);
    if (!bindings) {
        puts("null");
        return;
    }
    Buffer answer = {.arena = arena};
    LIST_EACH (entry, &bindings->types.entries) {
        js_string_add(&answer, entry->name);
        buffer_add_byte(&answer, ':');
        if (entry->value == BINDING_PROPS_ALIASED)
            js_string_add(
                &answer,
                bindings->aliased_props.items[name_map_get(&bindings->aliases, entry->name)]);
        else
            buffer_add_integer(&answer, entry->value);
        buffer_add_byte(&answer, ',');
    }
    printf("{%s\"__isScriptSetup\":%s}\n", buffer_text(&answer).bytes,
           bindings->not_script_setup ? "false" : "true");
}

int main(void)
{
    Arena arena = {0};
    for (char line[64]; fgets(line, sizeof line, stdin); arena_reset(&arena)) {
        char *at = line;
        unsigned goal = (unsigned)strtoul(at, &at, 10);
        unsigned syntax = (unsigned)strtoul(at, &at, 10);
        size_t length = strtoul(at, &at, 10);
        char *text = arena_allocate(&arena, length);
        if (fread(text, 1, length, stdin) != length)
            return 1;
        if (goal == GOAL_COMPONENT)
            answer_component(&arena, (Slice){text, (uint32_t)length}, syntax);
        else
            answer_request(&arena, (Slice){text, (uint32_t)length}, (JsGoal)goal, syntax);
    }
    arena_release(&arena);
    return 0;
}
