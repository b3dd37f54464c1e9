/* Writes a sum of strings that gives HTML on the server, joining neighbouring literals. */
#ifndef CODEGEN_VUE2_HTML_STRING_H
#define CODEGEN_VUE2_HTML_STRING_H

#include "codegen/vue2/writer.h"

/* Start one with only `writer` set. */
typedef struct {
    Writer2 *writer;
    bool has_term, in_literal;
} HtmlString2;

void html2_add(HtmlString2 *html, Slice markup);

/* Adds text with `<`, `>`, `"` and `&` escaped. */
void html2_add_escaped(HtmlString2 *html, Slice text);

/* What the caller writes next is a term of the sum. */
void html2_begin_term(HtmlString2 *html);

void html2_end(HtmlString2 *html);

/* Adds the element's start tag. */
void html2_add_start_tag(HtmlString2 *html, const Element2 *element);

#endif
