/* An input's text, as the compiler should see it. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include "cli/inputs.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct {
    vuec_text text; /* without a byte order mark */
    InputKind kind; /* never KIND_MARKUP */
    bool had_mark;
} Source;

/* Reads into `storage` and returns zero or an `errno` value. A template's line ends become line
 * feeds, as in a browser; a script's and a page's stay, because they are written out again. */
int source_read(const Input *input, Text *storage, Source *source);

/* In UTF-16, plain English is full of NULs and yet valid as UTF-8. */
bool source_is_utf16(const Source *source);

static inline bool kind_makes_module(InputKind kind)
{
    return kind == KIND_TEMPLATE || kind == KIND_COMPONENT;
}

#endif
