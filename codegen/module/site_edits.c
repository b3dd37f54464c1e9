#include "codegen/module/site_edits.h"

#include "codegen/module/render_function.h"

static Patch patch_of(Arena *arena, Slice text)
{
    Patch patch = {.text.arena = arena};
    buffer_add(&patch.text, text);
    return patch;
}

static void insert(const Script *script, EditList *edits, uint32_t offset, Patch patch)
{
    splice_add(edits, (Span){script->start + offset, script->start + offset}, patch);
}

/* The compiler's mappings point into the template, and these origins into the file. */
static RenderBody located_body(Arena *arena, const LocatedText *template, const Output *compiled)
{
    RenderBody body = {compiled->code};
    if (template->runs.count == 0 || compiled->map.mappings.count == 0)
        return body;
    LineIndex lines = line_index_build(arena, template->text);
    LIST_EACH (mapping, &compiled->map.mappings) {
        uint32_t offset = line_index_byte_offset(&lines, mapping->original.offset);
        LIST_PUSH(arena, &body.origins,
                  (Origin){mapping->generated, located_text_origin(template, offset)});
    }
    return body;
}

static Slice add_properties(Linkage *linkage, const Site *site, const Output *compiled,
                            Patch *patch)
{
    Arena *arena = linkage->script->arena;
    WithUse with = linkage_with_use(linkage, site->node);
    buffer_add_string(&patch->text, "render: ");
    RenderBody body = located_body(arena, &site->markup.located, compiled);
    Slice fault = render_function_add(linkage, patch, body, with);
    if (linkage->script->options->target == TARGET_VUE3)
        return fault;

    /* Even an empty list is written, so that it overrides a base's. */
    buffer_add_string(&patch->text, ", staticRenderFns: [");
    LIST_EACH (function, &compiled->static_render_functions) {
        if (function != compiled->static_render_functions.items)
            buffer_add_string(&patch->text, ", ");
        if (!fault.bytes)
            fault = render_function_add(linkage, patch, (RenderBody){*function}, with);
    }
    buffer_add_byte(&patch->text, ']');
    return fault;
}

/* The text before the properties, between them and the root's component, and after that. In
 * each, what the component has of its own wins, as it does over the page's markup. */
typedef struct {
    const char *before, *between, *after;
} Wrapping;

static Wrapping wrapping_of(const Site *site)
{
    bool is_vue2 = site->node->kind == JS_NEW;
    if (!script_argument(site->node, 0))
        return (Wrapping){"{ ", " }", ""};
    if (is_vue2)
        return (Wrapping){"{ mixins: [{ ", " }, ", "] }"};
    if (site->kind == SITE_ROOT)
        return (Wrapping){"Object.assign({ ", " }, ", ")"};
    return (Wrapping){"((page, root) => typeof root === \"function\" || root.template ? root : "
                      "Object.assign(page, root))({ ",
                      " }, ", ")"};
}

static Slice wrap_root(Linkage *linkage, const Site *site, const Output *compiled, EditList *edits)
{
    const Script *script = linkage->script;
    Wrapping wrapping = wrapping_of(site);
    Patch patch = patch_of(script->arena, slice_of(wrapping.before));
    Slice fault = add_properties(linkage, site, compiled, &patch);
    if (fault.bytes)
        return fault;
    buffer_add_string(&patch.text, wrapping.between);
    const JsNode *component = script_argument(site->node, 0);
    insert(script, edits, component ? component->span.start : site->node->span.end - 1, patch);
    if (component)
        insert(script, edits, component->span.end,
               patch_of(script->arena, slice_of(wrapping.after)));
    return NO_SLICE;
}

static uint32_t count_uses(const Script *script, const JsNode *binding)
{
    uint32_t count = 0;
    for (const JsNode *use = binding; (use = script_next_use(script, use));)
        count++;
    return count;
}

/* Once its last use is compiled, a template's file needs neither a loader nor shipping. */
static void release_import(Linkage *linkage, const JsNode *value, EditList *edits)
{
    const Script *script = linkage->script;
    if (value->kind != JS_IDENTIFIER)
        return;
    const JsNode *binding = js_binding_of(script->links, value);
    const JsNode *holder = binding ? js_parent(binding) : NULL;
    bool is_sole_import = holder && holder->kind == JS_IMPORT_SPECIFIER &&
                          js_parent(holder)->size == holder->size + 2;
    bool is_required = holder && holder->kind == JS_DECLARATOR &&
                       script_module_of(script, js_last_child(holder)).bytes &&
                       js_last_child(holder)->kind == JS_CALL;
    if (!is_sole_import && !is_required)
        return;
    NameEntry *uses = name_map_insert(script->arena, &linkage->uses_left, node_key(binding));
    if (uses->value == 0)
        uses->value = count_uses(script, binding);
    if (--uses->value > 0)
        return;
    const JsNode *dropped = is_required ? js_last_child(holder) : js_parent(holder);
    const JsNode *previous = js_previous_sibling(dropped);
    /* The statement before may have counted on this one for its semicolon. */
    Slice filler = previous && previous->kind != JS_IMPORT ? SLICE(";") : SLICE("");
    splice_add(edits, script_span(script, dropped),
               patch_of(script->arena, is_required ? SLICE("null") : filler));
}

Slice site_edits_add(Linkage *linkage, const Site *site, const Output *compiled, EditList *edits)
{
    if (site->kind == SITE_ROOT || site->kind == SITE_POSSIBLE_ROOT)
        return wrap_root(linkage, site, compiled, edits);
    Patch patch = {.text.arena = linkage->script->arena};
    Slice fault = add_properties(linkage, site, compiled, &patch);
    if (fault.bytes)
        return fault;
    Span span = script_span(linkage->script, site->node);
    if (site->kind == SITE_SHARED_OPTION) {
        buffer_add_string(&patch.text, ", ");
        span.end = span.start;
    } else {
        release_import(linkage, js_unwrap_types(site->subject), edits);
    }
    splice_add(edits, span, patch);
    return NO_SLICE;
}

void site_edits_add_for_left(const Script *script, const Site *site, EditList *edits)
{
    if (site->may_inherit_render)
        insert(script, edits, site->node->span.start,
               patch_of(script->arena, SLICE("render: null, ")));
}
