#include "transform/module/sites.h"

#include "transform/module/component_rule.h"
#include "transform/module/roots.h"
#include "transform/module/vue_api.h"

enum { MEMBER_READ = 1, MEMBER_WRITTEN = 2 };

typedef struct {
    Script *script;
    Clues clues;
    Settings application;
    NameMap accesses; /* from an object to what `object.template` is used for */
    SiteList sites;
} Finder;

static void report_application_option(Script *script, const JsNode *node, Slice name)
{
    if (component_rule_comment(script, node) != VERDICT_NO)
        precompilation_report(script->file, (Diagnostic){DIAGNOSTIC_APPLICATION_OPTION, false,
                                                         script_span(script, node), name});
}

static void set_for_application(Finder *finder, const JsNode *node, const JsNode *value)
{
    Slice name = script_name(finder->script, node);
    if (settings_set_for_application(finder->script, &finder->application, name, value))
        report_application_option(finder->script, node, name);
}

/* `app.config.compilerOptions.a = b` and `app.config.compilerOptions = {}` in Vue 3, and
 * `Vue.options.a = b` in Vue 2. */
static void read_assigned_setting(Finder *finder, const JsNode *member)
{
    Script *script = finder->script;
    const JsNode *value = js_last_child(js_parent(member));
    const JsNode *owner = script_value(script, js_first_child(member));
    Slice name = script_name(script, member);
    if (owner->kind != JS_MEMBER)
        return;
    Slice owner_name = script_name(script, owner);
    const JsNode *object = script_value(script, value);
    if (script->options->target == TARGET_VUE2) {
        if (slice_is(vue_api_name(script, owner), "options") &&
            slice_is_one_of(name, "delimiters|comments"))
            set_for_application(finder, member, value);
    } else if (slice_is(owner_name, "compilerOptions")) {
        if (slice_is(script_name(script, js_first_child(owner)), "config"))
            set_for_application(finder, member, value);
    } else if (!slice_is(owner_name, "config")) {
        return;
    } else if (slice_is(name, "compilerOptions") && object->kind == JS_OBJECT) {
        for (const JsNode *child = js_first_child(object); child; child = js_next_sibling(child)) {
            if (child->kind == JS_PROPERTY)
                set_for_application(finder, child, js_last_child(child));
        }
    } else if (slice_is_one_of(name, "isCustomElement|compilerOptions")) {
        set_for_application(finder, member, value);
    }
}

static bool is_in_global_mixin(const Script *script, const JsNode *property)
{
    const JsNode *call = js_parent(js_parent(property));
    return script->options->target == TARGET_VUE2 && call->kind == JS_CALL &&
           slice_is(vue_api_name(script, js_first_child(call)), "mixin");
}

static void read_application_settings(Finder *finder)
{
    LIST_EACH (member, &finder->clues.settings)
        read_assigned_setting(finder, *member);
    LIST_EACH (property, &finder->clues.delimiters) {
        if (is_in_global_mixin(finder->script, *property))
            set_for_application(finder, *property, js_last_child(*property));
    }
}

/* A mixin or a root without a template lends its delimiters to markup that is somewhere else. */
static void report_lent_delimiters(Finder *finder)
{
    Script *script = finder->script;
    if (script->options->delimiters.count || finder->sites.count)
        return;
    LIST_EACH (property, &finder->clues.delimiters) {
        const JsNode *object = js_parent(*property);
        if (script_take_step(script) && !is_in_global_mixin(script, *property) &&
            script_property(script, object, "delimiters") == *property &&
            script_value(script, js_last_child(*property))->kind == JS_ARRAY &&
            !script_property(script, object, "render") &&
            component_rule_judge(script, object, *property, NULL) == VERDICT_YES)
            report_application_option(script, *property, SLICE("delimiters"));
    }
}

/* `this.$options.template` belongs to one of the objects around it. */
static void read_own_access(Finder *finder, const JsNode *member)
{
    Script *script = finder->script;
    bool is_written = member->flags & JS_ASSIGNED;
    for (const JsNode *node = member; node && script_take_step(script); node = js_parent(node)) {
        if (node->kind == JS_OBJECT)
            name_map_insert(script->arena, &finder->accesses, node_key(node))->value |=
                is_written ? MEMBER_WRITTEN : MEMBER_READ;
    }
    if (is_written && component_rule_comment(script, member) != VERDICT_NO)
        script_leave(script, DIAGNOSTIC_DYNAMIC_TEMPLATE, member,
                     SLICE("it is assigned at run time"));
}

/* `component.template = ...` happens at run time, and overrides what the literal says. */
static void read_access(Finder *finder, const JsNode *member)
{
    Script *script = finder->script;
    const JsNode *object = vue_options_object(script, js_first_child(member));
    if (!object)
        return;
    NameEntry *access = name_map_insert(script->arena, &finder->accesses, node_key(object));
    const JsNode *assignment = js_parent(member);
    bool was_written = access->value & MEMBER_WRITTEN;
    access->value |= member->flags & JS_ASSIGNED ? MEMBER_WRITTEN : MEMBER_READ;
    if (was_written || !(member->flags & JS_ASSIGNED) || assignment->kind != JS_ASSIGNMENT ||
        !component_rule_may_be_template(script, js_last_child(assignment)))
        return;
    /* `&&=` only changes a template that is there already, which is reported where it stands. */
    if (assignment->detail == JS_OPERATOR_AND && !script_property(script, object, "template"))
        return;
    Markup markup = markup_of_option(script, js_last_child(assignment));
    if (component_rule_judge(script, object, member, &markup) != VERDICT_NO)
        script_leave(script, DIAGNOSTIC_DYNAMIC_TEMPLATE, member,
                     SLICE("it is assigned at run time"));
}

static bool is_functional(Script *script, const JsNode *object)
{
    const JsNode *property = script_property(script, object, "functional");
    return script->options->target == TARGET_VUE2 && property &&
           slice_is(js_text(script->tree, js_last_child(property)), "true");
}

/* As in `Object.assign({}, Base, object)`. */
static bool is_merged(const Script *script, const JsNode *object)
{
    const JsNode *call = js_parent(object);
    return call->kind == JS_CALL &&
           slice_starts_with(js_text(script->tree, call), "Object.assign(");
}

/* Vue ignores the template beside a render function, and so does Vue 2 if a base has one. */
static void add_site(Finder *finder, const JsNode *property, Markup markup, uint32_t access)
{
    Script *script = finder->script;
    const JsNode *object = js_parent(property);
    OptionSearch render = settings_find_option(script, object, "render");
    if (render.property && js_last_child(render.property)->kind != JS_NULL)
        return;
    if (markup.is_known && markup.located.text.length == 0)
        return;
    bool clears_render = render.property && js_parent(render.property) == object;
    if (markup.is_known && (clears_render || is_functional(script, object))) {
        markup.is_known = false;
        markup.reason = DIAGNOSTIC_UNUSABLE_TEMPLATE;
        markup.detail = clears_render ? SLICE("the object sets `render` as well")
                                      : SLICE("a functional component needs a `render` function");
    }
    LIST_PUSH(script->arena, &finder->sites,
              (Site){access ? SITE_SHARED_OPTION : SITE_OPTION, property, js_last_child(property),
                     markup, settings_of_component(script, &finder->application, object),
                     (render.has_source || is_merged(script, object)) && !clears_render});
}

static void read_option(Finder *finder, const JsNode *property)
{
    Script *script = finder->script;
    const JsNode *object = js_parent(property);
    const JsNode *value = js_last_child(property);
    uint32_t access = name_map_get(&finder->accesses, node_key(object));
    if ((access & MEMBER_WRITTEN) || !component_rule_may_be_template(script, value))
        return;
    for (const JsNode *later = js_next_sibling(property); later; later = js_next_sibling(later)) {
        if (slice_is(script_name(script, later), "template"))
            return;
    }
    Markup markup = markup_of_option(script, value);
    Verdict verdict = component_rule_judge(script, object, property, &markup);
    /* Markup from a page or a file can still settle the question. */
    markup_request(script, &markup);
    if (verdict == VERDICT_YES)
        add_site(finder, property, markup, access);
    else if (verdict == VERDICT_UNSURE && !script_property(script, object, "render"))
        script_leave(script, DIAGNOSTIC_UNSURE_COMPONENT, js_first_child(property), NO_SLICE);
}

static void report_compiler_calls(Finder *finder)
{
    Script *script = finder->script;
    LIST_EACH (call, &finder->clues.calls) {
        const JsNode *callee = js_first_child(*call);
        if (slice_is(vue_api_name(script, callee), "compile") &&
            component_rule_comment(script, callee) != VERDICT_NO)
            script_leave(script, DIAGNOSTIC_COMPILER_CALL, callee, NO_SLICE);
    }
}

SiteList sites_find(Script *script)
{
    Finder finder = {script, clues_collect(script), settings_of_application(script->options)};
    if (!finder.clues.is_promising)
        return finder.sites;
    script_analyze(script);
    read_application_settings(&finder);
    LIST_EACH (member, &finder.clues.template_members) {
        if (slice_is(script_name(script, js_first_child(*member)), "$options"))
            read_own_access(&finder, *member);
        else
            read_access(&finder, *member);
    }
    LIST_EACH (property, &finder.clues.templates)
        read_option(&finder, *property);
    roots_find(script, &finder.clues, &finder.application, &finder.sites);
    report_lent_delimiters(&finder);
    report_compiler_calls(&finder);
    if (script->steps_left == 0) {
        /* Some question went unanswered, so no verdict can be trusted. */
        finder.sites.count = 0;
        script_leave(script, DIAGNOSTIC_UNUSABLE_TEMPLATE, script->tree->nodes,
                     SLICE("the script shares its objects too widely to follow them"));
    }
    return finder.sites;
}
