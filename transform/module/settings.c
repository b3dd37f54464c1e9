#include "transform/module/settings.h"

#include "transform/module/constant.h"
#include "transform/module/vue_api.h"

typedef struct {
    Script *script;
    const char *name;
    OptionSearch result;
} Search;

static void search_object(Search *search, const JsNode *object, unsigned depth);

static void search_component(Search *search, const JsNode *component, unsigned depth)
{
    if (search->result.property)
        return;
    search->result.has_source = true;
    const JsNode *object = vue_options_object(search->script, component);
    if (object && depth < LONGEST_TRAIL && script_take_step(search->script))
        search_object(search, object, depth + 1);
    else
        search->result.has_unseen_source = true;
}

/* The constructor in `Base.extend(object)` or `new Base(object)`, unless it is Vue itself. */
static const JsNode *constructor_given(const Script *script, const JsNode *object)
{
    const JsNode *call = js_parent(object);
    if (call->kind != JS_CALL && call->kind != JS_NEW)
        return NULL;
    const JsNode *base = js_first_child(call);
    if (call->kind == JS_CALL) {
        if (base->kind != JS_MEMBER || !slice_is(script_name(script, base), "extend"))
            return NULL;
        base = js_first_child(base);
    }
    return vue_api_name(script, base).bytes ? NULL : base;
}

/* Later mixins override earlier ones, which override `extends`. */
static void search_bases(Search *search, const JsNode *object, unsigned depth)
{
    Script *script = search->script;
    const JsNode *mixins = script_property(script, object, "mixins");
    const JsNode *list = mixins ? script_value(script, js_last_child(mixins)) : NULL;
    if (list && list->kind != JS_ARRAY) {
        search->result.has_source = search->result.has_unseen_source = true;
    } else if (list) {
        for (const JsNode *mixin = js_last_child(list); mixin; mixin = js_previous_sibling(mixin))
            search_component(search, mixin, depth);
    }
    const JsNode *extends = script_property(script, object, "extends");
    if (extends)
        search_component(search, js_last_child(extends), depth);
    const JsNode *constructor = constructor_given(script, object);
    if (constructor)
        search_component(search, constructor, depth);
}

static void search_object(Search *search, const JsNode *object, unsigned depth)
{
    const JsNode *child = js_last_child(object);
    for (; child && !search->result.property && script_take_step(search->script);
         child = js_previous_sibling(child)) {
        if (child->kind == JS_SPREAD)
            search_component(search, js_last_child(child), depth);
        else if (slice_is(script_name(search->script, child), search->name))
            search->result.property = child;
    }
    if (!search->result.property && search->script->options->target == TARGET_VUE2)
        search_bases(search, object, depth);
}

OptionSearch settings_find_option(Script *script, const JsNode *object, const char *name)
{
    Search search = {script, name, {0}};
    search_object(&search, object, 0);
    return search.result;
}

static bool read_delimiters(Script *script, const JsNode *array, SliceList *delimiters)
{
    *delimiters = (SliceList){0};
    if (array->kind != JS_ARRAY)
        return false;
    for (const JsNode *item = js_first_child(array); item; item = js_next_sibling(item)) {
        Slice delimiter = constant_string(script, item);
        if (delimiter.length == 0)
            return false;
        LIST_PUSH(script->arena, delimiters, delimiter);
    }
    return delimiters->count == 2;
}

/* `tag === 'a'`, `tag.startsWith('a')`, `endsWith` or `includes`, as a pattern; else absent. */
static Slice read_tag_pattern(Script *script, const JsNode *test, Slice parameter)
{
    const JsNode *subject = js_first_child(test);
    Slice method = NO_SLICE;
    if (test->kind == JS_CALL && subject->kind == JS_MEMBER &&
        js_previous_sibling(js_last_child(test)) == subject) {
        method = script_name(script, subject);
        subject = js_first_child(subject);
        if (!slice_is_one_of(method, "startsWith|endsWith|includes"))
            return NO_SLICE;
    } else if (test->kind != JS_BINARY ||
               (test->detail != JS_OPERATOR_STRICT_EQUAL && test->detail != JS_OPERATOR_EQUAL)) {
        return NO_SLICE;
    }
    Slice text = constant_string(script, js_last_child(test));
    if (!slice_equal(js_text(script->tree, subject), parameter) || !text.bytes ||
        slice_has_byte(text, '*'))
        return NO_SLICE;
    bool is_open_before = method.bytes && !slice_is(method, "startsWith");
    bool is_open_after = method.bytes && !slice_is(method, "endsWith");
    return ARENA_CONCAT(script->arena, is_open_before ? SLICE("*") : SLICE(""), text,
                        is_open_after ? SLICE("*") : SLICE(""));
}

/* Reads a function of one parameter that returns such tests, joined by `||`. */
static bool read_tag_test(Script *script, const JsNode *function, SliceList *patterns)
{
    *patterns = (SliceList){0};
    if (!js_is_function(function) || (function->flags & JS_TYPE_ONLY))
        return false;
    const JsNode *test = js_last_child(function);
    const JsNode *parameter = js_first_child(js_previous_sibling(test));
    if (test->kind == JS_BLOCK) {
        const JsNode *statement = js_first_child(test);
        test = statement && statement->kind == JS_RETURN ? js_last_child(statement) : NULL;
    }
    if (!test || !parameter)
        return false;
    Slice name = js_text(script->tree, js_unwrap_types(parameter));
    while (test) {
        bool has_more = test->kind == JS_BINARY && test->detail == JS_OPERATOR_OR;
        Slice pattern = read_tag_pattern(script, has_more ? js_last_child(test) : test, name);
        if (!pattern.bytes)
            return false;
        LIST_PUSH(script->arena, patterns, pattern);
        test = has_more ? js_first_child(test) : NULL;
    }
    return true;
}

static bool read_option(Script *script, Options *options, Slice name, const JsNode *value)
{
    value = script_value(script, value);
    if (slice_is(name, "delimiters"))
        return read_delimiters(script, value, &options->delimiters);
    if (slice_is(name, "comments")) {
        bool keeps = slice_is(js_text(script->tree, value), "true");
        options->comments = keeps ? COMMENTS_KEEP : COMMENTS_DROP;
        return value->kind == JS_BOOLEAN;
    }
    if (slice_is(name, "whitespace")) {
        Slice mode = constant_string(script, value);
        options->whitespace =
            slice_is(mode, "preserve") ? WHITESPACE_PRESERVE : WHITESPACE_CONDENSE;
        return mode.bytes;
    }
    if (slice_is(name, "isCustomElement")) {
        options->is_custom_element = (TagCallback){0};
        return read_tag_test(script, value, &options->custom_elements);
    }
    return false;
}

static void set_option(Script *script, Settings *settings, Slice name, const JsNode *value)
{
    if (!read_option(script, &settings->options, name, value))
        settings->dynamic_option = name.bytes ? name : SLICE("compilerOptions");
}

static void set_compiler_options(Script *script, Settings *settings, const JsNode *value)
{
    const JsNode *object = script_value(script, value);
    if (object->kind != JS_OBJECT) {
        settings->dynamic_option = SLICE("compilerOptions");
        return;
    }
    for (const JsNode *child = js_first_child(object); child; child = js_next_sibling(child))
        set_option(script, settings, script_name(script, child), js_last_child(child));
}

Settings settings_of_application(const Options *options)
{
    return (Settings){.options = {
                          .target = options->target,
                          .development = options->development,
                          .source_map = options->source_map,
                          .allow_surrogates = true,
                          .hoist_static = true,
                          .skip_stringify = true,
                          .whitespace = options->whitespace,
                          .comments = options->comments,
                          .delimiters = options->delimiters,
                          .stripped_attributes = options->stripped_attributes,
                          .custom_elements = options->custom_elements,
                          .is_custom_element = options->is_custom_element,
                      }};
}

static bool was_given(const Options *options, Slice name)
{
    if (slice_is(name, "delimiters"))
        return options->delimiters.count > 0;
    if (slice_is(name, "comments"))
        return options->comments != COMMENTS_DEFAULT;
    if (slice_is(name, "whitespace"))
        return options->whitespace != WHITESPACE_DEFAULT;
    return slice_is(name, "isCustomElement") &&
           (options->custom_elements.count > 0 || options->is_custom_element.test);
}

bool settings_set_for_application(Script *script, Settings *settings, Slice name,
                                  const JsNode *value)
{
    if (was_given(script->options, name))
        return false;
    set_option(script, settings, name, value);
    return true;
}

Settings settings_of_component(Script *script, const Settings *application, const JsNode *object)
{
    Settings settings = *application;
    if (!object)
        return settings;
    bool is_vue2 = script->options->target == TARGET_VUE2;
    /* Parity: in Vue 3, the application's delimiters override a component's `delimiters`. */
    const JsNode *delimiters = settings_find_option(script, object, "delimiters").property;
    if (delimiters && (is_vue2 || application->options.delimiters.count == 0))
        set_option(script, &settings, SLICE("delimiters"), js_last_child(delimiters));

    const char *name = is_vue2 ? "comments" : "compilerOptions";
    const JsNode *property = settings_find_option(script, object, name).property;
    if (property && is_vue2)
        set_option(script, &settings, SLICE("comments"), js_last_child(property));
    else if (property)
        set_compiler_options(script, &settings, js_last_child(property));
    return settings;
}
