/* Asset URLs, read as the references read them with Node's `url` and `path` modules. */
#ifndef PARSER_URL_H
#define PARSER_URL_H

#include "support/arena.h"

/* A part that Node gives as null is empty. Unsafe characters are percent-encoded, and backslashes
 * before the query are slashes. */
typedef struct {
    Slice protocol; /* with its colon */
    Slice host;
    Slice origin; /* `protocol//host`, if there is a host */
    Slice pathname;
    Slice path; /* the pathname and the query */
    Slice hash; /* with its `#` */
} Url;

/* `url.parse(text, false, true)`, except that hosts are neither checked nor put in Punycode. */
Url url_parse(Arena *arena, Slice text);

/* Starts with `//`, `http://` or `https://`. */
bool url_is_external(Slice text);
bool url_is_data(Slice text);

/* Without the `~` or `~/` that marks a module request. */
Slice url_strip_module_mark(Slice text);

/* `path.posix.join(base, path)` */
Slice url_join_paths(Arena *arena, Slice base, Slice path);

/* `decodeURIComponent(text)`, or the text itself where that throws. */
Slice url_decode(Arena *arena, Slice text);

#endif
