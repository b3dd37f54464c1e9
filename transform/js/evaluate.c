/* One sweep in post-order gives each node a result, so a long chain needs no recursion. A result
 * that is unknown spoils only what uses it: `true ? 1 : f()` is 1. */
#include "transform/js/evaluate.h"

#include "parser/js/parser.h"
#include "support/js_object.h"
#include "transform/js/number.h"
#include "transform/js/operators.h"

#include <math.h>

typedef struct {
    bool is_known;
    JsValue value;
    Buffer *text; /* where a joined string lies, so that a further `+` extends it in place */
} Result;

static const Result UNKNOWN = {0};

typedef struct {
    Arena *arena;
    const JsTree *tree;
    const JsNode *first;
    Result *results;
} Evaluator;

static Result known(JsValue value)
{
    return (Result){true, value, NULL};
}

static Result result_of(const Evaluator *evaluator, const JsNode *node)
{
    return evaluator->results[node - evaluator->first];
}

static bool children_are_known(const Evaluator *evaluator, const JsNode *node)
{
    const JsNode *child = js_last_child(node);
    while (child && result_of(evaluator, child).is_known)
        child = js_previous_sibling(child);
    return !child;
}

static Slice text_of(const Evaluator *evaluator, const JsNode *node)
{
    return js_value_to_string(evaluator->arena, result_of(evaluator, node).value);
}

/* A key, or the name after a dot, has its own text as its value. */
static Result evaluate_identifier(const Evaluator *evaluator, const JsNode *node)
{
    Slice name = js_string_value(evaluator->arena, evaluator->tree, node);
    if (node->detail == JS_ROLE_KEY || node->detail == JS_ROLE_PROPERTY)
        return known(js_text_value(name));
    if (node->detail != JS_ROLE_REFERENCE || node->flags & JS_LOCAL)
        return UNKNOWN;
    if (slice_is(name, "NaN"))
        return known(js_number_value(NAN));
    if (slice_is(name, "Infinity"))
        return known(js_number_value(INFINITY));
    return slice_is(name, "undefined") ? known((JsValue){.kind = JS_VALUE_UNDEFINED}) : UNKNOWN;
}

/* Strings */

static Result join(const Evaluator *evaluator, Result left, JsValue right)
{
    Buffer *text = left.text;
    if (!text) {
        text = ARENA_NEW(evaluator->arena, Buffer);
        text->arena = evaluator->arena;
        js_value_add(text, left.value);
    }
    js_value_add(text, right);
    return (Result){true, js_text_value(buffer_text(text)), text};
}

static Result evaluate_template(const Evaluator *evaluator, const JsNode *node)
{
    const JsNode *child = js_first_child(node);
    Result result = result_of(evaluator, child);
    while ((child = js_next_sibling(child)))
        result = join(evaluator, result, result_of(evaluator, child).value);
    return result;
}

/* Arrays and objects */

static Result evaluate_array(const Evaluator *evaluator, const JsNode *node)
{
    JsValue array = {.kind = JS_VALUE_ARRAY, .entries = {0}};
    for (const JsNode *child = js_first_child(node); child; child = js_next_sibling(child)) {
        JsValue value = result_of(evaluator, child).value;
        if (child->kind != JS_SPREAD) {
            LIST_PUSH(evaluator->arena, &array.entries, (JsEntry){.value = value});
            continue;
        }
        if (value.kind != JS_VALUE_ARRAY)
            return UNKNOWN;
        LIST_EACH (entry, &value.entries)
            LIST_PUSH(evaluator->arena, &array.entries, *entry);
    }
    return known(array);
}

typedef struct {
    NameMap keys; /* to an index below */
    LIST_OF(JsValue) values;
} Properties;

static void set_property(Arena *arena, Properties *properties, Slice key, JsValue value)
{
    name_map_insert(arena, &properties->keys, key)->value = properties->values.count;
    LIST_PUSH(arena, &properties->values, value);
}

static bool add_property(const Evaluator *evaluator, Properties *properties, const JsNode *node)
{
    JsValue value = result_of(evaluator, node).value;
    if (node->kind == JS_SPREAD) {
        if (value.kind != JS_VALUE_OBJECT)
            return !js_value_converts_to_text(value);
        LIST_EACH (entry, &value.entries)
            set_property(evaluator->arena, properties, entry->key, entry->value);
        return true;
    }
    Slice key = node->flags & JS_SHORTHAND
                    ? js_string_value(evaluator->arena, evaluator->tree, js_last_child(node))
                    : text_of(evaluator, js_first_child(node));
    set_property(evaluator->arena, properties, key, value);
    /* These two change how the object converts. */
    return !slice_is(key, "__proto__") && !slice_is(key, "toString");
}

static Result evaluate_object(const Evaluator *evaluator, const JsNode *node)
{
    Properties properties = {0};
    for (const JsNode *child = js_first_child(node); child; child = js_next_sibling(child)) {
        if (!add_property(evaluator, &properties, child))
            return UNKNOWN;
    }
    JsValue object = {.kind = JS_VALUE_OBJECT, .entries = {0}};
    const NameEntry *keys = js_object_entries(evaluator->arena, &properties.keys);
    for (uint32_t index = 0; index < properties.keys.entries.count; index++)
        LIST_PUSH(evaluator->arena, &object.entries,
                  (JsEntry){keys[index].name, properties.values.items[keys[index].value]});
    return known(object);
}

static Result evaluate_member(const Evaluator *evaluator, const JsNode *node)
{
    JsValue object = result_of(evaluator, js_first_child(node)).value;
    Result result = {0};
    if (node->flags & JS_OPTIONAL && js_value_is_nullish(object))
        return known((JsValue){.kind = JS_VALUE_UNDEFINED});
    result.is_known = js_read_property(evaluator->arena, object,
                                       text_of(evaluator, js_last_child(node)), &result.value);
    return result;
}

/* Operators */

static Result evaluate_binary(const Evaluator *evaluator, const JsNode *node)
{
    Result left = result_of(evaluator, js_first_child(node));
    Result right = result_of(evaluator, js_last_child(node));
    if (!left.is_known)
        return UNKNOWN;
    if (node->detail == JS_OPERATOR_AND)
        return js_value_is_truthy(left.value) ? right : left;
    if (node->detail == JS_OPERATOR_OR)
        return js_value_is_truthy(left.value) ? left : right;
    if (node->detail == JS_OPERATOR_NULLISH)
        return js_value_is_nullish(left.value) ? right : left;
    if (!right.is_known)
        return UNKNOWN;
    if (node->detail == JS_OPERATOR_PLUS &&
        (js_value_converts_to_text(left.value) || js_value_converts_to_text(right.value)))
        return join(evaluator, left, right.value);
    Result result = {0};
    result.is_known =
        js_apply_binary(evaluator->arena, node->detail, left.value, right.value, &result.value);
    return result;
}

static Result evaluate_unary(const Evaluator *evaluator, const JsNode *node)
{
    Result result = {0};
    JsValue operand = result_of(evaluator, js_last_child(node)).value;
    result.is_known = js_apply_unary(evaluator->arena, node->detail, operand, &result.value);
    return result;
}

static Result evaluate_conditional(const Evaluator *evaluator, const JsNode *node)
{
    const JsNode *alternate = js_last_child(node);
    Result test = result_of(evaluator, js_first_child(node));
    if (!test.is_known)
        return UNKNOWN;
    return result_of(evaluator,
                     js_value_is_truthy(test.value) ? js_previous_sibling(alternate) : alternate);
}

/* For the nodes that need all their children. */
static Result evaluate_strictly(const Evaluator *evaluator, const JsNode *node)
{
    Arena *arena = evaluator->arena;
    switch (node->kind) {
    case JS_IDENTIFIER:
        return evaluate_identifier(evaluator, node);
    case JS_HOLE:
        return known((JsValue){.kind = JS_VALUE_UNDEFINED});
    case JS_NULL:
        return known((JsValue){.kind = JS_VALUE_NULL});
    case JS_BOOLEAN:
        return known(js_boolean_value(slice_is(js_text(evaluator->tree, node), "true")));
    case JS_NUMBER:
        return known(
            js_number_value(js_number_from_literal(arena, js_text(evaluator->tree, node))));
    case JS_STRING:
    case JS_TEMPLATE_TEXT:
        return known(js_text_value(js_string_value(arena, evaluator->tree, node)));
    case JS_TEMPLATE:
        return evaluate_template(evaluator, node);
    case JS_ARRAY:
        return evaluate_array(evaluator, node);
    case JS_OBJECT:
        return evaluate_object(evaluator, node);
    case JS_MEMBER:
        return evaluate_member(evaluator, node);
    case JS_UNARY:
        return evaluate_unary(evaluator, node);
    case JS_PROPERTY:
    case JS_SPREAD:
    case JS_SEQUENCE:
        return result_of(evaluator, js_last_child(node));
    default:
        return UNKNOWN;
    }
}

static Result evaluate_node(const Evaluator *evaluator, const JsNode *node)
{
    switch (node->kind) {
    case JS_BINARY:
        return evaluate_binary(evaluator, node);
    case JS_CONDITIONAL:
        return evaluate_conditional(evaluator, node);
    case JS_TYPE_WRAPPER:
        return result_of(evaluator, node[-1].kind == JS_TYPE ? js_first_child(node) : node - 1);
    default:
        return children_are_known(evaluator, node) ? evaluate_strictly(evaluator, node) : UNKNOWN;
    }
}

bool js_evaluate(Arena *arena, const JsTree *tree, const JsNode *node, JsValue *value)
{
    Evaluator evaluator = {arena, tree, js_subtree_start(node),
                           ARENA_ARRAY(arena, Result, node->size)};
    for (uint32_t index = 0; index < node->size; index++)
        evaluator.results[index] = evaluate_node(&evaluator, evaluator.first + index);
    Result result = result_of(&evaluator, node);
    *value = result.value;
    return result.is_known;
}
