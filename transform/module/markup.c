#include "transform/module/markup.h"

#include "support/buffer.h"

/* The pages that load the script speak for it; only if there is none do all the others. */
static void read_other_pages(Script *script)
{
    Precompilation *file = script->file;
    if (file->other_pages.count)
        return;
    bool has_loader = false;
    LIST_EACH (text, &script->options->page_texts) {
        Page page = page_parse(script->arena, *text);
        const PageScript *loader = page_find_loader(&page, script->options->filename);
        if (loader && !has_loader)
            file->other_pages.count = 0;
        if (loader || !has_loader)
            LIST_PUSH(script->arena, &file->other_pages, page);
        has_loader |= loader != NULL;
        file->loads_as_module |= loader && loader->kind == PAGE_SCRIPT_MODULE;
    }
}

bool markup_loads_as_module(Script *script)
{
    read_other_pages(script);
    return script->file->loads_as_module;
}

bool markup_contains_any(Slice text, const char *needles)
{
    Slice rest = slice_of(needles);
    for (Slice needle; (needle = slice_take_until(&rest, '|')).bytes;) {
        if (slice_find(text, needle, 0) != NOT_FOUND)
            return true;
    }
    return false;
}

static Markup unknown(DiagnosticId reason, Slice detail)
{
    return (Markup){.located.text = SLICE(""), .reason = reason, .detail = detail};
}

/* Each item of the `markup` option is a request, a line feed and the answer. */
static Slice find_answer(Script *script, Slice request)
{
    const SliceList *items = &script->options->markup;
    NameMap *answers = &script->file->answers;
    bool is_indexed = answers->entries.count > 0;
    for (uint32_t index = 0; !is_indexed && index < items->count; index++) {
        Slice item = items->items[index];
        name_map_insert(script->arena, answers, slice_take_until(&item, '\n'))->value = index + 1;
    }
    uint32_t found = name_map_get(answers, request);
    if (!found || items->items[found - 1].length == request.length)
        return NO_SLICE;
    return slice_from(items->items[found - 1], request.length + 1);
}

static Markup from_host(Script *script, Slice kind, Slice name, Slice complaint)
{
    Slice request = ARENA_CONCAT(script->arena, kind, SLICE(" "), name);
    Slice answer = find_answer(script, request);
    script_count_markup(script, answer.length);
    if (answer.bytes)
        return (Markup){.located.text = answer, .is_known = true};
    Markup markup = unknown(DIAGNOSTIC_MARKUP_NOT_FOUND,
                            ARENA_CONCAT(script->arena, SLICE("`"), name, SLICE("` "), complaint));
    markup.request = request;
    return markup;
}

/* A page that a server or a bundler still has to fill in is not what the browser will read. */
static Markup unless_generated(Script *script, Markup markup, Slice selector)
{
    if (!markup_contains_any(markup.located.text, "{%|<%|&lt;%|<?|<!--?"))
        return markup;
    return unknown(DIAGNOSTIC_DYNAMIC_TEMPLATE,
                   ARENA_CONCAT(script->arena, SLICE("`"), selector,
                                SLICE("` holds the tags of a server's template language")));
}

static Markup from_document(Script *script, Slice property, Slice selector)
{
    Slice complaint = SLICE("was not read from any page, or the pages differ on it");
    return unless_generated(script, from_host(script, property, selector, complaint), selector);
}

void markup_request(Script *script, const Markup *markup)
{
    if (markup->request.bytes)
        name_map_insert(script->arena, &script->file->wanted, markup->request);
}

/* A browser reads every line end as a line feed. */
static Markup from_x_template(Script *script, const Page *page, const PageScript *element)
{
    Markup markup = {.is_known = true};
    Buffer text = {.arena = script->arena};
    Slice rest = slice_span(page->text, element->content);
    script_count_markup(script, rest.length);
    for (Slice line; (line = slice_take_until(&rest, '\r')).bytes;) {
        uint32_t start = (uint32_t)(line.bytes - page->text.bytes);
        if (start > element->content.start && !slice_starts_with(line, "\n"))
            buffer_add_byte(&text, '\n');
        buffer_add(&text, line);
        if (page == script->file->page)
            LIST_PUSH(script->arena, &markup.located.runs,
                      (TextRun){(uint32_t)text.length, {start, start + line.length}});
    }
    markup.located.text = buffer_text(&text);
    return markup;
}

/* Folds one page's x-template, if it has it, into what earlier pages gave. */
static void search_page(Script *script, const Page *page, Slice selector, Markup *found)
{
    uint32_t place = name_map_get(&page->ids, slice_from(selector, 1));
    if (!place)
        return;
    Markup markup = from_x_template(script, page, &page->scripts.items[place - 1]);
    if (!found->located.text.bytes)
        *found = markup;
    else if (!slice_equal(found->located.text, markup.located.text))
        *found = unknown(
            DIAGNOSTIC_MARKUP_NOT_FOUND,
            ARENA_CONCAT(script->arena, SLICE("the pages differ on `"), selector, SLICE("`")));
}

static Markup content_of(Script *script, Slice selector)
{
    Markup found = {0};
    if (slice_starts_with(selector, "#") && script->file->page) {
        search_page(script, script->file->page, selector, &found);
    } else if (slice_starts_with(selector, "#")) {
        read_other_pages(script);
        LIST_EACH (page, &script->file->other_pages)
            search_page(script, page, selector, &found);
    }
    return found.located.text.bytes ? unless_generated(script, found, selector)
                                    : from_document(script, SLICE("innerHTML"), selector);
}

/* The selector of `document.getElementById('a')` or `document.querySelector('#a')`. */
static Slice selector_of_element(Script *script, const JsNode *node)
{
    node = script_value(script, node);
    if (node->kind != JS_CALL || !script_argument(node, 0))
        return NO_SLICE;
    Slice callee = js_text(script->tree, js_first_child(node));
    bool is_by_id = slice_is(callee, "document.getElementById");
    if (!is_by_id && !slice_is(callee, "document.querySelector"))
        return NO_SLICE;
    Slice name = constant_string(script, script_argument(node, 0));
    return is_by_id && name.bytes ? ARENA_CONCAT(script->arena, SLICE("#"), name) : name;
}

static Slice imported_file(const Script *script, const JsNode *value)
{
    if (value->kind == JS_MEMBER && slice_is(script_name(script, value), "default"))
        value = js_first_child(value);
    Slice specifier = script_module_of(script, value);
    if (!specifier.bytes)
        return NO_SLICE;
    Slice rest = specifier;
    Slice path = slice_take_until(&rest, '?');
    return slice_ends_with(path, ".html") || slice_ends_with(path, ".htm") ? specifier : NO_SLICE;
}

static Markup dynamic(Script *script, const JsNode *obstacle)
{
    enum { LONGEST_QUOTE = 60 };
    Slice code = js_text(script->tree, obstacle);
    Slice detail = SLICE("it is only known at run time");
    if (code.length <= LONGEST_QUOTE && !slice_has_byte(code, '\n'))
        detail =
            ARENA_CONCAT(script->arena, SLICE("`"), code, SLICE("` is only known at run time"));
    return unknown(DIAGNOSTIC_DYNAMIC_TEMPLATE, detail);
}

Markup markup_of_option(Script *script, const JsNode *value)
{
    const JsNode *source = script_value(script, value);
    Slice file = imported_file(script, source);
    if (file.bytes)
        return from_host(script, SLICE("file"), file, SLICE("was not read"));

    bool is_content =
        source->kind == JS_MEMBER && slice_is(script_name(script, source), "innerHTML");
    Slice selector = selector_of_element(script, is_content ? js_first_child(source) : source);
    if (selector.bytes)
        return content_of(script, selector);

    LocatedText constant;
    const JsNode *obstacle = constant_read(script, value, &constant);
    if (!obstacle && slice_starts_with(constant.text, "#"))
        return content_of(script, constant.text);
    Markup markup = obstacle ? dynamic(script, obstacle) : (Markup){.is_known = true};
    markup.located = constant;
    return markup;
}

Slice markup_imported_script(Script *script, const JsNode *value)
{
    Slice specifier = script_module_of(script, script_value(script, value));
    if (!slice_starts_with(specifier, "."))
        return NO_SLICE;
    Markup file = from_host(script, SLICE("file"), specifier, NO_SLICE);
    markup_request(script, &file);
    return file.is_known ? file.located.text : NO_SLICE;
}

Markup markup_of_mount_point(Script *script, const JsNode *target)
{
    Slice selector = selector_of_element(script, target);
    if (!selector.bytes)
        selector = constant_string(script, target);
    if (!selector.bytes)
        return dynamic(script, target);
    bool is_replaced = script->options->target == TARGET_VUE2;
    return from_document(script, is_replaced ? SLICE("outerHTML") : SLICE("innerHTML"), selector);
}
