/* Writing HTML as browsers and Vue's runtimes do. */
#ifndef RUNTIME_HELPERS_MARKUP_H
#define RUNTIME_HELPERS_MARKUP_H

#include "support/buffer.h"

void markup_add_escaped(Buffer *html, Slice text);
bool markup_needs_escapes(Slice text);

/* `name:value;`, with `fontSize` spelled `font-size`. Nothing is escaped. */
void markup_add_declaration(Buffer *style, Slice name, Slice value);

/* One space for each run of blanks. Returns `text` itself when nothing changes. */
Slice markup_condense(Arena *arena, Slice text);

/* An HTML parser drops a line feed right after the start tag of such an element. */
bool markup_drops_first_newline(Slice tag);

#endif
