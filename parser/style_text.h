/* The declarations in a static `style` attribute. */
#ifndef PARSER_STYLE_TEXT_H
#define PARSER_STYLE_TEXT_H

#include "support/list.h"

/* Vue 3 drops all comments; Vue 2 keeps those in values. */
typedef enum { STYLE_DIALECT_VUE2, STYLE_DIALECT_VUE3 } StyleDialect;

typedef struct {
    Slice name, value; /* trimmed */
} StyleDeclaration;

typedef struct {
    LIST_OF(StyleDeclaration) declarations; /* as a JavaScript object lists them: each name once */
    bool departs; /* the dialect's reference reads the text differently: CORRECTION_SPLITTING */
} StyleText;

/* Never splits inside strings, parentheses or comments. Text that leaves one of them open is read
 * as the reference reads it. */
StyleText style_text_parse(Arena *arena, Slice text, StyleDialect dialect);

/* The object of declarations, as `JSON.stringify` gives it. */
Slice style_text_json(Arena *arena, const StyleText *style);

#endif
