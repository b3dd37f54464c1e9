/* HTML character references, as the WHATWG standard decodes them. */
#ifndef PARSER_ENTITIES_H
#define PARSER_ENTITIES_H

#include "support/buffer.h"

/* In an attribute, a name without its semicolon stays as it is before `=`, a letter or a digit. */
typedef enum { ENTITY_IN_TEXT, ENTITY_IN_ATTRIBUTE } EntityContext;

typedef enum { ENTITY_UNKNOWN, ENTITY_WITH_SEMICOLON, ENTITY_LEGACY } EntityForm;

/* The letters and digits that `text` starts with, up to the length of the longest name. */
Slice entity_name_at(Slice text);

/* A legacy name may go without its semicolon. */
EntityForm entity_form(Slice name);

/* `text` starts with `&`. Appends the character and returns the length of the reference, or
 * returns zero if there is none. */
uint32_t entity_decode_one(Buffer *decoded, Slice text, EntityContext context);

/* Returns `text` itself when it has no references. */
Slice entities_decode(Arena *arena, Slice text, EntityContext context);

#endif
