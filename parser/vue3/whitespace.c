/* Which blanks of a template are rendered. */
#include "parser/vue3/state.h"

#include "runtime-helpers/markup.h"

static Lanes scan_line_break(Bytes bytes)
{
    return (bytes == '\n') | (bytes == '\r');
}

static Slice with_plain_line_ends(Arena *arena, Slice text)
{
    if (!slice_has_byte(text, '\r'))
        return text;
    char *result = arena_allocate(arena, text.length);
    uint32_t length = 0;
    for (uint32_t at = 0; at < text.length; at++) {
        if (!slice_starts_with(slice_from(text, at), "\r\n"))
            result[length++] = text.bytes[at];
    }
    return (Slice){result, length};
}

/* Whether a text that is all blanks only lays out the source. */
static bool is_layout(const Ast3Node *previous, const Ast3Node *blank, bool condenses)
{
    const Ast3Node *next = blank->next;
    if (!previous || !next)
        return true;
    if (!condenses || previous->kind == AST3_INTERPOLATION || next->kind == AST3_INTERPOLATION)
        return false;
    return previous->kind == AST3_COMMENT || next->kind == AST3_COMMENT ||
           slice_starts_with(blank->text, "\n") || scan_finds(blank->text, scan_line_break);
}

/* False if the text is to go. */
static bool settle_text(Parser3 *parser, const Ast3Node *previous, Ast3Node *node)
{
    bool condenses = parser->options->whitespace != WHITESPACE_PRESERVE;
    const char *end = slice_end(node->text);
    if (parser->pre_depth) {
        node->text = with_plain_line_ends(parser->arena, node->text);
    } else if (scan_until(node->text.bytes, end, scan_not_html_space) == end) {
        if (is_layout(previous, node, condenses))
            return false;
        node->text = SLICE(" ");
    } else if (condenses) {
        node->text = markup_condense(parser->arena, node->text);
    }
    return true;
}

void parser3_settle_whitespace(Parser3 *parser, Ast3Node *parent)
{
    Ast3Node **link = &parent->children;
    const Ast3Node *previous = NULL;
    for (Ast3Node *node = *link; node; node = node->next) {
        if (node->kind == AST3_TEXT && !settle_text(parser, previous, node)) {
            *link = node->next;
            parent->child_count--;
        } else {
            link = &node->next;
        }
        previous = node;
    }
}
