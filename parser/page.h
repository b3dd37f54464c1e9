/* Finds the <script> elements of an HTML page, as a browser's tokenizer would. */
#ifndef PARSER_PAGE_H
#define PARSER_PAGE_H

#include "support/name_map.h"

typedef enum {
    PAGE_SCRIPT_CLASSIC,
    PAGE_SCRIPT_MODULE,
    PAGE_SCRIPT_DATA, /* never run, like an x-template */
} PageScriptKind;

typedef struct {
    PageScriptKind kind;
    Slice id, source_url, language; /* absent without the attribute */
    Span content;
} PageScript;

typedef struct {
    Slice text;
    LIST_OF(PageScript) scripts;
    NameMap ids; /* to the index, plus one, of the first script that has each */
} Page;

Page page_parse(Arena *arena, Slice text);

/* The element that loads a file of this name, from whatever folder; or null. */
const PageScript *page_find_loader(const Page *page, Slice filename);

#endif
