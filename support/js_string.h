/* Writing text as a JavaScript or JSON string. */
#ifndef SUPPORT_JS_STRING_H
#define SUPPORT_JS_STRING_H

#include "support/buffer.h"

/* What `JSON.stringify` gives for the text. */
void js_string_add(Buffer *buffer, Slice text);
Slice js_string_of(Arena *arena, Slice text);

/* The same without the surrounding quotes, for a literal that `quote` (`"` or `'`) delimits. */
void js_string_add_content(Buffer *buffer, Slice text, char quote);

/* `\u00e9`, or two such for a surrogate pair. */
void js_string_add_unicode_escapes(Buffer *buffer, uint32_t code_point);

/* Whether the text would be written differently inside such a literal. */
bool js_string_needs_escapes(Slice text, char quote);

#endif
