#include "api/precompile.h"

#include "api/jobs.h"
#include "codegen/module/site_edits.h"
#include "parser/js/parser.h"
#include "support/json.h"
#include "transform/module/clues.h"

/* The runtime compiler renders what it can of a faulty template, so its errors are warnings. */
static void pass_on_diagnostics(Script *script, const Site *site, const Compilation *nested)
{
    const LocatedText *template = &site->markup.located;
    LIST_EACH (diagnostic, &nested->diagnostics) {
        Span span = script_span(script, site->subject);
        if (template->runs.count) {
            span.start = located_text_origin(template, diagnostic->span.start);
            span.end = located_text_origin(template, diagnostic->span.end);
            span.end = span.end < span.start ? span.start : span.end;
        }
        precompilation_report(script->file,
                              (Diagnostic){diagnostic->id, false, span, diagnostic->detail});
    }
}

/* Returns why the template has to be left, or an absent slice. */
static Slice compile_site(Linkage *linkage, const Site *site, EditList *edits)
{
    Script *script = linkage->script;
    Compilation nested = {.arena = script->arena,
                          .options = &site->settings.options,
                          .source = site->markup.located.text};
    Output compiled = {0};
    Span whole = {0, nested.source.length};
    if (script->options->target == TARGET_VUE2)
        job_vue2_template(&nested, whole, &compiled);
    else
        job_vue3_template(&nested, whole, &compiled);
    pass_on_diagnostics(script, site, &nested);
    script->file->compilation->corrections |= nested.corrections;
    if (nested.halted)
        return SLICE("it is past one of the compiler's limits");
    return site_edits_add(linkage, site, &compiled, edits);
}

static void precompile_site(Linkage *linkage, const Site *site, EditList *edits)
{
    Script *script = linkage->script;
    DiagnosticId reason = DIAGNOSTIC_UNUSABLE_TEMPLATE;
    Slice fault;
    if (!site->markup.is_known) {
        reason = site->markup.reason;
        fault = site->markup.detail;
    } else if (site->settings.dynamic_option.bytes) {
        reason = DIAGNOSTIC_DYNAMIC_OPTION;
        fault = site->settings.dynamic_option;
    } else {
        fault = compile_site(linkage, site, edits);
    }
    if (!fault.bytes) {
        script->file->compiled++;
        if (markup_contains_any(site->markup.located.text, ":is=\"{template|:is=\"{ template"))
            script_leave(script, DIAGNOSTIC_DYNAMIC_TEMPLATE, site->subject,
                         SLICE("it is in an `:is` attribute of this one"));
    } else {
        script_leave(script, reason, site->subject, fault);
        site_edits_add_for_left(script, site, edits);
    }
}

static void report_syntax_error(Compilation *compilation, const JsTree *tree, uint32_t start)
{
    Span span = {start + tree->error.span.start, start + tree->error.span.end};
    if (tree->too_deep)
        compilation_report(compilation, DIAGNOSTIC_EXPRESSION_DEPTH_LIMIT, span);
    else
        compilation_report_detail(compilation, DIAGNOSTIC_SCRIPT_SYNTAX, span,
                                  slice_of(tree->error.message));
}

unsigned precompile_syntax_of(Slice language)
{
    if (language.length && slice_is_one_of(language, "ts|mts|cts"))
        return JS_SYNTAX_TYPESCRIPT;
    return slice_is(language, "tsx") ? JS_SYNTAX_TYPESCRIPT | JS_SYNTAX_JSX : JS_SYNTAX_JSX;
}

void precompile_script(Precompilation *file, Span range, unsigned syntax, bool is_module_element,
                       EditList *edits)
{
    Compilation *compilation = file->compilation;
    Slice text = slice_span(compilation->source, range);
    if (!clues_may_exist(text))
        return;
    Script script = {.file = file,
                     .arena = compilation->arena,
                     .options = compilation->options,
                     .tree = js_parse(compilation->arena, text, JS_GOAL_FILE, syntax),
                     .start = range.start};
    if (script.tree->error.message) {
        report_syntax_error(compilation, script.tree, range.start);
        return;
    }
    SiteList sites = sites_find(&script);
    if (sites.count == 0)
        return;
    Linkage linkage = linkage_of(&script, is_module_element);
    LIST_EACH (site, &sites)
        precompile_site(&linkage, site, edits);
    linkage_add_import(&linkage, edits);
}

void precompile_finish(Precompilation *file, EditList *edits, Output *output)
{
    splice_apply(file->compilation, edits, output);
    output->templates_compiled = file->compiled;
    output->templates_left = file->left;
    if (file->wanted.entries.count == 0)
        return;
    JsonWriter json = {file->compilation, &(Buffer){.arena = file->compilation->arena}};
    json_open_object(&json, NULL);
    json_open_list(&json, "wanted");
    LIST_EACH (request, &file->wanted.entries)
        json_add_text(&json, NULL, request->name);
    json_close_list(&json);
    json_close_object(&json);
    output->details = buffer_text(json.text);
}
