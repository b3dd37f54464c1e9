/* Puts nodes into the tree, and matches end tags to the open elements. */
#include "parser/vue3/state.h"

#include "support/limits.h"
#include "support/unicode.h"

static void append(Parser3 *parser, Ast3Node *node)
{
    OpenElement *parent = parser->parent;
    *(parent->last_child ? &parent->last_child->next : &parent->node->children) = node;
    parent->last_child = node;
    parent->node->child_count++;
}

static inline void keep_indentation(Parser3 *parser)
{
    Slice blanks = parser->indentation;
    if (blanks.length) {
        parser->indentation.length = 0;
        parser3_add_text(parser, blanks.bytes, slice_end(blanks));
    }
}

Ast3Node *parser3_add_node(Parser3 *parser, Ast3Kind kind, Span span)
{
    keep_indentation(parser);
    Ast3Node *node = ARENA_ARRAY(parser->arena, Ast3Node, 1);
    *node = (Ast3Node){.kind = kind, .span = span};
    append(parser, node);
    return node;
}

static void extend_text(Parser3 *parser, Ast3Node *node, Slice text)
{
    if (parser->joined_node != node) {
        bool is_source = node->text.bytes == parser->source + node->span.start;
        if (is_source && slice_end(node->text) == text.bytes) {
            node->text.length += text.length;
            return;
        }
        parser->joined_node = node;
        parser->joined_text = (Buffer){.arena = parser->arena};
        buffer_add(&parser->joined_text, node->text);
    }
    buffer_add(&parser->joined_text, text);
    node->text = buffer_text(&parser->joined_text);
}

void parser3_add_decoded_text(Parser3 *parser, Slice text, Span span)
{
    keep_indentation(parser);
    Ast3Node *last = parser->parent->last_child;
    parser->parent->has_text = true;
    if (last && last->kind == AST3_TEXT) {
        extend_text(parser, last, text);
        last->span.end = span.end;
    } else {
        parser3_add_node(parser, AST3_TEXT, span)->text = text;
    }
}

void parser3_add_text(Parser3 *parser, const char *start, const char *end)
{
    if (start < end)
        parser3_add_decoded_text(parser, slice_between(start, end),
                                 parser3_span(parser, start, end));
}

void parser3_add_blanks(Parser3 *parser, Slice blanks)
{
    const Ast3Node *last = parser->parent->last_child;
    bool is_block = parser->contents && parser->open.count == 2;
    if ((!last || last->kind == AST3_ELEMENT) && !parser->indentation.length &&
        !parser->pre_depth && !parser->raw.tag.bytes && !is_block &&
        parser->options->whitespace != WHITESPACE_PRESERVE)
        parser->indentation = blanks;
    else
        parser3_add_text(parser, blanks.bytes, slice_end(blanks));
}

/* Parity: where the input ends after `<a /` or `</a `, its last character becomes text. */
void parser3_add_last_character(Parser3 *parser)
{
    parser3_add_text(parser, unicode_previous(parser->end), parser->end);
}

static bool is_html(const Ast3Node *element, const char *tag)
{
    return element->namespace == NAMESPACE_HTML && slice_is(element->tag, tag);
}

/* As in HTML, a line break right after the start tag is not content. */
static void drop_first_line_break(Ast3Node *first)
{
    if (!first || first->kind != AST3_TEXT)
        return;
    if (slice_starts_with(first->text, "\r\n"))
        first->text = slice_from(first->text, 2);
    else if (slice_starts_with(first->text, "\n"))
        first->text = slice_from(first->text, 1);
}

static void pop_element(Parser3 *parser, const char *end)
{
    Ast3Node *element = parser->parent->node;
    bool has_text = parser->parent->has_text;
    parser->indentation.length = 0;
    parser->open.count--;
    parser->parent--;

    element->span.end = parser3_offset(parser, end);
    if (!parser->verbatim)
        element->element_kind = parser3_element_kind(parser->options, element);
    if (has_text && !parser->raw.tag.bytes)
        parser3_settle_whitespace(parser, element);
    bool is_pre = is_html(element, "pre");
    if (has_text && (is_pre || is_html(element, "textarea")))
        drop_first_line_break(element->children);
    parser->pre_depth -= is_pre;
    if (parser->verbatim == element)
        parser->verbatim = NULL;
    if (parser->parent->node->namespace == NAMESPACE_HTML)
        parser->in_foreign_content = false;
}

void parser3_open_element(Parser3 *parser, Ast3Node *element, const char *tag_end)
{
    uint32_t content = parser3_offset(parser, tag_end + 1);
    if (parser->open.count > LIMIT_ELEMENT_DEPTH) {
        compilation_halt(parser->compilation, DIAGNOSTIC_ELEMENT_DEPTH_LIMIT,
                         (Span){element->span.start, content});
        return;
    }
    if (parser->contents && parser->open.count == 1)
        LIST_PUSH(parser->arena, parser->contents, (Span){content, content});
    parser->indentation.length = 0;
    append(parser, element);
    bool has_html_encoding =
        element->namespace == NAMESPACE_MATHML && parser3_has_html_encoding(element);
    LIST_PUSH(parser->arena, &parser->open,
              (OpenElement){.node = element, .has_html_encoding = has_html_encoding});
    parser->parent = &LIST_LAST(&parser->open);
    parser->pre_depth += is_html(element, "pre");

    bool is_void = element->tag_traits & TAG_VOID;
    if (!is_void && element->namespace != NAMESPACE_HTML)
        parser->in_foreign_content = true;
    if (is_void || element->is_self_closing) {
        const char *bracket = *tag_end == '>' ? tag_end : parser3_find(parser, tag_end, '>');
        pop_element(parser, bracket < parser->end ? bracket + 1 : bracket);
    }
}

/* The innermost open element of that name in any case, or null. */
static OpenElement *find_open_element(Parser3 *parser, Slice tag)
{
    Slice lower_tag = unicode_lower(parser->arena, tag);
    for (OpenElement *open = parser->parent; open > parser->open.items; open--) {
        if (!open->lower_tag.bytes)
            open->lower_tag = unicode_lower(parser->arena, open->node->tag);
        if (slice_equal(open->lower_tag, lower_tag))
            return open;
    }
    return NULL;
}

static void report_unclosed(Parser3 *parser)
{
    const Ast3Node *element = parser->parent->node;
    parser3_report(parser, DIAGNOSTIC_VUE3_MISSING_END_TAG, parser->source + element->span.start,
                   element->tag);
}

/* Closes what is open inside the element that an end tag names. False if it names none. */
static bool unwind_to(Parser3 *parser, Slice tag, const char *start)
{
    if (tag_traits(tag) & TAG_VOID)
        return false;
    const OpenElement *match = find_open_element(parser, tag);
    if (!match) {
        parser3_report(parser, DIAGNOSTIC_VUE3_STRAY_END_TAG, start, tag);
        return false;
    }
    if (match != parser->parent)
        report_unclosed(parser);
    while (match != parser->parent)
        pop_element(parser, start);
    return true;
}

void parser3_close_element(Parser3 *parser, Slice tag, const char *start, const char *end)
{
    if (unwind_to(parser, tag, start))
        parser3_close_innermost(parser, end);
}

void parser3_close_innermost(Parser3 *parser, const char *end)
{
    /* Parity: a block's content ends with its last node, so a dropped comment there is left out. */
    if (parser->contents && parser->open.count == 2 && parser->parent->last_child)
        LIST_LAST(parser->contents).end = parser->parent->last_child->span.end;
    pop_element(parser, end);
}

void parser3_close_all(Parser3 *parser)
{
    while (parser->open.count > 1) {
        report_unclosed(parser);
        pop_element(parser, parser->end);
    }
    parser3_settle_whitespace(parser, parser->parent->node);
}
