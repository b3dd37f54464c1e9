#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "cli/text.h"

/* Add a quoted JSON string. Bytes that are not UTF-8, as a file's name may have, become U+FFFD. */
void json_quote_bytes(Text *text, const char *bytes, size_t length);
void json_quote(Text *text, const char *string);

#endif
