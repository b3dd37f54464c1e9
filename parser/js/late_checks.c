/* Errors that show only once the tree is complete. The parser asks for this sweep when it meets
 * one of the rare things that need it. */
#include "parser/js/grammar.h"
#include "support/name_map.h"

/* The key of a property or a field that has a plain one, else null. */
static const JsNode *plain_key(const JsNode *member)
{
    if ((member->kind != JS_PROPERTY && member->kind != JS_FIELD) ||
        member->flags & (JS_COMPUTED | JS_SHORTHAND))
        return NULL;
    return js_subtree_start(member);
}

static void check_object(JsParser *parser, const JsNode *object)
{
    const JsNode *later_prototype = NULL;
    for (const JsNode *item = js_last_child(object); item; item = js_previous_sibling(item)) {
        if (item->flags & JS_SHORTHAND && js_last_child(item)->kind == JS_DEFAULT)
            js_fail_at(parser, item->span, "a property takes its value after `:`, not `=`");
        const JsNode *key = item->flags & JS_METHOD ? NULL : plain_key(item);
        if (!key || !slice_is(js_string_value(parser->arena, parser->tree, key), "__proto__"))
            continue;
        if (later_prototype)
            js_fail_at(parser, later_prototype->span, "an object sets `__proto__` only once");
        later_prototype = key;
    }
}

/* Only a getter and a setter may share a name. Overloads declare nothing. */
static void check_private_name(JsParser *parser, const JsNode *member, const JsNode *key,
                               NameMap *seen)
{
    unsigned sides = member->detail ? member->detail : JS_PROPERTY_GETTER | JS_PROPERTY_SETTER;
    if (js_last_child(member)->flags & JS_TYPE_ONLY)
        return;
    NameEntry *entry = name_map_insert(parser->arena, seen, js_text(parser->tree, key));
    if (entry->value & sides)
        js_fail_at(parser, key->span, "the class declares this private name twice");
    entry->value |= sides;
}

/* Maps each private name to the lowest node index of the classes so far that declare it. In a
 * backward sweep, a use at or above that index is inside one of them. */
static void declare_private_names(JsParser *parser, const JsNode *class_node, NameMap *names)
{
    uint32_t first = (uint32_t)(js_subtree_start(class_node) - parser->nodes);
    NameMap own_names = {0};
    for (const JsNode *item = js_last_child(class_node); item; item = js_previous_sibling(item)) {
        const JsNode *key = plain_key(item);
        if (!key || key->kind != JS_PRIVATE_NAME)
            continue;
        check_private_name(parser, item, key, &own_names);
        NameEntry *entry = name_map_insert(parser->arena, names, js_text(parser->tree, key));
        if (!entry->value || first + 1 < entry->value)
            entry->value = first + 1;
    }
}

static void check_use_strict(JsParser *parser, const JsNode *directive)
{
    const JsNode *parameters = js_previous_sibling(js_parent(directive));
    if (!parameters)
        return;
    for (const JsNode *item = js_last_child(parameters); item; item = js_previous_sibling(item)) {
        if (js_unwrap_types(item)->kind != JS_IDENTIFIER)
            js_fail_at(parser, directive->span,
                       "`use strict` needs parameters that are plain names");
    }
}

void js_run_late_checks(JsParser *parser)
{
    NameMap private_names = {0};
    const JsNode *strict_body = NULL;
    for (uint32_t index = parser->count; index-- > 0 && !has_failed(parser);) {
        const JsNode *node = &parser->nodes[index];
        if (node->kind == JS_OBJECT) {
            check_object(parser, node);
        } else if (node->kind == JS_CLASS) {
            declare_private_names(parser, node, &private_names);
        } else if (node->kind == JS_EXPRESSION_STATEMENT && node->detail == JS_USE_STRICT) {
            if (js_parent(node) != strict_body)
                check_use_strict(parser, node);
            strict_body = js_parent(node);
        } else if (node->kind == JS_PRIVATE_NAME) {
            if (index && node[-1].kind == JS_SUPER)
                js_fail_at(parser, node->span, "`super` has no private names");
            uint32_t first = name_map_get(&private_names, js_text(parser->tree, node));
            if (!first || index + 1 < first)
                js_fail_at(parser, node->span, "no enclosing class declares this private name");
        }
    }
}
