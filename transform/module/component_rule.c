#include "transform/module/component_rule.h"

#include "support/ascii.h"
#include "support/unicode.h"
#include "transform/module/usage.h"

#define FUNCTION_OPTIONS                                                                           \
    "data|setup|beforeCreate|created|beforeMount|mounted|beforeUpdate|updated|activated|"          \
    "deactivated|beforeDestroy|destroyed|beforeUnmount|unmounted|errorCaptured|serverPrefetch|"    \
    "beforeRouteEnter|beforeRouteUpdate|beforeRouteLeave"
#define FUNCTION_TABLE_OPTIONS "methods|computed|watch"
#define OTHER_OPTIONS                                                                              \
    "props|emits|components|directives|filters|mixins|extends|provide|inject|expose|model|"        \
    "inheritAttrs|delimiters|comments|compilerOptions|functional|render|staticRenderFns|slots"
#define FOREIGN_KEYS                                                                               \
    "controller|controllerAs|bindings|bindToController|restrict|transclude|templateUrl|selector|"  \
    "styleUrls|viewModel|partials|oninit|onrender|initData|tagName"

/* What the object holds besides its template. */
typedef struct {
    bool has_behaviour; /* an option with code in it, in the form that Vue takes */
    bool has_option;
    bool has_unknown_key, has_foreign_key;
} Shape;

/* The comment that ends just before `offset`, or the line there if it has a `//`. */
static Slice comment_before(Slice text, uint32_t offset)
{
    enum { LONGEST_COMMENT = 4096 };
    Slice before =
        slice_range(text, offset > LONGEST_COMMENT ? offset - LONGEST_COMMENT : 0, offset);
    bool is_on_new_line = false;
    while (before.length && ascii_is_js_space(before.bytes[before.length - 1]))
        is_on_new_line |= before.bytes[--before.length] == '\n';
    if (slice_ends_with(before, "*/")) {
        uint32_t start = before.length - 2;
        while (start > 0 && !slice_starts_with(slice_from(before, start), "/*"))
            start--;
        return slice_from(before, start);
    }
    if (!is_on_new_line)
        return NO_SLICE;
    Slice line = slice_from(before, slice_find_last_byte(before, '\n') + 1);
    uint32_t start = slice_find(line, SLICE("//"), 0);
    return start == NOT_FOUND ? NO_SLICE : slice_from(line, start);
}

static bool passes_comment_down(const JsNode *parent)
{
    switch (parent->kind) {
    case JS_PROPERTY:
    case JS_CALL:
    case JS_NEW:
    case JS_MEMBER:
    case JS_TYPE_WRAPPER:
    case JS_ASSIGNMENT:
    case JS_DECLARATOR:
    case JS_VARIABLES:
    case JS_RETURN:
    case JS_EXPORT:
    case JS_EXPORT_DEFAULT:
        return true;
    default:
        return false;
    }
}

Verdict component_rule_comment(const Script *script, const JsNode *node)
{
    for (unsigned step = 0; step < LONGEST_TRAIL; step++) {
        Slice comment = comment_before(script->tree->text, node->span.start);
        if (slice_contains(comment, "vuec-ignore"))
            return VERDICT_NO;
        if (slice_contains(comment, "@vue/component"))
            return VERDICT_YES;
        node = js_parent(node);
        if (!passes_comment_down(node))
            break;
    }
    return VERDICT_UNSURE;
}

bool component_rule_may_be_template(const Script *script, const JsNode *value)
{
    value = script_value(script, value);
    switch (value->kind) {
    case JS_OBJECT:
    case JS_ARRAY:
    case JS_CLASS:
    case JS_NULL:
    case JS_BOOLEAN:
    case JS_NUMBER:
    case JS_REGEXP:
    case JS_UNARY:
    case JS_JSX_ELEMENT:
        return false;
    case JS_IDENTIFIER:
        return !slice_is_one_of(script_name(script, value), "undefined|String|Object|Function");
    default:
        return !js_is_function(value);
    }
}

static bool is_function_table(const JsNode *value)
{
    if (value->kind != JS_OBJECT)
        return false;
    for (const JsNode *entry = js_last_child(value); entry; entry = js_previous_sibling(entry)) {
        if (entry->kind == JS_PROPERTY && js_is_function(js_last_child(entry)))
            return true;
    }
    return false;
}

static void note_property(const Script *script, const JsNode *property, Shape *shape)
{
    Slice key = script_name(script, property);
    const JsNode *value = js_unwrap_types(js_last_child(property));
    if (slice_is(key, "template") || slice_is(key, "name"))
        return;
    bool takes_function = slice_is_one_of(key, FUNCTION_OPTIONS);
    bool takes_table = slice_is_one_of(key, FUNCTION_TABLE_OPTIONS);
    shape->has_behaviour |=
        (takes_function && js_is_function(value)) || (takes_table && is_function_table(value));
    if (takes_function || takes_table || slice_is_one_of(key, OTHER_OPTIONS))
        shape->has_option = true;
    else if (slice_is_one_of(key, FOREIGN_KEYS))
        shape->has_foreign_key = true;
    else
        shape->has_unknown_key = true;
}

static Shape shape_of(Script *script, const JsNode *object)
{
    Shape shape = {0};
    const JsNode *child = js_last_child(object);
    for (; child && script_take_step(script); child = js_previous_sibling(child)) {
        if (child->kind == JS_PROPERTY)
            note_property(script, child, &shape);
    }
    return shape;
}

/* An attribute such as `v-if=`, `:title=` or `@click=`. */
static bool has_directive(Slice text)
{
    for (uint32_t at = 1; at + 2 < text.length; at++) {
        Slice rest = slice_from(text, at);
        bool starts = rest.bytes[0] == ':' || rest.bytes[0] == '@' || slice_starts_with(rest, "v-");
        if (!starts || !ascii_is_html_space(text.bytes[at - 1]))
            continue;
        for (at++; at < text.length && text.bytes[at] != '='; at++) {
            if (!ascii_is_word(text.bytes[at]) && !slice_has_byte(SLICE("-:.[]"), text.bytes[at]))
                break;
        }
        if (at < text.length && text.bytes[at] == '=')
            return true;
    }
    return false;
}

typedef enum {
    SYNTAX_FOREIGN, /* plain text, or the syntax of another template language */
    SYNTAX_UNSEEN,
    SYNTAX_MARKUP,
    SYNTAX_VUE,
} Syntax;

static Syntax syntax_of(const Markup *markup)
{
    if (!markup)
        return SYNTAX_MARKUP;
    Slice text = js_trim_start(markup->located.text);
    if (!markup->is_known && (text.length == 0 || text.bytes[0] == '#'))
        return SYNTAX_UNSEEN;
    if (!slice_has_byte(text, '<') && !slice_contains(text, "{{"))
        return SYNTAX_FOREIGN;
    if (markup_contains_any(text, "<%|{{#|{{/| ng-|$ctrl.| *ng| data-bind=| x-data"))
        return SYNTAX_FOREIGN;
    if (has_directive(text) || markup_contains_any(text, "<router-|<Router"))
        return SYNTAX_VUE;
    return SYNTAX_MARKUP;
}

/* For an object that is given to a function that could be anyone's. */
static Verdict judge_passed(Shape shape, Syntax syntax)
{
    if (syntax == SYNTAX_VUE &&
        (shape.has_behaviour || (shape.has_option && !shape.has_unknown_key)))
        return VERDICT_YES;
    bool is_plausible = syntax == SYNTAX_VUE || (shape.has_behaviour && !shape.has_unknown_key);
    return is_plausible ? VERDICT_UNSURE : VERDICT_NO;
}

/* For a template whose text gives no hint, because it is made at run time or is elsewhere. */
static Verdict judge_unseen(Usage usage, Shape shape, bool uses_vue)
{
    if (usage == USAGE_REGISTERED && uses_vue)
        return VERDICT_YES;
    if (shape.has_behaviour && (uses_vue || usage >= USAGE_NAMED))
        return VERDICT_YES;
    if (shape.has_unknown_key)
        return VERDICT_NO;
    if (usage >= USAGE_NAMED && (uses_vue || shape.has_option))
        return VERDICT_YES;
    bool is_plausible = shape.has_behaviour || usage >= USAGE_COMPUTED ||
                        (usage == USAGE_EXPORTED && shape.has_option);
    return is_plausible ? VERDICT_UNSURE : VERDICT_NO;
}

static Verdict judge_markup(Usage usage, Shape shape, bool uses_vue, bool has_vue_syntax)
{
    if (shape.has_behaviour || (usage == USAGE_REGISTERED && (uses_vue || has_vue_syntax)))
        return VERDICT_YES;
    if (shape.has_unknown_key && has_vue_syntax && (shape.has_option || usage >= USAGE_NAMED))
        return VERDICT_YES;
    if (shape.has_unknown_key)
        return usage >= USAGE_NAMED ? VERDICT_UNSURE : VERDICT_NO;
    if (usage >= USAGE_NAMED)
        return VERDICT_YES;
    if (has_vue_syntax && (shape.has_option || uses_vue || usage != USAGE_NONE))
        return VERDICT_YES;
    if (shape.has_option && (uses_vue || usage >= USAGE_EXPORTED))
        return VERDICT_YES;
    bool escapes = usage >= USAGE_EXPORTED || (usage == USAGE_RETURNED && uses_vue);
    return escapes || has_vue_syntax ? VERDICT_UNSURE : VERDICT_NO;
}

Verdict component_rule_judge(Script *script, const JsNode *object, const JsNode *property,
                             const Markup *markup)
{
    Verdict stated = component_rule_comment(script, property);
    if (stated == VERDICT_UNSURE)
        stated = component_rule_comment(script, object);
    if (stated != VERDICT_UNSURE)
        return stated;

    Usage usage = usage_of(script, object);
    if (usage >= USAGE_OTHER)
        return usage == USAGE_VUE ? VERDICT_YES : VERDICT_NO;
    Shape shape = shape_of(script, object);
    Syntax syntax = syntax_of(markup);
    /* A Vue component's template may be bare text, or show another language's syntax. */
    if (syntax == SYNTAX_FOREIGN && usage == USAGE_REGISTERED && script_uses_vue(script))
        syntax = SYNTAX_MARKUP;
    if (shape.has_foreign_key)
        return VERDICT_NO;
    if (syntax == SYNTAX_FOREIGN) {
        bool is_like_vue = shape.has_behaviour && !shape.has_unknown_key && usage != USAGE_PASSED;
        return is_like_vue ? VERDICT_UNSURE : VERDICT_NO;
    }
    if (usage == USAGE_PASSED)
        return judge_passed(shape, syntax);
    if (syntax == SYNTAX_UNSEEN)
        return judge_unseen(usage, shape, script_uses_vue(script));
    return judge_markup(usage, shape, script_uses_vue(script), syntax == SYNTAX_VUE);
}
