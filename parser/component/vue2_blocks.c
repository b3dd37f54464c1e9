/* The blocks of a Vue 2 file. Where there are two of a kind, the last one counts. */
#include "parser/component/versions.h"

#include "parser/vue2/parser.h"

static Block block_of(Arena *arena, const Ast2Element *element)
{
    Span start_tag = element->node.span;
    bool is_self_closing = element->node.flags & AST2_EMPTY;
    Span end_tag = is_self_closing ? (Span){start_tag.end, start_tag.end} : element->end_tag;
    Block block = {
        .tag = element->node.text,
        .span = {start_tag.start, end_tag.end},
        .content = {start_tag.end, end_tag.start > start_tag.end ? end_tag.start : start_tag.end},
        .is_self_closing = is_self_closing,
    };
    for (const Ast2Attribute *item = element->first_attribute; item; item = item->next) {
        Slice value = item->value.bytes ? item->value : SLICE("");
        LIST_PUSH(arena, &block.attributes, (BlockAttribute){item->name, value, item->span});
    }
    block_classify(&block);
    return block;
}

static void report_if_unclosed(Compilation *compilation, const Ast2Node *node)
{
    if (node->kind == AST2_ELEMENT && node->flags & AST2_UNCLOSED)
        compilation_report_detail(compilation, DIAGNOSTIC_UNCLOSED_IN_FILE, node->span, node->text);
}

/* Innermost first. Nothing limits the depth of this tree, so the walk keeps its own stack.
 * Parity: a file is read without HTML's rules, so even a `<br>` counts as unclosed. */
static void report_unclosed_inside(Compilation *compilation, const Ast2Element *block)
{
    LIST_OF(const Ast2Node *) open = {0};
    const Ast2Node *node = block->first_child;
    while (node || open.count) {
        if (!node) {
            node = open.items[--open.count];
            report_if_unclosed(compilation, node);
            node = node->next;
        } else if (node->kind == AST2_ELEMENT) {
            LIST_PUSH(compilation->arena, &open, node);
            node = ast2_as_element(node)->first_child;
        } else {
            node = node->next;
        }
    }
}

void component_read_vue2(Compilation *compilation, Component *component, bool checks_inside)
{
    Span whole = {0, compilation->source.length};
    const Ast2Element *root = vue2_parse(compilation, whole, MARKUP2_BLOCKS);
    for (const Ast2Node *node = root->first_child; node; node = node->next) {
        if (node->kind == AST2_ELEMENT) {
            const Ast2Element *element = ast2_as_element(node);
            LIST_PUSH(compilation->arena, &component->blocks,
                      block_of(compilation->arena, element));
            if (checks_inside && compilation->options->development)
                report_unclosed_inside(compilation, element);
            report_if_unclosed(compilation, node);
        } else if (node->flags & AST2_UNFINISHED) {
            compilation_report(compilation, DIAGNOSTIC_UNFINISHED_FILE,
                               (Span){whole.end, whole.end});
        }
    }
    LIST_EACH (block, &component->blocks) {
        const Block **place = component_place_for(component, block->role);
        if (place)
            *place = block;
    }
}
