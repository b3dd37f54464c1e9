/* Turns the URLs of images and media into `require` calls, for a bundler to resolve. */
#include "parser/srcset.h"
#include "parser/url.h"
#include "support/js_string.h"
#include "transform/vue2/lowering.h"

/* `tag:attribute`. The options replace these tag by tag. */
static const Slice default_rules[] = {
    SLICE_INIT("audio:src"),  SLICE_INIT("video:src"), SLICE_INIT("video:poster"),
    SLICE_INIT("source:src"), SLICE_INIT("img:src"),   SLICE_INIT("image:xlink:href"),
    SLICE_INIT("image:href"), SLICE_INIT("use:href"),  SLICE_INIT("use:xlink:href"),
};

typedef enum { URL_KEPT, URL_REBASED, URL_REQUIRED } UrlFate;

static UrlFate fate_of(const Options *options, Slice url)
{
    Slice request = url_strip_module_mark(url);
    if (url_is_external(request) || url_is_data(request) || slice_starts_with(url, "#"))
        return URL_KEPT;
    bool is_relative = slice_starts_with(url, ".") || slice_starts_with(url, "~");
    if (is_relative && options->asset_base.length)
        return URL_REBASED;
    return is_relative || slice_starts_with(url, "@") || options->asset_include_absolute
               ? URL_REQUIRED
               : URL_KEPT;
}

static Code2 *rewrite_url(Lowering2 *lowering, Code2 *url)
{
    Arena *arena = lowering->arena;
    UrlFate fate = fate_of(lowering->options, url->text);
    if (fate == URL_KEPT)
        return url;
    url->text = url_strip_module_mark(url->text);
    Url parts = url_parse(arena, url->text);
    if (fate == URL_REQUIRED && parts.hash.length == 0)
        return CODE2_FILL(lowering->arena, "require(%0)", url);

    /* The reference reads the string literal as the URL, with its backslashes. */
    if (js_string_needs_escapes(url->text, '"'))
        code2_correct(url, CORRECTION_ESCAPING);
    if (fate == URL_REQUIRED) {
        url->text = parts.path;
        return CODE2_FILL(arena, "require(%0) + %1", url,
                          code2_new_text(arena, parts.hash, url->origin));
    }
    Url base = url_parse(arena, lowering->options->asset_base);
    Slice path = url_join_paths(arena, base.path.length ? base.path : SLICE("/"),
                                ARENA_CONCAT(arena, parts.path, parts.hash));
    url->text = ARENA_CONCAT(arena, base.origin, path);
    return url;
}

/* Parity: bound code counts too, if it starts and ends with a double quote. */
static bool is_double_quoted(const Code2 *value)
{
    return value->form != CODE2_TEXT && value->text.length > 1 &&
           slice_starts_with(value->text, "\"") && slice_ends_with(value->text, "\"");
}

static Slice inside_quotes(const Code2 *value)
{
    return slice_range(value->text, 1, value->text.length - 1);
}

static bool is_constant(const Code2 *value)
{
    return value->form == CODE2_TEXT || (value->form == CODE2_LITERAL && is_double_quoted(value) &&
                                         !slice_has_byte(value->text, '\\'));
}

static Code2 *as_text(Arena *arena, const Code2 *value)
{
    return code2_new_text(arena, code2_string_value(arena, value), value->origin);
}

static Code2 *rewrite_quoted_code(Lowering2 *lowering, Code2 *value)
{
    Slice url = inside_quotes(value);
    UrlFate fate = fate_of(lowering->options, url);
    if (fate == URL_KEPT)
        return value;
    if (fate == URL_REBASED || slice_has_byte(url, '#')) {
        code2_correct(value, CORRECTION_SPLITTING);
        return value;
    }
    uint32_t start = (uint32_t)(url_strip_module_mark(url).bytes - value->text.bytes);
    return CODE2_FILL(lowering->arena, "require(\"%0)",
                      code2_range(lowering->arena, value, start, value->text.length));
}

static void apply_rule(Lowering2 *lowering, Element2 *element, Slice name)
{
    LIST_EACH (attribute, &element->attributes) {
        Code2 *value = attribute->value;
        if (attribute->dynamic_name || !slice_equal(attribute->name, name))
            continue;
        if (is_constant(value))
            attribute->value = rewrite_url(lowering, as_text(lowering->arena, value));
        else if (is_double_quoted(value))
            attribute->value = rewrite_quoted_code(lowering, value);
        else
            continue;
        return;
    }
}

/* Gives whether any rule names the tag itself. */
static bool apply_rules(Lowering2 *lowering, Element2 *element, const Slice *rules, size_t count)
{
    Slice tag = element2_tag(element);
    bool names_tag = false;
    for (const Slice *rule = rules; rule < rules + count; rule++) {
        if (slice_starts_with(*rule, "*:")) {
            apply_rule(lowering, element, slice_from(*rule, 2));
        } else if (rule->length > tag.length && rule->bytes[tag.length] == ':' &&
                   slice_equal(slice_range(*rule, 0, tag.length), tag)) {
            apply_rule(lowering, element, slice_from(*rule, tag.length + 1));
            names_tag = true;
        }
    }
    return names_tag;
}

static Code2 *rewrite_srcset(Lowering2 *lowering, Code2 *value)
{
    SrcsetCandidates candidates = srcset_parse(lowering->arena, value->text);
    /* The reference takes an escaped backslash and the letter after it for a blank. */
    if (slice_contains(value->text, "\\t") || slice_contains(value->text, "\\n") ||
        slice_contains(value->text, "\\f") || slice_contains(value->text, "\\r"))
        code2_correct(value, CORRECTION_ESCAPING);
    Buffer code = {.arena = lowering->arena};
    LIST_EACH (candidate, &candidates) {
        if (candidate->inner_commas)
            code2_correct(value, CORRECTION_SPLITTING);
        bool is_last = candidate == &LIST_LAST(&candidates);
        Code2 *url =
            rewrite_url(lowering, code2_new_text(lowering->arena, candidate->url, value->origin));
        value->corrections = url->corrections |= value->corrections;
        if (candidates.count == 1 && candidate->descriptor.length == 0)
            return url;
        Slice gap = candidate->descriptor.length ? SLICE(" ") : SLICE("");
        Slice after = ARENA_CONCAT(lowering->arena, gap, candidate->descriptor,
                                   is_last ? SLICE("") : SLICE(", "));
        const char *pattern = after.length == 0 ? "%0" : is_last ? "%0 + %1" : "%0 + %1 + ";
        const Code2 *rest = code2_new_text(lowering->arena, after, value->origin);
        buffer_add(&code, CODE2_FILL(lowering->arena, pattern, url, rest)->text);
    }
    value->text = buffer_text(&code);
    value->form = CODE2_PLAIN;
    return value;
}

void vue2_transform_asset_urls(Lowering2 *lowering, Element2 *element)
{
    const SliceList *rules = &lowering->options->asset_tags;
    Slice tag = element2_tag(element);
    bool is_overridden = rules->count && apply_rules(lowering, element, rules->items, rules->count);
    if (!is_overridden && (element->source->node.flags & AST2_PLATFORM_TAG))
        apply_rules(lowering, element, default_rules, ARRAY_COUNT(default_rules));

    if (!slice_is(tag, "img") && !slice_is(tag, "source"))
        return;
    LIST_EACH (attribute, &element->attributes) {
        if (attribute->dynamic_name || !slice_is(attribute->name, "srcset"))
            continue;
        if (is_constant(attribute->value))
            attribute->value = rewrite_srcset(lowering, as_text(lowering->arena, attribute->value));
        else if (is_double_quoted(attribute->value))
            code2_correct(attribute->value, CORRECTION_SPLITTING);
    }
}
