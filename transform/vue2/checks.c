/* Reports faults of the markup, and tells where the reference's own checks would differ. */
#include "parser/loop_syntax.h"
#include "transform/vue2/lowering.h"

/* Some attributes are read more than once, and a fault should be told only once. */
void vue2_report(Lowering2 *lowering, DiagnosticId id, Span span, Slice detail)
{
    compilation_report_once(lowering->compilation, id, span, detail);
}

static bool parses(Arena *arena, const char *before, Slice code, const char *after)
{
    Slice text = ARENA_CONCAT(arena, slice_of(before), code, slice_of(after));
    return js_parse(arena, text, JS_GOAL_STATEMENTS, 0)->count > 0;
}

static bool reference_accepts_loop(Compilation trial, Slice value)
{
    LoopSyntax parts;
    if (!loop_syntax_split(&trial, value, &parts))
        return false;
    const Slice aliases[] = {parts.value, parts.key, parts.index};
    for (size_t index = 0; index < ARRAY_COUNT(aliases); index++) {
        if (aliases[index].bytes && !parses(trial.arena, "var ", aliases[index], "=_"))
            return false;
    }
    return parses(trial.arena, "return ", parts.source, "");
}

static bool seems_to_call_operator(const Ast2Attribute *attribute)
{
    Slice code = attribute->value;
    return (slice_starts_with(attribute->name, "@") ||
            slice_starts_with(attribute->name, "v-on:")) &&
           (slice_starts_with(code, "delete(") || slice_starts_with(code, "typeof(") ||
            slice_starts_with(code, "void("));
}

/* The reference tries an attribute's value as it was written, and not the code made from it. */
static bool reference_accepts(const Lowering2 *lowering, Site2 site, Slice code)
{
    const Ast2Attribute *attribute = site.attribute;
    if (!lowering->is_checked || (attribute && !attribute->is_directive))
        return true;
    if (!attribute)
        return parses(lowering->arena, "return _s(", code, ")");
    if (attribute->known == NAME2_V_FOR)
        return reference_accepts_loop(*lowering->compilation, attribute->value);
    if (attribute->known == NAME2_V_SLOT && !slice_starts_with(attribute->name, "v-slot:"))
        return parses(lowering->arena, "function f(", attribute->value, "\n){}");
    return !seems_to_call_operator(attribute) &&
           parses(lowering->arena, "return ", attribute->value, "");
}

void vue2_report_invalid_code(Lowering2 *lowering, DiagnosticId id, Site2 site, Slice code,
                              Span span, Slice detail)
{
    if (lowering->compilation->error_count == 0 && reference_accepts(lowering, site, code))
        compilation_correct(lowering->compilation, CORRECTION_INVALID_CODE);
    vue2_report(lowering, id, span, detail);
}

void vue2_accept_unusual(Lowering2 *lowering, Site2 site, Slice code)
{
    if (code.length && !reference_accepts(lowering, site, code))
        compilation_correct(lowering->compilation, CORRECTION_FALSE_ERROR);
}

/* Parity: a repeat is no fault if the one before it has no value. */
static void check_duplicates(Lowering2 *lowering, const Ast2Element *source)
{
    NameMap has_value = {0};
    for (const Ast2Attribute *each = source->first_attribute; each; each = each->next) {
        NameEntry *entry = name_map_insert(lowering->arena, &has_value, each->name);
        if (entry->value)
            vue2_report(lowering, DIAGNOSTIC_VUE2_DUPLICATE_ATTRIBUTE, each->span, each->name);
        entry->value = each->value.length > 0;
    }
}

void vue2_check_markup(Lowering2 *lowering, const Ast2Element *source)
{
    if (source->node.flags & AST2_UNCLOSED) {
        vue2_report(lowering, DIAGNOSTIC_VUE2_UNCLOSED_ELEMENT, source->node.span,
                    source->node.text);
    }
    uint64_t seen = 0;
    uint64_t repeated = 0;
    for (const Ast2Attribute *each = source->first_attribute; each; each = each->next) {
        uint64_t mark = name_mark(each->name);
        repeated |= seen & mark;
        seen |= mark;
        if (each->is_malformed) {
            uint32_t start = each->span.start;
            Span argument = {start + slice_find_byte(each->name, '['), start + each->name.length};
            vue2_report(lowering, DIAGNOSTIC_VUE2_BAD_DYNAMIC_ARGUMENT, argument, NO_SLICE);
        }
    }
    if (repeated)
        check_duplicates(lowering, source);
    /* The reference takes such an attribute for a repeat of the one that its table inherits. */
    if (source->names & ast2_name_bit(NAME2_OBJECT_MEMBER))
        compilation_correct(lowering->compilation, CORRECTION_NAME_CLASH);
}
