/* Splits a .vue file into its top-level blocks, by the rules of the options' Vue version. */
#ifndef PARSER_COMPONENT_BLOCKS_H
#define PARSER_COMPONENT_BLOCKS_H

#include "support/compilation.h"

typedef struct {
    Slice name;
    Slice value; /* decoded; absent without `=` in Vue 3, and empty without it in Vue 2 */
    Span span;
} BlockAttribute;

typedef enum {
    BLOCK_IGNORED, /* empty, or one too many */
    BLOCK_TEMPLATE,
    BLOCK_SCRIPT,
    BLOCK_SCRIPT_SETUP,
    BLOCK_STYLE,
    BLOCK_CUSTOM,
} BlockRole;

typedef struct {
    BlockRole role;
    Slice tag;
    Span span;    /* with the tags */
    Span content; /* between the tags */
    LIST_OF(BlockAttribute) attributes;
    Slice lang, src; /* those attributes' values */
    bool is_self_closing;
    const struct Ast3Node *element; /* Vue 3 only */
} Block;

typedef struct {
    LIST_OF(Block) blocks;                         /* in source order */
    const Block *template, *script, *script_setup; /* each may be null */
} Component;

/* Reports the faults of the file, but leaves those inside the template to the stage that compiles
 * `template->content`. */
Component component_split(Compilation *compilation);

/* Also reports what the reference's `parse` finds inside the template. In Vue 3, the template's
 * `element` then has its expressions parsed. */
Component component_split_and_check(Compilation *compilation);

/* The last attribute of that name, or null. */
const BlockAttribute *block_attribute(const Block *block, const char *name);

#endif
