/* Text, comments, interpolations, and the rules for whitespace between elements. */
#include "parser/entities.h"
#include "runtime-helpers/markup.h"
#include "support/unicode.h"
#include "transform/vue2/lowering.h"

/* Nothing writes to text nodes, so all the gaps between elements can share one. */
static const Text2 single_space = {{NODE2_TEXT}, {.text = SLICE_INIT(" "), .form = CODE2_TEXT}};

/* Parity: a comment that holds one space counts too. */
bool vue2_is_single_space(const Node2 *node)
{
    return node->kind != NODE2_ELEMENT && slice_is(node2_text(node)->content.text, " ");
}

void vue2_trim_children(const Lowering2 *lowering, Element2 *element)
{
    Node2List *children = &element->children;
    while (!lowering->in_pre && children->count && vue2_is_single_space(LIST_LAST(children)))
        children->count--;
}

static void add_single_space(Element2 *parent)
{
    Node2List *children = &parent->children;
    if (children->count == 0 || !vue2_is_single_space(LIST_LAST(children)))
        children->items[children->count++] = (Node2 *)&single_space.node;
}

static bool keeps_gap(const Options *options, Slice blank)
{
    if (options->whitespace == WHITESPACE_CONDENSE)
        return blank.bytes[0] != '\n' && !slice_has_byte(blank, '\n') &&
               !slice_has_byte(blank, '\r');
    return options->whitespace == WHITESPACE_PRESERVE || !options->drop_blank_text;
}

/* Parity: the content is spliced into a call, so it may be empty or end in a comma. */
static Code2 *lower_interpolation(Lowering2 *lowering, Slice content, Site2 site)
{
    if (content.length == 0)
        return code2_new(lowering->arena, content, site.span.start);
    if (!slice_ends_with(content, ","))
        return vue2_filtered_expression(lowering, content, site);
    content.length--;
    return CODE2_FILL(lowering->arena, "%0,", vue2_expression(lowering, content, site));
}

/* Decoding and condensing move the text out of the source. Stepping through what was written
 * alongside it tells where each interpolation stands. */
static void split_interpolations(Lowering2 *lowering, Text2 *text, const Ast2Node *source)
{
    Slice rest = text->content.text;
    Slice written_rest = source->text;
    bool is_rewritten = rest.bytes != written_rest.bytes;
    Interpolation found;
    lowering->text_span = source->span;
    while (vue2_take_interpolation(&rest, &lowering->delimiters, &found)) {
        Interpolation written = found;
        if (is_rewritten &&
            !vue2_take_interpolation(&written_rest, &lowering->delimiters, &written))
            written.content = source->text;
        Slice content = js_trim(found.content);
        Slice written_content = is_rewritten ? js_trim(written.content) : content;
        if (is_rewritten && slice_equal(content, written_content))
            content = written_content;
        Span span = vue2_span_in_source(lowering, written_content);
        if (found.before.length)
            LIST_PUSH(lowering->arena, &text->pieces,
                      code2_new_text(lowering->arena, found.before, span.start));
        LIST_PUSH(lowering->arena, &text->pieces,
                  lower_interpolation(lowering, content, (Site2){NULL, span}));
        text->node.kind = NODE2_INTERPOLATED;
    }
    if (text->pieces.count && rest.length)
        LIST_PUSH(lowering->arena, &text->pieces,
                  code2_new_text(lowering->arena, rest, source->span.end));
}

static Text2 *add_text(Lowering2 *lowering, Element2 *parent, Node2Kind kind, Slice content,
                       const Ast2Node *source)
{
    Text2 *text = arena_allocate(lowering->arena, sizeof *text);
    *text = (Text2){{kind}, {.text = content, .origin = source->span.start, .form = CODE2_TEXT}};
    parent->children.items[parent->children.count++] = &text->node;
    return text;
}

/* The reference's modules declare these two names, and then rename them wherever they stand. */
static bool holds_placeholder(Slice text)
{
    return slice_has_byte(text, '_') &&
           (slice_contains(text, " __render__ ") || slice_contains(text, " __staticRenderFns__ "));
}

static void lower_content(Lowering2 *lowering, Element2 *parent, const Ast2Node *source)
{
    Slice content = source->text;
    if (!slice_is(element2_tag(parent), "script") && !slice_is(element2_tag(parent), "style"))
        content = entities_decode(lowering->arena, content, ENTITY_IN_TEXT);
    if (!lowering->in_pre && lowering->options->whitespace == WHITESPACE_CONDENSE)
        content = markup_condense(lowering->arena, content);
    if (slice_is(content, " ")) {
        add_single_space(parent);
        return;
    }
    Text2 *text = add_text(lowering, parent, NODE2_TEXT, content, source);
    if (lowering->options->format == FORMAT_SFC && holds_placeholder(content))
        compilation_correct(lowering->compilation, CORRECTION_NAME_CLASH);
    if (!parent->is_raw)
        split_interpolations(lowering, text, source);
}

static void refuse_text_outside_root(Lowering2 *lowering, const Ast2Node *source)
{
    if (source->kind == AST2_COMMENT || (source->flags & AST2_BLANK))
        return;
    Slice shown = lowering->is_own_format ? js_trim(source->text) : source->text;
    vue2_report(lowering,
                source->flags & AST2_UNFINISHED ? DIAGNOSTIC_VUE2_UNFINISHED_MARKUP
                                                : DIAGNOSTIC_VUE2_TEXT_OUTSIDE_ROOT,
                vue2_span_in_source(lowering, shown), NO_SLICE);
}

void vue2_lower_text(Lowering2 *lowering, Element2 *parent, const Ast2Node *source)
{
    if (source->flags & AST2_DROPPED) {
        if (lowering->is_own_format)
            vue2_report(lowering, DIAGNOSTIC_VUE2_DROPPED_TAG, source->span, NO_SLICE);
    } else if (!parent) {
        refuse_text_outside_root(lowering, source);
    } else if ((source->flags & AST2_BLANK) && !lowering->in_pre) {
        if (parent->children.count && keeps_gap(lowering->options, source->text))
            add_single_space(parent);
    } else if (source->kind == AST2_COMMENT) {
        add_text(lowering, parent, NODE2_COMMENT, source->text, source);
    } else {
        if (source->flags & AST2_UNFINISHED) {
            Span start = {source->span.start, source->span.start + (source->text.bytes[0] == '<')};
            vue2_report(lowering, DIAGNOSTIC_VUE2_UNFINISHED_MARKUP, start, NO_SLICE);
        }
        lower_content(lowering, parent, source);
    }
}
