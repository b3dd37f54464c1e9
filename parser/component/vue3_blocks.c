/* The blocks of a Vue 3 file: the top-level elements of its syntax tree. */
#include "parser/component/versions.h"

#include "parser/vue3/parser.h"
#include "support/unicode.h"

static bool is_blank(const Ast3Node *element)
{
    for (const Ast3Node *child = element->children; child; child = child->next) {
        if (child->kind != AST3_TEXT || js_trim_start(child->text).length)
            return false;
    }
    return true;
}

static Block block_of(Arena *arena, const Ast3Node *element, Span content)
{
    Block block = {
        .tag = element->tag,
        .span = element->span,
        .content = content,
        .is_self_closing = element->is_self_closing,
        .element = element,
    };
    for (const Ast3Attribute *item = element->attributes; item; item = item->next) {
        if (item->directive == DIRECTIVE_NONE)
            LIST_PUSH(arena, &block.attributes,
                      (BlockAttribute){item->name, item->value, item->span});
    }
    block_classify(&block);
    return block;
}

static void forbid(Compilation *compilation, const Block *block, const char *name, DiagnosticId id)
{
    const BlockAttribute *attribute = block_attribute(block, name);
    if (attribute)
        compilation_report(compilation, id, attribute->span);
}

static void admit(Compilation *compilation, Component *component, Block *block)
{
    if (block->role != BLOCK_TEMPLATE && !compilation->options->keep_empty_blocks &&
        is_blank(block->element) && !block_attribute(block, "src"))
        block->role = BLOCK_IGNORED;

    const Block **place = component_place_for(component, block->role);
    if (place && *place) {
        Slice name = block->role == BLOCK_SCRIPT_SETUP ? SLICE("script setup") : block->tag;
        compilation_report_detail(compilation, DIAGNOSTIC_DUPLICATE_BLOCK, block->span, name);
        block->role = BLOCK_IGNORED;
    } else if (place) {
        *place = block;
    }
    if (block->role == BLOCK_TEMPLATE)
        forbid(compilation, block, "functional", DIAGNOSTIC_FUNCTIONAL_TEMPLATE);
    else if (block->role == BLOCK_STYLE)
        forbid(compilation, block, "vars", DIAGNOSTIC_STYLE_VARS);
}

static void drop_if_external(Compilation *compilation, const Block **script)
{
    if (*script && (*script)->src.length) {
        forbid(compilation, *script, "src", DIAGNOSTIC_SETUP_WITH_SRC);
        *script = NULL;
    }
}

void component_read_vue3(Compilation *compilation, Component *component, bool checks_inside)
{
    SpanList contents = {0};
    const Ast3Node *root = vue3_parse_component(compilation, &contents, checks_inside);
    for (const Ast3Node *node = root->children; node; node = node->next) {
        if (node->kind == AST3_ELEMENT)
            LIST_PUSH(compilation->arena, &component->blocks,
                      block_of(compilation->arena, node, contents.items[component->blocks.count]));
    }
    LIST_EACH (block, &component->blocks)
        admit(compilation, component, block);

    if (!component->template && !component->script && !component->script_setup)
        compilation_report(compilation, DIAGNOSTIC_NO_MAIN_BLOCK, (Span){0, 0});
    if (component->script_setup) {
        drop_if_external(compilation, &component->script_setup);
        drop_if_external(compilation, &component->script);
    }
}
