/* Between JavaScript's strings and the library's UTF-8. The hosts' own converters replace lone
 * surrogates, which must survive, and are several times slower on text that is not all ASCII. */
#ifndef NODE_WIRE_UTF16_H
#define NODE_WIRE_UTF16_H

#include "api/vuec.h"

typedef struct {
    const uint16_t *units;
    size_t count;
} Utf16;

enum { MOST_BYTES_PER_UNIT = 3 };

/* These return how much they wrote. `units` needs room for one unit for each byte. */
size_t utf16_to_bytes(Utf16 text, char *bytes);
size_t utf16_from_bytes(vuec_text text, uint16_t *units);

/* Copies `text` if it is all ASCII. Otherwise returns false, having written any part of it. */
bool copy_if_ascii(vuec_text text, char *to);

#endif
