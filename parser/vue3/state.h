/* What the parts of the Vue 3 parser share. The functions that read markup take the place where a
 * construct starts and return the place after it. */
#ifndef PARSER_VUE3_STATE_H
#define PARSER_VUE3_STATE_H

#include "parser/entities.h"
#include "parser/vue3/parser.h"
#include "support/ascii.h"
#include "support/scan.h"

typedef struct {
    Ast3Node *node, *last_child;
    Slice lower_tag;        /* absent until an end tag differs from the innermost start tag */
    bool has_html_encoding; /* for MathML */
    bool has_text;
} OpenElement;

/* Content that holds no tags, and so runs to the end tag of its element. */
typedef struct {
    Slice tag;         /* absent outside such content */
    bool is_escapable; /* it has interpolations and character references */
} RawText;

typedef struct {
    Compilation *compilation;
    Arena *arena;
    const Options *options;
    const char *source;      /* spans count from here */
    const char *start, *end; /* the text to parse */

    Slice open_delimiter, close_delimiter;
    uint8_t mode;
    bool parses_expressions, keeps_comments;
    unsigned syntax;

    LIST_OF(OpenElement) open; /* the root, then each open element */
    OpenElement *parent;       /* the last of them */
    RawText raw;
    bool in_foreign_content;
    uint32_t pre_depth;
    const Ast3Node *verbatim; /* the open element that has `v-pre` */
    SpanList *contents;       /* null unless the caller wants them */

    /* Blanks that get a node only if something other than an element's tag follows them. Most
     * texts are such, and would be dropped again. */
    Slice indentation;

    /* The text node that is no longer one piece of the source, and its text. */
    const Ast3Node *joined_node;
    Buffer joined_text;
} Parser3;

static inline const char *parser3_skip_space(const Parser3 *parser, const char *at)
{
    if (at < parser->end && (unsigned char)*at > ' ')
        return at;
    return scan_until(at, parser->end, scan_not_html_space);
}

/* The next `byte`, or the end. */
static inline const char *parser3_find(const Parser3 *parser, const char *at, char byte)
{
    const char *found = at < parser->end ? memchr(at, byte, (size_t)(parser->end - at)) : NULL;
    return found ? found : parser->end;
}

static inline bool parser3_has(const Parser3 *parser, const char *at, char byte)
{
    return at < parser->end && *at == byte;
}

static inline uint32_t parser3_offset(const Parser3 *parser, const char *at)
{
    return (uint32_t)(at - parser->source);
}

static inline Span parser3_span(const Parser3 *parser, const char *start, const char *end)
{
    return (Span){parser3_offset(parser, start), parser3_offset(parser, end)};
}

/* Parity: a fault in the markup has a place but no length. */
static inline void parser3_report(Parser3 *parser, DiagnosticId id, const char *at, Slice detail)
{
    compilation_report_detail(parser->compilation, id, parser3_span(parser, at, at), detail);
}

/* Between the blocks of a .vue file. */
static inline bool parser3_at_top_of_file(const Parser3 *parser)
{
    return parser->mode == PARSE_MODE_SFC && parser->open.count == 1;
}

/* text.c */
const char *parser3_read_text(Parser3 *parser, const char *at);
const char *parser3_read_raw_text(Parser3 *parser, const char *at);

/* character_references.c */
Slice parser3_decode(Parser3 *parser, Slice text, EntityContext context);
void parser3_check_reference(Parser3 *parser, Slice text, EntityContext context);

/* markup.c */
const char *parser3_read_markup(Parser3 *parser, const char *at);
const char *parser3_read_end_tag_name(Parser3 *parser, const char *tag_start, const char *name);

/* start_tag.c */
const char *parser3_read_start_tag(Parser3 *parser, const char *at);

/* expression.c */
Ast3Expression *parser3_expression(Parser3 *parser, Slice text, Span span, Directive directive);
Ast3Loop *parser3_loop(Parser3 *parser, const Ast3Expression *expression);

/* tree_builder.c */
Ast3Node *parser3_add_node(Parser3 *parser, Ast3Kind kind, Span span);
void parser3_add_text(Parser3 *parser, const char *start, const char *end);
void parser3_add_blanks(Parser3 *parser, Slice blanks);
void parser3_add_decoded_text(Parser3 *parser, Slice text, Span span);
void parser3_add_last_character(Parser3 *parser);
void parser3_open_element(Parser3 *parser, Ast3Node *element, const char *tag_end);
void parser3_close_element(Parser3 *parser, Slice tag, const char *start, const char *end);
void parser3_close_innermost(Parser3 *parser, const char *end);
void parser3_close_all(Parser3 *parser);

/* element_kind.c */
bool parser3_has_html_encoding(const Ast3Node *element);
Namespace parser3_namespace_of(const OpenElement *open, Slice tag);
ElementKind parser3_element_kind(const Options *options, const Ast3Node *element);

/* whitespace.c */
void parser3_settle_whitespace(Parser3 *parser, Ast3Node *parent);

#endif
