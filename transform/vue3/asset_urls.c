/* Static URLs of images and media become imports, so that the bundler handles the files. */
#include "parser/srcset.h"
#include "parser/url.h"
#include "support/js_string.h"
#include "transform/vue3/steps.h"

static bool is_media_attribute(Slice tag, Slice name)
{
    if (slice_is(tag, "video"))
        return slice_is(name, "src") || slice_is(name, "poster");
    return (slice_is(tag, "img") || slice_is(tag, "source")) && slice_is(name, "src");
}

static bool holds_url(const Options *options, Slice tag, Slice name)
{
    if (options->asset_tags.count == 0) {
        return is_media_attribute(tag, name) || ((slice_is(tag, "image") || slice_is(tag, "use")) &&
                                                 slice_is_one_of(name, "href|xlink:href"));
    }
    LIST_EACH (entry, &options->asset_tags) {
        Slice attribute = *entry;
        Slice owner = slice_take_until(&attribute, ':');
        if (attribute.bytes && slice_equal(attribute, name) &&
            (slice_equal(owner, tag) || slice_is(owner, "*")))
            return true;
    }
    return false;
}

static bool is_importable(const Options *options, Slice url)
{
    if (url_is_external(url) || url_is_data(url))
        return false;
    return options->asset_include_absolute ||
           (url.length && slice_has_byte(SLICE(".~@#"), *url.bytes));
}

static bool joins_base(const Options *options, Slice url)
{
    return options->asset_base.length && slice_starts_with(url, ".");
}

static Slice before_query(Slice url)
{
    Slice unhashed = slice_take_until(&url, '#');
    return slice_take_until(&unhashed, '?');
}

static Slice join_base(Arena *arena, const Url *base, Slice base_path, Slice url)
{
    Slice path = before_query(url);
    return ARENA_CONCAT(arena, base->origin, url_join_paths(arena, base_path, path),
                        slice_from(url, path.length));
}

static Slice path_or_root(const Url *url)
{
    return url->pathname.length ? url->pathname : SLICE("/");
}

static Code *import_variable(Transform *transform, Slice request, Span span)
{
    Arena *arena = transform->arena;
    Template *template = transform->template;
    NameEntry *entry = name_map_insert(arena, &template->import_paths, url_decode(arena, request));
    size_t index = (size_t)(entry - template->import_paths.entries.items);
    if (index == template->imports.count) {
        Slice name = numbered_name(arena, SLICE("_imports_"), (uint32_t)index);
        LIST_PUSH(arena, &template->imports, code_simple(arena, name, CONSTANT_LITERAL, span));
    }
    return template->imports.items[index];
}

/* The reference escapes none of these. */
static Slice quote(Transform *transform, Slice text, char mark)
{
    size_t start = transform->scratch.length;
    if (js_string_needs_escapes(text, mark))
        note_correction(transform, CORRECTION_ESCAPING);
    buffer_add_byte(&transform->scratch, mark);
    js_string_add_content(&transform->scratch, text, mark);
    buffer_add_byte(&transform->scratch, mark);
    return take_scratch(transform, start);
}

/* `_imports_0`, or `_imports_0 + '#icon'`, for a URL with a path or a hash. */
static Code *imported_url(Transform *transform, const Url *url, Span span)
{
    Slice text = import_variable(transform, url->path.length ? url->path : url->hash, span)->text;
    if (url->path.length && url->hash.length)
        text =
            ARENA_CONCAT(transform->arena, text, SLICE(" + "), quote(transform, url->hash, '\''));
    return code_simple(transform->arena, text, CONSTANT_LITERAL, span);
}

static Code *url_value(Transform *transform, const Url *url, Span span)
{
    Arena *arena = transform->arena;
    if (!url->path.length && !url->hash.length)
        return code_simple(arena, SLICE("''"), CONSTANT_LITERAL, span);
    if (!url->path.length || !url->hash.length)
        return import_variable(transform, url->path.length ? url->path : url->hash, span);
    Code *value = imported_url(transform, url, span);
    if (!transform->options->hoist_static)
        return value;
    NameEntry *hoist = name_map_insert(arena, &transform->hoisted_urls, value->text);
    /* Parity: only a repeat may go into static markup. */
    if (hoist->value)
        return code_simple(arena, numbered_name(arena, SLICE("_hoisted_"), hoist->value),
                           CONSTANT_LITERAL, span);
    hoist->value = transform->template->hoists.count + 1;
    return template_hoist(transform->template, value);
}

static void import_url(Transform *transform, Node *node, Prop *prop)
{
    Arena *arena = transform->arena;
    const Options *options = transform->options;
    Slice text = prop->value->text;
    /* `#name` is a subpath import on media, and a link within the page elsewhere. */
    bool is_link =
        slice_starts_with(text, "#") &&
        (text.length == 1 || !is_media_attribute(node->source->tag, prop->argument->text));
    if (is_link || !is_importable(options, text))
        return;
    Url url = url_parse(arena, url_strip_module_mark(text));
    if (joins_base(options, text)) {
        Url base = url_parse(arena, url_strip_module_mark(options->asset_base));
        prop->value->text =
            join_base(arena, &base, path_or_root(&base), ARENA_CONCAT(arena, url.path, url.hash));
    } else {
        v_bind_in_place_of(node, prop, url_value(transform, &url, prop_span(prop)));
    }
}

static bool needs_import(const Options *options, const SrcsetCandidate *candidate)
{
    return candidate->url.length && is_importable(options, candidate->url);
}

/* Returns whether a URL is left that needs an import. */
static bool join_candidates_to_base(Transform *transform, SrcsetCandidates *candidates)
{
    const Options *options = transform->options;
    Url base = url_parse(transform->arena, url_strip_module_mark(options->asset_base));
    Slice base_path = base.host.length ? path_or_root(&base) : before_query(options->asset_base);
    bool is_any_left = false;
    LIST_EACH (candidate, candidates) {
        if (joins_base(options, candidate->url))
            candidate->url = join_base(transform->arena, &base, base_path, candidate->url);
        else
            is_any_left |= needs_import(options, candidate);
    }
    return is_any_left;
}

/* The descriptor and the comma after a URL. */
static void add_candidate_end(Buffer *text, const SrcsetCandidate *candidate, bool is_last)
{
    buffer_add_string(text, candidate->descriptor.length ? " " : "");
    buffer_add(text, candidate->descriptor);
    buffer_add_string(text, is_last ? "" : ", ");
}

static Slice srcset_text(Transform *transform, const SrcsetCandidates *candidates)
{
    size_t start = transform->scratch.length;
    LIST_EACH (candidate, candidates) {
        buffer_add(&transform->scratch, candidate->url);
        add_candidate_end(&transform->scratch, candidate, candidate == &LIST_LAST(candidates));
    }
    return take_scratch(transform, start);
}

static Code *candidate_url(Transform *transform, const SrcsetCandidate *candidate, Span span)
{
    Url url = {0};
    if (needs_import(transform->options, candidate))
        url = url_parse(transform->arena, url_strip_module_mark(candidate->url));
    if (url.path.length || url.hash.length)
        return imported_url(transform, &url, span);
    if (needs_import(transform->options, candidate))
        note_correction(transform, CORRECTION_INVALID_CODE);
    return code_simple(transform->arena, quote(transform, candidate->url, '"'), CONSTANT_LITERAL,
                       span);
}

static Code *srcset_code(Transform *transform, const SrcsetCandidates *candidates, Span span)
{
    Arena *arena = transform->arena;
    Code *code = code_of_items(arena, CODE_JOINED, NULL, 0);
    code->span = span;
    LIST_EACH (candidate, candidates) {
        bool is_last = candidate == &LIST_LAST(candidates);
        code_append(arena, code, candidate_url(transform, candidate, span));
        size_t start = transform->scratch.length;
        add_candidate_end(&transform->scratch, candidate, is_last);
        Slice end = take_scratch(transform, start);
        if (end.length)
            code_append(
                arena, code,
                code_raw(arena, ARENA_CONCAT(arena, SLICE(" + "), quote(transform, end, '\''),
                                             is_last ? SLICE("") : SLICE(" + "))));
    }
    if (transform->options->hoist_static) {
        code = template_hoist(transform->template, code);
        code->constness = CONSTANT_LITERAL;
    }
    return code;
}

static void import_srcset(Transform *transform, Node *node, Prop *prop)
{
    SrcsetCandidates candidates = srcset_parse(transform->arena, prop->value->text);
    bool has_import = false;
    bool is_split_elsewhere = false;
    LIST_EACH (candidate, &candidates) {
        has_import |= needs_import(transform->options, candidate);
        is_split_elsewhere |= candidate->inner_commas > (uint32_t)url_is_data(candidate->url);
    }
    if (is_split_elsewhere && (has_import || transform->options->asset_include_absolute))
        note_correction(transform, CORRECTION_SPLITTING);
    if (!has_import)
        return;
    if (transform->options->asset_base.length && !join_candidates_to_base(transform, &candidates))
        prop->value->text = srcset_text(transform, &candidates);
    else
        v_bind_in_place_of(node, prop, srcset_code(transform, &candidates, prop_span(prop)));
}

void asset_urls_import(Transform *transform, Node *node)
{
    const Options *options = transform->options;
    if (!options->asset_urls)
        return;
    Slice tag = node->source->tag;
    bool takes_srcset = slice_is(tag, "img") || slice_is(tag, "source");
    if (!takes_srcset && !options->asset_tags.count && !slice_is(tag, "video") &&
        !slice_is(tag, "image") && !slice_is(tag, "use"))
        return;
    LIST_EACH (prop, &node->props) {
        if (prop->directive == DIRECTIVE_NONE && prop->value &&
            holds_url(options, tag, prop->argument->text))
            import_url(transform, node, prop);
    }
    LIST_EACH (prop, &node->props) {
        if (takes_srcset && prop->directive == DIRECTIVE_NONE && prop->value &&
            code_is_string(prop->argument, "srcset"))
            import_srcset(transform, node, prop);
    }
}
