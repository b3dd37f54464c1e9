/* What the parts of the search for bindings share. A later binding replaces an earlier one. */
#ifndef TRANSFORM_COMPONENT_SCRIPTS_H
#define TRANSFORM_COMPONENT_SCRIPTS_H

#include "parser/js/parser.h"
#include "support/options.h"

/* A node with the script that it is in. */
typedef struct {
    const JsTree *tree;
    const JsNode *node;
} ScriptNode;

typedef struct {
    Arena *arena;
    bool is_vue2;
    const JsTree *plain, *setup; /* either may be null */
    NameMap vue_imports;         /* from a local name to a VueFunction */
    LIST_OF(ScriptNode) types;   /* the type aliases and interfaces at the top level */
    uint32_t type_steps;         /* the work spent on following them */
    Bindings *bindings;
} Scripts;

typedef enum { VUE_OTHER, VUE_REACTIVE, VUE_MAKES_REF } VueFunction;

static inline Slice scripts_name(const Scripts *scripts, const JsTree *tree, const JsNode *node)
{
    return js_string_value(scripts->arena, tree, node);
}

static inline void scripts_bind(Scripts *scripts, Slice name, BindingType type)
{
    name_map_insert(scripts->arena, &scripts->bindings->types, name)->value = type;
}

/* keys.c */

/* The name of the function that a node calls; absent for anything else. */
Slice scripts_callee(const JsTree *tree, const JsNode *node);

/* The key of a property, if it is known without running the script; else absent. */
Slice scripts_key(const Scripts *scripts, const JsTree *tree, const JsNode *property);

/* The keys of an object, or the strings of an array. */
SliceList scripts_keys(const Scripts *scripts, const JsTree *tree, const JsNode *node);

/* options_api.c: `export default { props, data() {}, ... }` */
void scripts_bind_options(Scripts *scripts, const JsNode *object);

/* macros.c: `defineProps`, `withDefaults` and `defineModel` in a statement of <script setup>. */
void scripts_bind_macros(Scripts *scripts, const JsNode *statement);

/* prop_types.c: the keys of a type, as far as this file alone tells them. */
SliceList scripts_type_keys(Scripts *scripts, ScriptNode type);

/* variables.c: the variables, function, class or enum that a statement declares. */
void scripts_bind_declaration(Scripts *scripts, const JsTree *tree, const JsNode *statement);

#endif
