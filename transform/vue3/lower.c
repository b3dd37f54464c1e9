/* Copies the read-only syntax tree into nodes that the transform may change. */
#include "transform/vue3/steps.h"

inline __attribute__((always_inline)) Code *lower_expression(Arena *arena,
                                                             const Ast3Expression *expression)
{
    if (!expression)
        return NULL;
    if (expression->is_static)
        return code_string(arena, expression->text, expression->span);
    Code *code = code_of_text(arena, CODE_SIMPLE, NOT_CONSTANT, expression->text, expression->span);
    code->tree = expression->tree;
    code->flags =
        (expression->is_identifier ? CODE_IS_NAME : 0) | (expression->failed ? CODE_IS_SETTLED : 0);
    return code;
}

ALWAYS_INLINE Prop lower_attribute(Arena *arena, Node *node, const Ast3Attribute *attribute)
{
    Prop prop = {.source = attribute, .directive = attribute->directive};
    if (attribute->directive != DIRECTIVE_NONE) {
        prop.argument = lower_expression(arena, attribute->argument);
        prop.value = lower_expression(arena, attribute->expression);
        node->flags |= prop.value ? 0 : NODE_HAS_SHORTHAND;
        return prop;
    }
    prop.argument = code_string(arena, attribute->name, attribute->name_span);
    node->flags |= slice_is(attribute->name, "style") ? NODE_HAS_STYLE : 0;
    if (attribute->value.bytes)
        prop.value = code_string(arena, attribute->value, attribute->value_span);
    return prop;
}

static void lower_element(Transform *transform, const Ast3Node *source, Node *node)
{
    node->kind = NODE_ELEMENT;
    node->element_kind = source->element_kind;
    node->directives = source->directives;
    if (source->attribute_count)
        LIST_RESERVE(transform->arena, &node->props, source->attribute_count);
    for (const Ast3Attribute *attribute = source->attributes; attribute;
         attribute = attribute->next)
        node->props.items[node->props.count++] = lower_attribute(transform->arena, node, attribute);
    if (source->children)
        node->children = lower_children(transform, source);
}

static inline void lower_node(Transform *transform, const Ast3Node *source, Node *node)
{
    Arena *arena = transform->arena;
    *node = (Node){.span = source->span, .source = source};
    switch (source->kind) {
    case AST3_TEXT:
        node->kind = NODE_TEXT;
        node->code = node->content = code_string(arena, source->text, source->span);
        break;
    case AST3_INTERPOLATION:
        node->kind = NODE_INTERPOLATION;
        node->code = node->content =
            code_interpolation(arena, lower_expression(arena, source->expression));
        break;
    case AST3_COMMENT:
        node->kind = NODE_COMMENT;
        node->code =
            code_of_text(arena, CODE_COMMENT, CONSTANT_LITERAL, source->text, source->span);
        break;
    default:
        lower_element(transform, source, node);
    }
}

NodeList lower_children(Transform *transform, const Ast3Node *parent)
{
    NodeList children;
    LIST_RESERVE(transform->arena, &children, parent->child_count);
    Node *node = ARENA_ARRAY(transform->arena, Node, parent->child_count);
    for (const Ast3Node *source = parent->children; source; source = source->next) {
        lower_node(transform, source, node);
        children.items[children.count++] = node++;
    }
    transform->lowered_count += children.count;
    return children;
}
