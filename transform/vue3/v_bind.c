/* `v-bind` with an argument, and the static attributes that are compiled as if they were bound. */
#include "parser/style_text.h"
#include "parser/vue3/parser.h"
#include "runtime-helpers/casing.h"
#include "support/ascii.h"
#include "transform/vue3/steps.h"

bool prop_has_modifier(const Prop *prop, const char *name)
{
    for (const Ast3Modifier *modifier = prop_modifiers(prop); modifier; modifier = modifier->next) {
        if (slice_is(modifier->name, name))
            return true;
    }
    return false;
}

/* `:user-name` means `:user-name="userName"`. */
static Code *shorthand_value(Transform *transform, const Code *argument)
{
    if (argument->kind != CODE_STRING) {
        report(transform, DIAGNOSTIC_VUE3_DYNAMIC_SHORTHAND, argument->span, NO_SLICE);
        Code *nothing = code_string(transform->arena, SLICE(""), argument->span);
        nothing->flags = CODE_IS_SETTLED;
        return nothing;
    }
    Slice name = camelize(transform->arena, argument->text);
    char first = name.length ? name.bytes[0] : '0';
    if (ascii_is_digit(first) ||
        (is_ascii(first) && !ascii_is_word(first) && first != '$' && first != '-'))
        return NULL;
    Code *value = code_of_text(transform->arena, CODE_SIMPLE, NOT_CONSTANT, name, argument->span);
    value->flags = vue3_is_simple_identifier(name) ? CODE_IS_NAME : 0;
    return value;
}

void v_bind_expand_shorthands(Transform *transform, Node *node)
{
    if (!(node->flags & NODE_HAS_SHORTHAND))
        return;
    LIST_EACH (prop, &node->props) {
        if (prop->directive == DIRECTIVE_BIND && !prop->value && prop->argument)
            prop->value = shorthand_value(transform, prop->argument);
    }
}

void v_bind_in_place_of(Node *node, Prop *attribute, Code *value)
{
    attribute->directive = DIRECTIVE_BIND;
    attribute->argument->span = prop_span(attribute);
    attribute->value = value;
    node->directives |= 1U << DIRECTIVE_BIND;
}

StyleText read_static_style(Transform *transform, Slice text)
{
    StyleText style = style_text_parse(transform->arena, text, STYLE_DIALECT_VUE3);
    if (style.departs)
        note_correction(transform, CORRECTION_SPLITTING);
    return style;
}

void v_bind_static_style(Transform *transform, Node *node)
{
    if (!(node->flags & NODE_HAS_STYLE))
        return;
    LIST_EACH (prop, &node->props) {
        if (prop->directive != DIRECTIVE_NONE || !prop->value ||
            !code_is_string(prop->argument, "style"))
            continue;
        StyleText style = read_static_style(transform, prop->value->text);
        Slice object = style_text_json(transform->arena, &style);
        v_bind_in_place_of(
            node, prop, code_simple(transform->arena, object, CONSTANT_LITERAL, prop_span(prop)));
    }
}

/* Parity: a simple expression stays one, which shows in source maps and in scope checks. */
static Code *surround(Arena *arena, Slice before, Code *name, Slice after)
{
    if (!code_is_atom(name))
        return JOIN(arena, code_raw(arena, before), name, code_raw(arena, after));
    name->text = ARENA_CONCAT(arena, before, name->text, after);
    return name;
}

/* A dynamic name that is null or undefined binds nothing. */
static Code *guard_name(Transform *transform, Code *name)
{
    Arena *arena = transform->arena;
    if (name->kind == CODE_SIMPLE && name->text.length == 0)
        return surround(arena, SLICE("\"\""), name, SLICE(""));
    if (name->kind == CODE_SIMPLE && !(name->flags & CODE_IS_NULLISH))
        return surround(arena, SLICE(""), name, SLICE(" || \"\""));
    if (name->kind == CODE_SIMPLE)
        note_correction(transform, CORRECTION_PARENTHESES);
    return surround(arena, SLICE("("), name, SLICE(") || \"\""));
}

static Code *add_sign(Arena *arena, Code *name, Slice sign)
{
    if (name->kind == CODE_STRING)
        return surround(arena, sign, name, SLICE(""));
    if (name->kind == CODE_SIMPLE)
        return surround(arena, ARENA_CONCAT(arena, SLICE("`"), sign, SLICE("${")), name,
                        SLICE("}`"));
    return surround(arena, ARENA_CONCAT(arena, SLICE("'"), sign, SLICE("' + (")), name, SLICE(")"));
}

static Code *apply_modifiers(Transform *transform, const Prop *prop, Code *name)
{
    Arena *arena = transform->arena;
    if (prop_has_modifier(prop, "camel") && name->kind == CODE_STRING) {
        name->text = camelize(arena, name->text);
    } else if (prop_has_modifier(prop, "camel")) {
        use_helper(transform, HELPER_CAMELIZE);
        name = surround(arena, SLICE("_camelize("), name, SLICE(")"));
    }
    if (!transform->options->in_ssr && prop_has_modifier(prop, "prop"))
        name = add_sign(arena, name, SLICE("."));
    if (!transform->options->in_ssr && prop_has_modifier(prop, "attr"))
        name = add_sign(arena, name, SLICE("^"));
    return name;
}

void v_bind_compile(Transform *transform, Prop *prop, DirectiveResult *result)
{
    if (!prop->value || expression_is_blank(prop->value)) {
        report_prop(transform, DIAGNOSTIC_VUE3_BIND_WITHOUT_EXPRESSION, prop);
        add_property(result, prop->argument,
                     code_string(transform->arena, SLICE(""), prop_span(prop)));
        return;
    }
    if (prop->argument->kind != CODE_STRING)
        prop->argument = guard_name(transform, prop->argument);
    if (prop_modifiers(prop))
        prop->argument = apply_modifiers(transform, prop, prop->argument);
    add_property(result, prop->argument, prop->value);
}
