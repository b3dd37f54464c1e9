/* The syntax tree of a Vue 3 template. It is read-only after parsing. */
#ifndef PARSER_VUE3_AST_H
#define PARSER_VUE3_AST_H

#include "parser/js/tree.h"
#include "runtime-helpers/tags.h"

typedef enum { NAMESPACE_HTML, NAMESPACE_SVG, NAMESPACE_MATHML } Namespace;

/* An interpolation's content, a directive's value or argument, or a part of a `v-for`. */
typedef struct {
    Slice text; /* with character references decoded */
    Span span;
    bool is_static;     /* an argument without brackets */
    bool is_identifier; /* the whole text is one name by Vue's test, so it is not parsed */
    bool failed;        /* the parser has reported a syntax error in it */
    /* Null unless identifiers are prefixed. The goal is parameters for `v-slot` and the aliases of
     * `v-for`, statements for a `v-on` that is not one expression, and else an expression. */
    JsTree *tree;
} Ast3Expression;

/* `(value, key, index) in source`; aliases that are left out are null. */
typedef struct {
    Ast3Expression *source, *value, *key, *index;
} Ast3Loop;

typedef enum {
    DIRECTIVE_NONE, /* a plain attribute */
    DIRECTIVE_BIND,
    DIRECTIVE_ON,
    DIRECTIVE_SLOT,
    DIRECTIVE_IF,
    DIRECTIVE_ELSE_IF,
    DIRECTIVE_ELSE,
    DIRECTIVE_FOR,
    DIRECTIVE_MODEL,
    DIRECTIVE_SHOW,
    DIRECTIVE_HTML,
    DIRECTIVE_TEXT,
    DIRECTIVE_ONCE,
    DIRECTIVE_MEMO,
    DIRECTIVE_PRE,
    DIRECTIVE_CLOAK,
    DIRECTIVE_IS,
    DIRECTIVE_CUSTOM,
} Directive;

typedef struct Ast3Modifier {
    Slice name;
    Span span; /* empty for the `prop` that the `.name` shorthand implies */
    struct Ast3Modifier *next;
} Ast3Modifier;

typedef struct Ast3Attribute {
    struct Ast3Attribute *next;
    uint8_t directive;
    Span span;
    Slice name;     /* a directive's has no `v-`, and a shorthand's is spelled out */
    Span name_span; /* all that is before the `=` */
    union {
        struct {
            Slice value;     /* absent where the reference's is undefined */
            Span value_span; /* with the quotes */
        };
        struct {
            Ast3Expression *expression, *argument; /* either may be null */
            Ast3Modifier *modifiers;
            Ast3Loop *loop; /* null unless this is a well-formed `v-for` */
        };
    };
} Ast3Attribute;

typedef enum { AST3_ROOT, AST3_ELEMENT, AST3_TEXT, AST3_COMMENT, AST3_INTERPOLATION } Ast3Kind;
typedef enum { ELEMENT_PLAIN, ELEMENT_COMPONENT, ELEMENT_SLOT, ELEMENT_TEMPLATE } ElementKind;

typedef struct Ast3Node {
    struct Ast3Node *next;
    uint8_t kind, element_kind, namespace;
    bool is_self_closing;
    TagTraits tag_traits;
    Span span;
    union {
        Slice tag;
        Slice text; /* of a text or a comment */
        Ast3Expression *expression;
    };
    /* Only the root and elements have these. */
    Ast3Attribute *attributes;
    struct Ast3Node *children;
    uint32_t attribute_count, child_count;
    uint32_t directives; /* a bit for each Directive among the attributes */
} Ast3Node;

#endif
