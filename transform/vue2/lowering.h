/* What the steps of lowering share. Each step has the file that its section names. */
#ifndef TRANSFORM_VUE2_LOWERING_H
#define TRANSFORM_VUE2_LOWERING_H

#include "parser/js/parser.h"
#include "parser/vue2/directive.h"
#include "parser/vue2/interpolation.h"
#include "transform/vue2/tree.h"

typedef struct {
    Compilation *compilation;
    Arena *arena;
    const Options *options;
    Delimiters delimiters;
    bool lists_variables; /* some later stage needs to know where they stand */
    /* The reference has no such format, so diagnostics need not match its own: they point at the
     * faulty token rather than the whole attribute or text, and include more warnings. */
    bool is_own_format;
    Span text_span; /* of the text whose interpolations are being read */
    bool in_pre;
    /* The reference checks the expressions here. It skips else branches and scoped slots. */
    bool is_checked;
} Lowering2;

/* One element while its attributes are read. */
typedef struct {
    Lowering2 *lowering;
    const Ast2Element *source;
    Element2 *element;
    Slice type; /* the value of the attribute `type` */
    Ast2NameSet taken;
    uint32_t taken_count, model_count;
} Visit2;

/* Where some code stands: in an attribute, or else in an interpolation. */
typedef struct {
    const Ast2Attribute *attribute;
    Span span;
} Site2;

static inline Site2 site2_of(const Ast2Attribute *attribute)
{
    return (Site2){attribute, attribute->span};
}

static inline Span vue2_span_in_source(const Lowering2 *lowering, Slice text)
{
    uint32_t start = (uint32_t)(text.bytes - lowering->compilation->source.bytes);
    return (Span){start, start + text.length};
}

/* Gives the attribute, or null, and keeps it from being treated as an ordinary one. */
static inline const Ast2Attribute *vue2_take(Visit2 *visit, unsigned name)
{
    if (!(visit->source->names & ~visit->taken & ast2_name_bit(name)))
        return ast2_attribute(visit->source, name);
    visit->taken |= ast2_name_bit(name);
    visit->taken_count++;
    return ast2_attribute(visit->source, name);
}

/* The same, but null if its value is empty. */
static inline const Ast2Attribute *vue2_take_filled(Visit2 *visit, unsigned name)
{
    const Ast2Attribute *attribute = vue2_take(visit, name);
    return attribute && attribute->value.length ? attribute : NULL;
}

/* `:name` or `v-bind:name`, if it has a value. */
static inline const Ast2Attribute *vue2_bound_attribute(const Ast2Element *source, unsigned name)
{
    const Ast2Attribute *attribute = ast2_filled_attribute(source, name + SPELLING_SHORT);
    return attribute ? attribute : ast2_filled_attribute(source, name + SPELLING_LONG);
}

static inline bool vue2_has_any_spelling(const Ast2Element *source, unsigned name)
{
    return source->names & (ast2_name_bit(name + SPELLING_COUNT) - ast2_name_bit(name));
}

static inline void vue2_add_property(Visit2 *visit, Property2List *list, Property2 property)
{
    if (list->capacity == 0)
        LIST_RESERVE(visit->lowering->arena, list, visit->source->attribute_count);
    LIST_PUSH(visit->lowering->arena, list, property);
}

/* lower.c */
Element2 *vue2_new_element(Lowering2 *lowering, const Ast2Element *source, Element2 *parent);

/* expression.c */
JsTree *vue2_parse_code(const Lowering2 *lowering, Slice text, JsGoal goal);
/* These report syntax errors, and give the text as code even then. */
Code2 *vue2_code_of_tree(Lowering2 *lowering, JsTree *tree, Site2 site);
Code2 *vue2_expression(Lowering2 *lowering, Slice text, Site2 site);
Code2 *vue2_filtered_expression(Lowering2 *lowering, Slice text, Site2 site);
const Code2 *vue2_dynamic_argument(Lowering2 *lowering, Slice text, const Ast2Attribute *attribute);
Parameters2 vue2_parameters(Lowering2 *lowering, Slice text, Site2 site);

/* checks.c */
void vue2_report(Lowering2 *lowering, DiagnosticId id, Span span, Slice detail);
/* For a fault that makes code invalid, where the reference may not notice. */
void vue2_report_invalid_code(Lowering2 *lowering, DiagnosticId id, Site2 site, Slice code,
                              Span span, Slice detail);
/* For code that is fine, or ignored, but is not one plain expression. */
void vue2_accept_unusual(Lowering2 *lowering, Site2 site, Slice code);
void vue2_check_markup(Lowering2 *lowering, const Ast2Element *source);

/* scopes.c */
void vue2_resolve_scopes(Lowering2 *lowering, JsTree *tree, Code2 *code, Site2 site);

/* text.c */
void vue2_lower_text(Lowering2 *lowering, Element2 *parent, const Ast2Node *source);
void vue2_trim_children(const Lowering2 *lowering, Element2 *element);
bool vue2_is_single_space(const Node2 *node);

/* v_for.c */
void vue2_lower_loop(Visit2 *visit);

/* v_if.c */
void vue2_lower_condition(Visit2 *visit);
void vue2_add_branch(Lowering2 *lowering, Element2 *head, const Code2 *test, Element2 *element);
void vue2_attach_else(Lowering2 *lowering, Element2 *parent, Element2 *element);

/* attributes.c */
Code2 *vue2_take_binding(Visit2 *visit, unsigned name);
void vue2_lower_attributes(Visit2 *visit);
void vue2_lower_raw_attributes(Visit2 *visit);

/* directives.c */
void vue2_lower_directive(Visit2 *visit, const Ast2Attribute *attribute);
void vue2_expand_directives(Visit2 *visit);

/* v_bind.c */
void vue2_lower_binding(Visit2 *visit, const Ast2Attribute *attribute,
                        const Directive2Syntax *syntax);

/* v_slot.c */
bool vue2_is_scoped_slot(const Ast2Element *source);
void vue2_lower_slot_attributes(Visit2 *visit);
void vue2_attach_scoped_slot(Lowering2 *lowering, Element2 *parent, Element2 *slot);
void vue2_finish_slots(Visit2 *visit);

/* v_on.c */
typedef enum { HANDLER_RUNS_LAST, HANDLER_RUNS_FIRST } HandlerOrder;
void vue2_lower_listener(Visit2 *visit, const Ast2Attribute *attribute, Directive2Syntax *syntax);
void vue2_add_generated_listener(Visit2 *visit, Event2 event, Code2 *code, HandlerOrder order);
void vue2_order_events(Arena *arena, Events2 *events);

/* v_on_handler.c */
Handler2Form vue2_guess_handler_form(Slice code);
Handler2 vue2_read_handler(Lowering2 *lowering, const Ast2Attribute *attribute);

/* assignment.c */
typedef struct {
    Code2 *object; /* or the whole target, without a key */
    Code2 *key;
} Target2;
Target2 vue2_assignment_target(Lowering2 *lowering, const Code2 *value, Site2 site);
Code2 *vue2_assignment(Lowering2 *lowering, const Target2 *target, const Code2 *value);

/* v_model.c */
void vue2_expand_model(Visit2 *visit, Directive2 *directive);

/* v_model_input_type.c */
Element2 *vue2_split_by_input_type(Lowering2 *lowering, const Ast2Element *source,
                                   Element2 *parent);
bool vue2_has_dynamic_input_type(const Ast2Element *source);
bool vue2_has_blank_input_type(const Ast2Element *source);

/* asset_urls.c */
void vue2_transform_asset_urls(Lowering2 *lowering, Element2 *element);

#endif
