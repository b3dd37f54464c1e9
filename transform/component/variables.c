/* Sorts top-level declarations by what the template may assume of them: that the value never
 * changes, that it is a ref, or that it cannot be one. */
#include "transform/component/scripts.h"

/* Whether the expression is made of literals and operators alone. */
static bool is_literal(const JsNode *value)
{
    for (uint32_t distance = 0; distance < value->size;) {
        const JsNode *node = value - distance;
        switch (node->kind) {
        case JS_NULL:
        case JS_BOOLEAN:
        case JS_NUMBER:
        case JS_BIGINT:
        case JS_STRING:
        case JS_TEMPLATE_TEXT:
        case JS_TEMPLATE:
        case JS_UNARY:
        case JS_BINARY:
        case JS_CONDITIONAL:
        case JS_SEQUENCE:
        case JS_TYPE_WRAPPER:
        case JS_TYPE:
            break;
        default:
            return false;
        }
        distance += node->kind == JS_TYPE ? node->size : 1;
    }
    return true;
}

static VueFunction called_function(const Scripts *scripts, const JsTree *tree, const JsNode *value)
{
    Slice callee = scripts_callee(tree, value);
    VueFunction function = name_map_get(&scripts->vue_imports, callee);
    if (function || !scripts->is_vue2)
        return slice_is(callee, "defineModel") ? VUE_MAKES_REF : function;
    /* Vue 2 also trusts these two names when they are not imported. */
    return slice_is(callee, "reactive") ? VUE_REACTIVE
           : slice_is(callee, "ref")    ? VUE_MAKES_REF
                                        : VUE_OTHER;
}

static bool cannot_be_ref(const Scripts *scripts, const JsTree *tree, const JsNode *value)
{
    while (value->kind == JS_SEQUENCE)
        value = js_last_child(value);
    switch (value->kind) {
    case JS_NULL:
    case JS_BOOLEAN:
    case JS_NUMBER:
    case JS_BIGINT:
    case JS_STRING:
    case JS_REGEXP:
    case JS_TEMPLATE:
    case JS_TAGGED_TEMPLATE:
    case JS_ARRAY:
    case JS_OBJECT:
    case JS_FUNCTION:
    case JS_ARROW:
    case JS_CLASS:
    case JS_UNARY:
    case JS_UPDATE:
        return true;
    case JS_BINARY:
        return value->detail < JS_OPERATOR_AND || value->detail > JS_OPERATOR_NULLISH;
    default:
        return called_function(scripts, tree, value) == VUE_REACTIVE;
    }
}

static bool calls_macro(const JsTree *tree, const JsNode *value)
{
    return slice_is_one_of(scripts_callee(tree, value),
                           "defineProps|withDefaults|defineEmits|defineSlots");
}

static BindingType constant_type(const Scripts *scripts, const JsTree *tree, const JsNode *value)
{
    /* A literal of <script setup> counts only when it can be hoisted, which a second script
     * prevents. */
    if (!scripts->is_vue2 && (tree == scripts->plain || !scripts->plain) && is_literal(value))
        return BINDING_LITERAL_CONST;
    VueFunction function = called_function(scripts, tree, value);
    if (function == VUE_REACTIVE || slice_is(scripts_callee(tree, value), "defineProps"))
        return BINDING_SETUP_REACTIVE_CONST;
    if (calls_macro(tree, value) || cannot_be_ref(scripts, tree, value))
        return BINDING_SETUP_CONST;
    return function == VUE_MAKES_REF ? BINDING_SETUP_REF : BINDING_SETUP_MAYBE_REF;
}

/* The pattern's own names get `type`. What a macro returns holds no refs, but what is nested
 * deeper may; and a rest is a new object. */
static void bind_pattern(Scripts *scripts, const JsTree *tree, const JsNode *pattern,
                         BindingType type)
{
    bool is_constant = type != BINDING_SETUP_LET;
    for (const JsNode *item = js_first_child(pattern); item; item = js_next_sibling(item)) {
        const JsNode *target =
            item->kind == JS_PROPERTY || item->kind == JS_REST ? js_last_child(item) : item;
        if (target->kind == JS_DEFAULT)
            target = js_first_child(target);
        if (target->kind == JS_IDENTIFIER)
            scripts_bind(scripts, scripts_name(scripts, tree, target),
                         is_constant && item->kind == JS_REST ? BINDING_SETUP_CONST : type);
        else
            bind_pattern(scripts, tree, target, is_constant ? BINDING_SETUP_MAYBE_REF : type);
    }
}

static void bind_declarator(Scripts *scripts, const JsTree *tree, const JsNode *declarator)
{
    const JsNode *target = js_unwrap_types(js_first_child(declarator));
    const JsNode *value = js_next_sibling(js_first_child(declarator));
    if (value && !scripts->is_vue2)
        value = js_unwrap_types(value);
    bool is_constant = value && js_parent(declarator)->detail == JS_CONST;
    if (target->kind == JS_IDENTIFIER) {
        scripts_bind(scripts, scripts_name(scripts, tree, target),
                     is_constant ? constant_type(scripts, tree, value) : BINDING_SETUP_LET);
    } else if (!slice_is(scripts_callee(tree, value), "defineProps")) {
        BindingType type = calls_macro(tree, value) ? BINDING_SETUP_CONST : BINDING_SETUP_MAYBE_REF;
        bind_pattern(scripts, tree, target, is_constant ? type : BINDING_SETUP_LET);
    }
}

static bool is_literal_enum(const JsNode *declaration)
{
    const JsNode *member = js_last_child(declaration);
    for (; member->kind == JS_FIELD; member = js_previous_sibling(member)) {
        const JsNode *value = js_next_sibling(js_first_child(member));
        if (value && !is_literal(value))
            return false;
    }
    return true;
}

void scripts_bind_declaration(Scripts *scripts, const JsTree *tree, const JsNode *statement)
{
    const JsNode *child = js_first_child(statement);
    if (statement->kind == JS_VARIABLES) {
        for (; child; child = js_next_sibling(child))
            bind_declarator(scripts, tree, child);
    } else if (statement->kind == JS_ENUM || statement->flags & JS_DECLARATION) {
        bool is_fixed =
            statement->kind == JS_ENUM && !scripts->is_vue2 && is_literal_enum(statement);
        while (child->kind == JS_DECORATOR)
            child = js_next_sibling(child);
        scripts_bind(scripts, scripts_name(scripts, tree, child),
                     is_fixed ? BINDING_LITERAL_CONST : BINDING_SETUP_CONST);
    }
}
