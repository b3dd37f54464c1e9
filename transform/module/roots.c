#include "transform/module/roots.h"

#include "support/unicode.h"
#include "transform/module/component_rule.h"
#include "transform/module/vue_api.h"

typedef enum { OWN_RENDER_NO, OWN_RENDER_MAYBE, OWN_RENDER_YES } OwnRender;

typedef struct {
    Script *script;
    const Clues *clues;
    /* From what each `mount` is called on to its place among the clues, plus one. */
    NameMap by_node, by_text;
} Mounts;

static Mounts index_mounts(Script *script, const Clues *clues)
{
    Mounts mounts = {script, clues, {{0}}, {{0}}};
    for (uint32_t index = 0; index < clues->mounts.count; index++) {
        const JsNode *callee = js_first_child(clues->mounts.items[index]);
        const JsNode *start = vue_chain_start(script, js_first_child(callee));
        name_map_insert(script->arena, &mounts.by_node, node_key(start))->value = index + 1;
        if (start->size <= LONGEST_TRAIL)
            name_map_insert(script->arena, &mounts.by_text, js_text(script->tree, start))->value =
                index + 1;
    }
    return mounts;
}

/* What the application is mounted on. `app = createApp()` is matched to `app.mount()` by name. */
static const JsNode *find_mount_target(const Mounts *mounts, const JsNode *creation)
{
    uint32_t found = name_map_get(&mounts->by_node, node_key(creation));
    const JsNode *chain = creation;
    while (js_is_first_child(chain) &&
           (js_parent(chain)->kind == JS_MEMBER || js_parent(chain)->kind == JS_CALL))
        chain = js_parent(chain);
    const JsNode *parent = js_parent(chain);
    if (!found && parent->kind == JS_ASSIGNMENT)
        found =
            name_map_get(&mounts->by_text, js_text(mounts->script->tree, js_first_child(parent)));
    return found ? script_argument(mounts->clues->mounts.items[found - 1], 0) : NULL;
}

/* A `setup` renders by itself if it returns a function. */
static OwnRender own_render_of_setup(const Script *script, const JsNode *setup)
{
    const JsNode *function = script_value(script, js_last_child(setup));
    if (!js_is_function(function))
        return OWN_RENDER_MAYBE;
    const JsNode *result = js_last_child(function);
    if (result->kind == JS_BLOCK) {
        const JsNode *last = js_last_child(result);
        if (!last || last->kind != JS_RETURN || !js_last_child(last))
            return OWN_RENDER_NO;
        result = js_last_child(last);
    }
    result = script_value(script, result);
    if (js_is_function(result))
        return OWN_RENDER_YES;
    return result->kind == JS_OBJECT ? OWN_RENDER_NO : OWN_RENDER_MAYBE;
}

static OwnRender own_render_of(Script *script, const JsNode *object)
{
    OptionSearch render = settings_find_option(script, object, "render");
    if (render.property || settings_find_option(script, object, "template").property)
        return OWN_RENDER_YES;
    const JsNode *setup = script_property(script, object, "setup");
    OwnRender own = setup ? own_render_of_setup(script, setup) : OWN_RENDER_NO;
    if (own != OWN_RENDER_NO || !render.has_unseen_source)
        return own;
    /* A mixin from elsewhere hardly ever brings the template, unlike a base or a spread. */
    bool has_only_mixins =
        script_property(script, object, "mixins") && !script_property(script, object, "extends");
    return has_only_mixins ? OWN_RENDER_NO : OWN_RENDER_MAYBE;
}

static OwnRender own_render_of_root(Script *script, const JsNode *creation, const JsNode *object)
{
    const JsNode *callee = js_first_child(creation);
    if (creation->kind == JS_NEW && !vue_api_name(script, callee).bytes) {
        const JsNode *base = vue_options_object(script, callee);
        if (!base || own_render_of(script, base) != OWN_RENDER_NO)
            return OWN_RENDER_YES;
    }
    if (object)
        return own_render_of(script, object);
    const JsNode *component = script_argument(creation, 0);
    if (!component)
        return OWN_RENDER_NO;
    component = script_value(script, component);
    bool renders = js_is_function(component) || component->kind == JS_SPREAD ||
                   slice_ends_with(script_module_of(script, component), ".vue");
    return renders ? OWN_RENDER_YES : OWN_RENDER_MAYBE;
}

/* Whether the mount point is the empty element that applications with their own template use. */
static bool is_placeholder(const Script *script, Slice markup)
{
    if (script->options->target == TARGET_VUE3)
        return js_trim(markup).length == 0;
    Slice tag = slice_take_until(&markup, '>');
    return markup.bytes && slice_starts_with(js_trim_start(markup), "</") &&
           (slice_starts_with(tag, "<div ") || slice_starts_with(tag, "<main ")) &&
           !markup_contains_any(tag, " v-| :| @| is=");
}

static void add_root(Script *script, Site root, OwnRender own, SiteList *sites)
{
    Markup *markup = &root.markup;
    markup_request(script, markup);
    bool is_empty = markup->is_known && is_placeholder(script, markup->located.text);
    if (own == OWN_RENDER_MAYBE && (is_empty || !markup->is_known))
        return;
    /* Nobody mounts a root without a template on nothing: the real page must be another. */
    if (is_empty && !script->file->page) {
        markup->is_known = false;
        markup->reason = DIAGNOSTIC_MARKUP_NOT_FOUND;
        markup->detail =
            SLICE("the element that it mounts on is empty in the pages that were read");
    }
    root.kind = own == OWN_RENDER_NO ? SITE_ROOT : SITE_POSSIBLE_ROOT;
    LIST_PUSH(script->arena, sites, root);
}

/* The words of the script that a root's component comes from tell what it cannot have. */
static OwnRender own_render_of_import(Script *script, const JsNode *component, Settings *settings)
{
    Slice text = markup_imported_script(script, component);
    if (!text.bytes)
        return OWN_RENDER_MAYBE;
    if (!script->options->delimiters.count && slice_contains(text, "delimiters"))
        settings->dynamic_option = SLICE("delimiters");
    bool may_render =
        markup_contains_any(text, "template|render|extends|.vue| h(|</|/>|export {|export *");
    return may_render ? OWN_RENDER_MAYBE : OWN_RENDER_NO;
}

static void consider(const Mounts *mounts, const JsNode *creation, const Settings *application,
                     SiteList *sites)
{
    Script *script = mounts->script;
    const JsNode *component = script_argument(creation, 0);
    const JsNode *object = component ? vue_options_object(script, component) : NULL;
    OwnRender own = own_render_of_root(script, creation, object);
    if (own == OWN_RENDER_YES ||
        component_rule_comment(script, component ? component : creation) == VERDICT_NO)
        return;

    bool is_vue2 = creation->kind == JS_NEW;
    const JsNode *el =
        is_vue2 && object ? settings_find_option(script, object, "el").property : NULL;
    const JsNode *target = el ? js_last_child(el) : find_mount_target(mounts, creation);
    if (!target) {
        /* Vue 2 instances serve as event buses too, and a Vue 3 application as a context. */
        if (!is_vue2 && own == OWN_RENDER_NO && object && js_last_child(object))
            script_leave(script, DIAGNOSTIC_DYNAMIC_TEMPLATE, js_first_child(creation),
                         SLICE("it is in the element that another script mounts this on"));
        return;
    }
    Site root = {.node = creation,
                 .subject = target,
                 .markup = markup_of_mount_point(script, target),
                 .settings = settings_of_component(script, application, object)};
    if (component && !object)
        own = own_render_of_import(script, component, &root.settings);
    add_root(script, root, own, sites);
}

void roots_find(Script *script, const Clues *clues, const Settings *application, SiteList *sites)
{
    Mounts mounts = index_mounts(script, clues);
    JsKind kind = script->options->target == TARGET_VUE2 ? JS_NEW : JS_CALL;
    LIST_EACH (call, &clues->calls) {
        if ((*call)->kind == kind && vue_is_creation(script, *call))
            consider(&mounts, *call, application, sites);
    }
}
