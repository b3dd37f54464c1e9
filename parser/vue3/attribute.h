/* The attributes of a start tag. */
#ifndef PARSER_VUE3_ATTRIBUTE_H
#define PARSER_VUE3_ATTRIBUTE_H

#include "parser/vue3/state.h"

typedef struct {
    Ast3Node *element;
    Ast3Attribute **tail;
    uint64_t name_filter; /* a bit for each name so far: most tags need no search for duplicates */
    NameMap names;        /* filled only when there are too many to search */
    const char *slash_in_argument; /* a `/` that cut a dynamic argument short */
    const char *after_bare_name;   /* what follows the last attribute that has no value */
} StartTag;

/* Adds the attribute to the tag, unless the input ends inside it. */
const char *parser3_read_attribute(Parser3 *parser, StartTag *tag, const char *at);

/* Reads a name that starts with `v-` or a shorthand, with its argument and modifiers. Sets
 * `*is_cut` if the name ends inside the brackets of its argument. */
const char *parser3_read_directive_name(Parser3 *parser, StartTag *tag, Ast3Attribute *attribute,
                                        const char *start, bool *is_cut);

static inline Lanes scan_name_end(Bytes bytes)
{
    return scan_html_space(bytes) | (bytes == '/') | (bytes == '>') | (bytes == '=');
}

static inline Slice parser3_written_name(const Parser3 *parser, const Ast3Attribute *attribute)
{
    return slice_span(parser->compilation->source, attribute->name_span);
}

#endif
