/* The syntax tree of a Vue 2 template. It is read-only after parsing.
 *
 * Text stays as written, because what whitespace means depends on which siblings survive `v-else`
 * and slots. Faults in the markup are flags, which lowering reports in source order. */
#ifndef PARSER_VUE2_AST_H
#define PARSER_VUE2_AST_H

#include "support/slice.h"

/* A bindable name has three values in a row: for `name`, `:name` and `v-bind:name`. */
enum { SPELLING_PLAIN, SPELLING_SHORT, SPELLING_LONG, SPELLING_COUNT };

/* The attribute names that mean something to the compiler. */
typedef enum {
    NAME2_OTHER,
    NAME2_KEY,
    NAME2_REF = NAME2_KEY + SPELLING_COUNT,
    NAME2_SLOT = NAME2_REF + SPELLING_COUNT,
    NAME2_NAME = NAME2_SLOT + SPELLING_COUNT,
    NAME2_IS = NAME2_NAME + SPELLING_COUNT,
    NAME2_CLASS = NAME2_IS + SPELLING_COUNT,
    NAME2_STYLE = NAME2_CLASS + SPELLING_COUNT,
    NAME2_TYPE = NAME2_STYLE + SPELLING_COUNT,
    NAME2_VALUE = NAME2_TYPE + SPELLING_COUNT,
    NAME2_TRUE_VALUE = NAME2_VALUE + SPELLING_COUNT,
    NAME2_FALSE_VALUE = NAME2_TRUE_VALUE + SPELLING_COUNT,
    NAME2_FIRST_UNBINDABLE = NAME2_FALSE_VALUE + SPELLING_COUNT,
    NAME2_SCOPE = NAME2_FIRST_UNBINDABLE,
    NAME2_SLOT_SCOPE,
    NAME2_INLINE_TEMPLATE,
    NAME2_V_FOR,
    NAME2_V_IF,
    NAME2_V_ELSE_IF,
    NAME2_V_ELSE,
    NAME2_V_ONCE,
    NAME2_V_PRE,
    NAME2_V_MODEL,
    NAME2_V_BIND,
    NAME2_V_SLOT,        /* also `v-slot:name` and `#name` */
    NAME2_OBJECT_MEMBER, /* what every JavaScript object inherits, such as `constructor` */
    NAME2_COUNT
} Ast2Name;

typedef uint64_t Ast2NameSet;
_Static_assert(NAME2_COUNT <= 64, "each name is a bit of an Ast2NameSet");

static inline Ast2NameSet ast2_name_bit(unsigned name)
{
    return (Ast2NameSet)1 << name;
}

typedef struct Ast2Attribute {
    struct Ast2Attribute *next;
    Slice name;
    Slice value; /* decoded; empty if there is none */
    Span span;
    uint8_t known;     /* an Ast2Name */
    bool is_directive; /* the name starts with `v-`, `:`, `@` or `#` */
    bool is_simple;    /* the value is known to hold no `{` or `|` */
    bool is_malformed; /* a dynamic argument holds a blank, a quote, `<`, `>` or `/` */
} Ast2Attribute;

typedef enum { AST2_ELEMENT, AST2_TEXT, AST2_COMMENT } Ast2Kind;

enum {
    AST2_BLANK = 1 << 0,        /* text that JavaScript would trim to nothing */
    AST2_UNFINISHED = 1 << 1,   /* text: the rest of an input that ends inside a tag or comment */
    AST2_EMPTY = 1 << 2,        /* a void or self-closing element */
    AST2_UNCLOSED = 1 << 3,     /* an element that lacks an end tag which it needs */
    AST2_VOID = 1 << 4,         /* the tag is one that never has content */
    AST2_PLATFORM_TAG = 1 << 5, /* Vue 2 knows the tag from HTML or SVG */
    AST2_SVG_TAG = 1 << 6,
    AST2_DROPPED = 1 << 7, /* empty text that stands for a malformed start tag */
};

/* Text or a comment, or the start of an Ast2Element. */
typedef struct Ast2Node {
    struct Ast2Node *next;
    Slice text; /* an element's tag, or what a comment holds */
    Span span;  /* an element's covers its start tag */
    uint8_t kind, flags;
} Ast2Node;

typedef struct Ast2Element {
    Ast2Node node;
    Ast2Node *first_child;
    Ast2Attribute *first_attribute;
    Ast2NameSet names;
    uint32_t child_count, attribute_count;
    Span end_tag; /* of the tag that closed it; empty where the end was implied */
} Ast2Element;

static inline const Ast2Element *ast2_as_element(const Ast2Node *node)
{
    return (const Ast2Element *)node;
}

static inline Span ast2_whole_span(const Ast2Element *element)
{
    Span span = element->node.span;
    return (Span){span.start, element->end_tag.end > span.end ? element->end_tag.end : span.end};
}

/* The last attribute of that name, which is the one whose value counts; or null. */
static inline const Ast2Attribute *ast2_attribute(const Ast2Element *element, unsigned name)
{
    if (!(element->names & ast2_name_bit(name)))
        return NULL;
    const Ast2Attribute *found = NULL;
    for (const Ast2Attribute *each = element->first_attribute; each; each = each->next) {
        if (each->known == name)
            found = each;
    }
    return found;
}

/* The same, but null if its value is empty. */
static inline const Ast2Attribute *ast2_filled_attribute(const Ast2Element *element, unsigned name)
{
    const Ast2Attribute *attribute = ast2_attribute(element, name);
    return attribute && attribute->value.length ? attribute : NULL;
}

#endif
