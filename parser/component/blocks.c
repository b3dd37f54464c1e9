#include "parser/component/versions.h"

const BlockAttribute *block_attribute(const Block *block, const char *name)
{
    for (uint32_t count = block->attributes.count; count > 0; count--) {
        if (slice_is(block->attributes.items[count - 1].name, name))
            return &block->attributes.items[count - 1];
    }
    return NULL;
}

static Slice value_of(const Block *block, const char *name)
{
    const BlockAttribute *attribute = block_attribute(block, name);
    return attribute ? attribute->value : NO_SLICE;
}

void block_classify(Block *block)
{
    block->lang = value_of(block, "lang");
    block->src = value_of(block, "src");
    if (slice_is(block->tag, "template"))
        block->role = BLOCK_TEMPLATE;
    else if (slice_is(block->tag, "script"))
        block->role = block_attribute(block, "setup") ? BLOCK_SCRIPT_SETUP : BLOCK_SCRIPT;
    else
        block->role = slice_is(block->tag, "style") ? BLOCK_STYLE : BLOCK_CUSTOM;
}

const Block **component_place_for(Component *component, BlockRole role)
{
    if (role == BLOCK_TEMPLATE)
        return &component->template;
    if (role == BLOCK_SCRIPT)
        return &component->script;
    return role == BLOCK_SCRIPT_SETUP ? &component->script_setup : NULL;
}

static Component read_file(Compilation *compilation, bool checks_inside)
{
    Component component = {0};
    if (compilation->options->target == TARGET_VUE2)
        component_read_vue2(compilation, &component, checks_inside);
    else
        component_read_vue3(compilation, &component, checks_inside);
    return component;
}

Component component_split_and_check(Compilation *compilation)
{
    return read_file(compilation, true);
}

static bool is_inside(const Block *block, Span span)
{
    return block && block->content.start <= span.start && span.start < block->content.end;
}

Component component_split(Compilation *compilation)
{
    Compilation trial = {.arena = compilation->arena,
                         .options = compilation->options,
                         .source = compilation->source};
    Component component = read_file(&trial, false);
    if (trial.halted) {
        const Diagnostic *limit = &LIST_LAST(&trial.diagnostics);
        compilation_halt(compilation, limit->id, limit->span);
        return component;
    }
    LIST_EACH (fault, &trial.diagnostics) {
        if (!is_inside(component.template, fault->span))
            compilation_report_detail(compilation, fault->id, fault->span, fault->detail);
    }
    return component;
}
