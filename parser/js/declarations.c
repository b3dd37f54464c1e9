/* Both sweeps run backwards over the nodes, which meets each scope before what is inside it. */
#include "parser/js/declarations.h"

#include "parser/js/parser.h"
#include "support/name_map.h"

typedef enum {
    DECLARED_OWN_NAME, /* of a function or class expression, which anything may shadow */
    DECLARED_PARAMETER,
    DECLARED_CAUGHT, /* a plain `catch (name)`, which a `var` may repeat */
    DECLARED_VAR,
    DECLARED_FUNCTION,
    DECLARED_LEXICAL,
} DeclaredAs;

/* Declarations and scopes are numbered from one, so that zero is none. */
typedef struct {
    JsNode *binding;
    DeclaredAs kind;
    uint32_t scope, next_in_scope;
    uint32_t name;     /* its index in `visible` */
    uint32_t shadowed; /* what the name meant outside the scope */
} Declaration;

typedef struct {
    const JsNode *node, *first;
    uint32_t outer, var_scope, declarations;
    bool has_arguments, may_repeat_parameters;
} Scope;

typedef struct {
    Arena *arena;
    JsTree *tree;
    LIST_OF(Scope) scopes;
    LIST_OF(Declaration) declarations;
    NameMap visible;
    JsError conflict;
} Matcher;

static Scope *scope_at(const Matcher *matcher, uint32_t number)
{
    return &matcher->scopes.items[number - 1];
}

static Declaration *declaration_at(const Matcher *matcher, uint32_t number)
{
    return &matcher->declarations.items[number - 1];
}

static Slice name_of(const Matcher *matcher, const JsNode *identifier)
{
    return identifier->flags & JS_ESCAPED
               ? js_string_value(matcher->arena, matcher->tree, identifier)
               : js_text(matcher->tree, identifier);
}

/* Finding the scopes and what they declare */

static bool opens_scope(const JsNode *node)
{
    static const bool OPENS_SCOPE[UINT8_MAX + 1] = {
        [JS_FUNCTION] = true, [JS_ARROW] = true,  [JS_CLASS] = true,
        [JS_BLOCK] = true,    [JS_FOR] = true,    [JS_FOR_IN] = true,
        [JS_FOR_OF] = true,   [JS_SWITCH] = true, [JS_CATCH] = true,
    };
    return OPENS_SCOPE[node->kind] || !node->to_parent;
}

static bool holds_vars(const JsNode *node)
{
    const JsNode *parent = js_parent(node);
    return !parent ||
           (node->kind == JS_BLOCK && (js_is_function(parent) || parent->kind == JS_STATIC_BLOCK ||
                                       parent->kind == JS_NAMESPACE));
}

static uint32_t add_scope(Matcher *matcher, const JsNode *node, uint32_t outer)
{
    uint32_t number = matcher->scopes.count + 1;
    Scope scope = {.node = node, .first = js_subtree_start(node), .outer = outer};
    scope.var_scope = !outer || holds_vars(node) ? number : scope_at(matcher, outer)->var_scope;
    scope.has_arguments =
        node->kind == JS_FUNCTION || (outer && scope_at(matcher, outer)->has_arguments);
    scope.may_repeat_parameters = node->kind == JS_FUNCTION && !(node->flags & JS_METHOD);
    if (node->kind == JS_SWITCH)
        scope.first = js_first_child(node) + 1;
    LIST_PUSH(matcher->arena, &matcher->scopes, scope);
    return number;
}

static DeclaredAs declared_as(const JsNode *binding)
{
    const JsNode *owner = js_parent(binding);
    bool is_destructured = false;
    for (; js_is_part_of_pattern(owner); owner = js_parent(owner))
        is_destructured |= owner->kind != JS_TYPE_WRAPPER;
    switch (owner->kind) {
    case JS_PARAMETERS:
        return DECLARED_PARAMETER;
    case JS_CATCH:
        return is_destructured ? DECLARED_LEXICAL : DECLARED_CAUGHT;
    case JS_DECLARATOR:
        return js_parent(owner)->detail == JS_VAR ? DECLARED_VAR : DECLARED_LEXICAL;
    case JS_FUNCTION:
        return owner->flags & JS_DECLARATION ? DECLARED_FUNCTION : DECLARED_OWN_NAME;
    case JS_CLASS:
        return owner->flags & JS_DECLARATION ? DECLARED_LEXICAL : DECLARED_OWN_NAME;
    default:
        return DECLARED_LEXICAL;
    }
}

static void add_declaration(Matcher *matcher, JsNode *binding, uint32_t scope)
{
    DeclaredAs kind = declared_as(binding);
    if (js_parent(binding)->flags & JS_DECLARATION)
        scope = scope_at(matcher, scope)->outer;
    if (kind == DECLARED_PARAMETER && js_parent(binding)->kind != JS_PARAMETERS)
        scope_at(matcher, scope)->may_repeat_parameters = false;
    if (kind == DECLARED_FUNCTION && scope_at(matcher, scope)->var_scope == scope)
        kind = DECLARED_VAR;
    if (kind == DECLARED_VAR)
        scope = scope_at(matcher, scope)->var_scope;
    NameEntry *entry =
        name_map_insert(matcher->arena, &matcher->visible, name_of(matcher, binding));
    Declaration declaration = {binding,
                               kind,
                               scope,
                               scope_at(matcher, scope)->declarations,
                               (uint32_t)(entry - matcher->visible.entries.items),
                               0};
    LIST_PUSH(matcher->arena, &matcher->declarations, declaration);
    scope_at(matcher, scope)->declarations = matcher->declarations.count;
}

static void collect_scopes(Matcher *matcher)
{
    uint32_t scope = 0;
    for (uint32_t index = matcher->tree->count; index-- > 0;) {
        JsNode *node = &matcher->tree->nodes[index];
        bool is_binding = node->kind == JS_IDENTIFIER && node->detail == JS_ROLE_BINDING;
        if (!is_binding && !opens_scope(node))
            continue;
        while (scope && node < scope_at(matcher, scope)->first)
            scope = scope_at(matcher, scope)->outer;
        if (is_binding)
            add_declaration(matcher, node, scope);
        else
            scope = add_scope(matcher, node, scope);
    }
}

/* Conflicts */

static void report_conflict(JsError *error, const JsNode *first, const JsNode *second)
{
    const JsNode *later = first > second ? first : second;
    if (!error->message || later->span.start < error->span.start)
        *error = (JsError){"this name is declared twice", later->span};
}

static bool is_body_of(const Matcher *matcher, uint32_t body, uint32_t owner)
{
    const JsNode *node = scope_at(matcher, body)->node;
    return node->kind == JS_BLOCK && js_parent(node) == scope_at(matcher, owner)->node &&
           (js_parent(node)->kind == JS_CATCH || holds_vars(node));
}

static void check_shadowing(Matcher *matcher, const Declaration *inner, const Declaration *outer)
{
    JsError *error = &matcher->conflict;
    if (outer->kind == DECLARED_OWN_NAME)
        return;
    if (inner->scope != outer->scope) {
        if (inner->kind < DECLARED_FUNCTION || !is_body_of(matcher, inner->scope, outer->scope))
            return;
    } else {
        inner->binding->flags |= JS_ASSIGNED;
        if (inner->kind == DECLARED_VAR && outer->kind == DECLARED_VAR)
            return;
        bool is_sloppy = inner->kind == DECLARED_PARAMETER
                             ? scope_at(matcher, inner->scope)->may_repeat_parameters
                             : inner->kind == DECLARED_FUNCTION && outer->kind == DECLARED_FUNCTION;
        if (is_sloppy)
            error = &matcher->tree->strict_error;
    }
    report_conflict(error, inner->binding, outer->binding);
}

/* Resolving */

static void enter_scope(Matcher *matcher, uint32_t scope)
{
    for (uint32_t number = scope_at(matcher, scope)->declarations; number;) {
        Declaration *declaration = declaration_at(matcher, number);
        uint32_t *meaning = &matcher->visible.entries.items[declaration->name].value;
        declaration->shadowed = *meaning;
        if (*meaning) {
            const Declaration *outer = declaration_at(matcher, *meaning);
            check_shadowing(matcher, declaration, outer);
            if (outer->scope == scope)
                declaration->shadowed = outer->shadowed;
        }
        *meaning = number;
        number = declaration->next_in_scope;
    }
}

static uint32_t leave_scope(Matcher *matcher, uint32_t scope)
{
    for (uint32_t number = scope_at(matcher, scope)->declarations; number;) {
        const Declaration *declaration = declaration_at(matcher, number);
        matcher->visible.entries.items[declaration->name].value = declaration->shadowed;
        number = declaration->next_in_scope;
    }
    return scope_at(matcher, scope)->outer;
}

static void resolve(Matcher *matcher, JsNode *node, uint32_t scope, uint32_t *bindings)
{
    Slice name = name_of(matcher, node);
    uint32_t number = name_map_get(&matcher->visible, name);
    if (!number) {
        if (scope_at(matcher, scope)->has_arguments && slice_is(name, "arguments"))
            node->flags |= JS_LOCAL;
        return;
    }
    const Declaration *declaration = declaration_at(matcher, number);
    if (node->detail == JS_ROLE_BINDING) {
        /* A `var` may not be hoisted past a block that declares the same name. */
        if (declaration->kind >= DECLARED_FUNCTION && declaration->binding != node &&
            declared_as(node) == DECLARED_VAR)
            report_conflict(&matcher->conflict, node, declaration->binding);
        return;
    }
    node->flags |= JS_LOCAL;
    declaration->binding->flags |= node->flags & JS_ASSIGNED;
    if (bindings)
        bindings[node - matcher->tree->nodes] =
            (uint32_t)(declaration->binding - matcher->tree->nodes) + 1;
}

JsError js_match_declarations(Arena *arena, JsTree *tree, uint32_t *bindings)
{
    Matcher matcher = {.arena = arena, .tree = tree};
    collect_scopes(&matcher);
    uint32_t scope = 0;
    uint32_t scopes_entered = 0;
    for (uint32_t index = tree->count; index-- > 0;) {
        JsNode *node = &tree->nodes[index];
        bool is_variable = node->kind == JS_IDENTIFIER && node->detail <= JS_ROLE_BINDING;
        if (!is_variable && !opens_scope(node))
            continue;
        while (scope && node < scope_at(&matcher, scope)->first)
            scope = leave_scope(&matcher, scope);
        if (opens_scope(node)) {
            scope = ++scopes_entered;
            enter_scope(&matcher, scope);
        } else {
            resolve(&matcher, node, scope, bindings);
        }
    }
    tree->has_scopes = true;
    return matcher.conflict;
}
