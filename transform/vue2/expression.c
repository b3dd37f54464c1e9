/* Checks a template's JavaScript and lists the names that it reads from outside. */
#include "parser/vue2/filters.h"
#include "support/unicode.h"
#include "transform/js/scope.h"
#include "transform/vue2/lowering.h"

JsTree *vue2_parse_code(const Lowering2 *lowering, Slice text, JsGoal goal)
{
    unsigned syntax = vue2_js_syntax(lowering->options);
    JsTree *tree = js_parse(lowering->arena, text, goal, syntax);
    return lowering->options->erase_types ? js_erase_types(lowering->arena, tree, goal, syntax)
                                          : tree;
}

/* Text that was decoded or rewritten lies in the arena. */
static bool is_in_source(const Lowering2 *lowering, Slice text)
{
    return slice_is_part_of(text, lowering->compilation->source);
}

static uint32_t origin_of(const Lowering2 *lowering, Slice text, Site2 site)
{
    return is_in_source(lowering, text)
               ? (uint32_t)(text.bytes - lowering->compilation->source.bytes)
               : site.span.start;
}

/* Rewriting keeps variables in their order, so each is the next word of its spelling. */
static void search_origins(const Lowering2 *lowering, const Code2 *code, Reference2 *references,
                           Site2 site)
{
    Slice source = slice_range(lowering->compilation->source, 0, site.span.end);
    uint32_t from = site.span.start + (site.attribute ? site.attribute->name.length : 0);
    for (Reference2 *each = references; each < references + code->reference_count; each++) {
        Slice name = {code->text.bytes + each->offset, each->length};
        uint32_t found = slice_is(name, "_f") ? from : slice_find(source, name, from);
        each->origin = found == NOT_FOUND ? code->origin : found;
        if (!slice_is(name, "_f"))
            from = found == NOT_FOUND ? source.length : found + name.length;
    }
}

/* In the reference, `[...rest] = list` gets no prefix, and `({ name = 1 } = object)` no key. */
static bool reference_misses_target(const JsNode *node)
{
    JsKind parent = js_parent(node)->kind;
    return parent == JS_REST || (parent == JS_DEFAULT && (node->flags & JS_SHORTHAND));
}

static void list_references(Lowering2 *lowering, JsTree *tree, Code2 *code, Site2 site)
{
    if (tree->has_bindings)
        vue2_resolve_scopes(lowering, tree, code, site);
    Reference2 *references = ARENA_ARRAY(lowering->arena, Reference2, tree->count);
    uint32_t count = 0;
    for (const JsNode *node = tree->nodes, *end = node + tree->count; node < end; node++) {
        if (!js_is_free(node))
            continue;
        Span span = node->span;
        Reference2Role role =
            node->flags & JS_SHORTHAND ? REFERENCE2_SHORTHAND : REFERENCE2_VARIABLE;
        references[count++] =
            (Reference2){span.start, span.end - span.start, code->origin + span.start, role};
        if ((node->flags & JS_ASSIGNED) && reference_misses_target(node) &&
            vue2_strips_with(lowering->options))
            code2_correct(code, CORRECTION_SCOPE);
    }
    code->references = references;
    code->reference_count = count;
    if (lowering->options->source_map && !is_in_source(lowering, tree->text))
        search_origins(lowering, code, references, site);
}

static Span span_of_error(const Lowering2 *lowering, const JsTree *tree, JsError error, Site2 site)
{
    if (!lowering->is_own_format)
        return site.attribute ? site.span : lowering->text_span;
    if (!is_in_source(lowering, tree->text) || error.span.start == error.span.end)
        return site.span;
    uint32_t origin = origin_of(lowering, tree->text, site);
    return (Span){origin + error.span.start, origin + error.span.end};
}

static void report_syntax_error(Lowering2 *lowering, const JsTree *tree, Site2 site)
{
    Span span = span_of_error(lowering, tree, tree->error, site);
    if (tree->too_deep) {
        compilation_halt(lowering->compilation, DIAGNOSTIC_EXPRESSION_DEPTH_LIMIT, span);
    } else if (site.attribute && js_trim(site.attribute->value).length == 0 &&
               js_trim(tree->text).length == 0) {
        vue2_report_invalid_code(lowering, DIAGNOSTIC_VUE2_MISSING_EXPRESSION, site, tree->text,
                                 site.span, site.attribute->name);
    } else {
        vue2_report_invalid_code(lowering, DIAGNOSTIC_VUE2_INVALID_EXPRESSION, site, tree->text,
                                 span, slice_of(tree->error.message));
    }
}

/* A word that modules reserve, such as `package`, is harmless once it has its prefix. */
static void check_strictness(Lowering2 *lowering, const JsTree *tree, const Code2 *code, Site2 site)
{
    JsError error = tree->strict_error;
    bool is_word = unicode_is_identifier_name(slice_span(tree->text, error.span));
    for (uint32_t index = 0; is_word && index < code->reference_count; index++) {
        if (code->references[index].offset == error.span.start)
            return;
    }
    vue2_report(lowering, DIAGNOSTIC_VUE2_SLOPPY_CODE, span_of_error(lowering, tree, error, site),
                slice_of(error.message));
}

/* In text, the reference checks the code that it made, so it may refuse what is never written. */
static void correct(Lowering2 *lowering, Code2 *code, Site2 site, Correction correction)
{
    code2_correct(code, correction);
    if (!site.attribute && lowering->is_checked)
        compilation_correct(lowering->compilation, correction);
}

static void end_line_comment(Lowering2 *lowering, Code2 *code, Site2 site)
{
    correct(lowering, code, site, CORRECTION_LINE_COMMENT);
    code->text = ARENA_CONCAT(lowering->arena, code->text, SLICE("\n"));
}

Code2 *vue2_code_of_tree(Lowering2 *lowering, JsTree *tree, Site2 site)
{
    Code2 *code = code2_new(lowering->arena, tree->text, origin_of(lowering, tree->text, site));
    if (tree->count == 0) {
        report_syntax_error(lowering, tree, site);
        return code;
    }
    const JsNode *root = js_root(tree);
    if (root->kind == JS_SEQUENCE && !(root->flags & JS_PARENTHESIZED))
        code->form = CODE2_SEQUENCE;
    else if (root->kind == JS_STRING && root->span.end - root->span.start == tree->text.length)
        code->form = CODE2_LITERAL;

    if (lowering->lists_variables)
        list_references(lowering, tree, code, site);
    if (tree->strict_error.message && lowering->options->format == FORMAT_ESM)
        check_strictness(lowering, tree, code, site);
    if (tree->type_spans.count)
        vue2_accept_unusual(lowering, site, tree->text);
    if (tree->ends_in_comment)
        end_line_comment(lowering, code, site);
    return code;
}

Code2 *vue2_expression(Lowering2 *lowering, Slice text, Site2 site)
{
    JsTree *tree = vue2_parse_code(lowering, text, JS_GOAL_EXPRESSION);
    return vue2_code_of_tree(lowering, tree, site);
}

Code2 *vue2_filtered_expression(Lowering2 *lowering, Slice text, Site2 site)
{
    if ((site.attribute && site.attribute->is_simple) || !vue2_may_have_filters(text))
        return vue2_expression(lowering, text, site);
    Filtered filtered = vue2_apply_filters(lowering->arena, text);
    bool has_filters = filtered.code.bytes != text.bytes;
    bool lists_variables = lowering->lists_variables;
    lowering->lists_variables |= has_filters;
    Code2 *code = vue2_expression(lowering, filtered.code, site);
    lowering->lists_variables = lists_variables;
    /* A filter that the reference misses reads as a bitwise or, which it never refuses. */
    if (filtered.splits_otherwise && has_filters)
        code2_correct(code, CORRECTION_SPLITTING);
    else if (filtered.splits_otherwise)
        correct(lowering, code, site, CORRECTION_SPLITTING);
    if (filtered.ends_comment)
        correct(lowering, code, site, CORRECTION_LINE_COMMENT);
    if (!has_filters)
        return code;

    Reference2 *references = (Reference2 *)code->references;
    for (uint32_t index = 0; index < code->reference_count; index++) {
        if (slice_starts_with(slice_from(code->text, references[index].offset), "_f(\""))
            references[index].role = REFERENCE2_HELPER;
    }
    if (site.attribute && code->reference_count)
        vue2_accept_unusual(lowering, site, text);
    return code;
}

/* A malformed argument has been reported with its tag. */
const Code2 *vue2_dynamic_argument(Lowering2 *lowering, Slice text, const Ast2Attribute *attribute)
{
    if (attribute->is_malformed)
        return code2_new(lowering->arena, text, attribute->span.start);
    return vue2_expression(lowering, text, site2_of(attribute));
}

/* Unlike an arrow, a sloppy function may repeat a plain parameter, as in `(_, _, index)`. */
static bool read_repeated_names(Lowering2 *lowering, Slice text, SliceList *names)
{
    for (Slice rest = text; rest.bytes;) {
        Slice name = js_trim(slice_take_until(&rest, ','));
        if (!unicode_is_identifier_name(name) ||
            vue2_parse_code(lowering, name, JS_GOAL_PARAMETERS)->count == 0)
            return false;
        LIST_PUSH(lowering->arena, names, name);
    }
    return lowering->options->format != FORMAT_ESM;
}

Parameters2 vue2_parameters(Lowering2 *lowering, Slice text, Site2 site)
{
    JsTree *tree = vue2_parse_code(lowering, text, JS_GOAL_PARAMETERS);
    Parameters2 parameters = {code2_new(lowering->arena, text, site.span.start)};
    if (tree->count == 0 && read_repeated_names(lowering, text, &parameters.names))
        return parameters;
    parameters.code = vue2_code_of_tree(lowering, tree, site);
    if (tree->count == 0)
        return parameters;
    js_collect_bindings(lowering->arena, tree, js_root(tree), &parameters.names);
    if (slice_has_byte(text, '=') || slice_has_byte(text, '.'))
        vue2_accept_unusual(lowering, site, text);
    return parameters;
}
