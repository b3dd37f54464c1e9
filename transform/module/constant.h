/* Strings that a script spells out, with the place that each part of them came from. */
#ifndef TRANSFORM_MODULE_CONSTANT_H
#define TRANSFORM_MODULE_CONSTANT_H

#include "transform/module/script.h"

/* A part of the text that ends at `end` and was written at `source`. Only its first character
 * can be an escape, so offsets in it are counted back from the end. */
typedef struct {
    uint32_t end;
    Span source;
} TextRun;

typedef struct {
    Slice text;
    LIST_OF(TextRun) runs;
} LocatedText;

/* Reads literals, `+`, variables that never change, `html` tags, `join`, `concat` and `trim`.
 * Returns the first node that is none of these, with the text before it; or null if all is read. */
const JsNode *constant_read(Script *script, const JsNode *node, LocatedText *constant);

/* The text alone; absent if the node is not a constant string. */
Slice constant_string(Script *script, const JsNode *node);

/* Where in the file an offset in the text came from. There must be a run. */
uint32_t located_text_origin(const LocatedText *text, uint32_t offset);

#endif
