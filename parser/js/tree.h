/* The syntax tree of JavaScript, TypeScript and JSX.
 *
 * Nodes lie in one array in post-order: children first, in source order, then their parent. So a
 * subtree is a contiguous range that ends in its root, and one sweep over the array meets the
 * identifiers in source order. Children that the source leaves out have no node. */
#ifndef PARSER_JS_TREE_H
#define PARSER_JS_TREE_H

#include "support/list.h"

typedef enum {
    /* Leaves */
    JS_IDENTIFIER, /* `detail` is a JsRole */
    JS_PRIVATE_NAME,
    JS_THIS,
    JS_SUPER,
    JS_NULL,
    JS_BOOLEAN,
    JS_NUMBER,
    JS_BIGINT,
    JS_STRING,
    JS_REGEXP,
    JS_TEMPLATE_TEXT, /* the span leaves out the backticks, `${` and `}` */
    JS_META_PROPERTY, /* `new.target`, `import.meta` */
    JS_HOLE,          /* the gap in `[a, , b]` */

    /* Expressions, with their children */
    JS_TEMPLATE,        /* text, (expression, text)... */
    JS_TAGGED_TEMPLATE, /* tag, template */
    JS_ARRAY,           /* elements */
    JS_OBJECT,          /* properties and spreads */
    JS_PROPERTY,        /* key, value; only the value when JS_SHORTHAND. A method's is a function */
    JS_SPREAD,          /* argument */
    JS_FUNCTION,        /* name?, parameters, block; no block if JS_TYPE_ONLY (an overload) */
    JS_ARROW,           /* parameters, block or expression */
    JS_PARAMETERS,      /* patterns */
    JS_CLASS,           /* decorators, name? (a JS_ROLE_BINDING), superclass?, members */
    JS_MEMBER,          /* object, property */
    JS_CALL,            /* callee, arguments */
    JS_NEW,             /* callee, arguments */
    JS_IMPORT_CALL,     /* arguments */
    JS_UNARY,           /* operand; `detail` is a JsOperator here and in the next three */
    JS_UPDATE,          /* operand */
    JS_BINARY,          /* left, right; includes `&&`, `||` and `??` */
    JS_ASSIGNMENT,      /* target, value */
    JS_CONDITIONAL,     /* test, consequent, alternate */
    JS_SEQUENCE,        /* expressions */
    JS_AWAIT,           /* operand */
    JS_YIELD,           /* operand? */
    JS_JSX_ELEMENT,     /* the variable in its tag?, then its expressions, spreads and elements */

    /* In classes. A method is a JS_PROPERTY with JS_METHOD */
    JS_FIELD,        /* key, value?; also a member of an enum */
    JS_STATIC_BLOCK, /* block */
    JS_DECORATOR,    /* expression; that of a member or a parameter is the sibling before it */

    /* Patterns, in declarations and assignments alike */
    JS_ARRAY_PATTERN,  /* patterns and holes */
    JS_OBJECT_PATTERN, /* properties and a rest */
    JS_DEFAULT,        /* pattern, default value */
    JS_REST,           /* pattern */

    /* TypeScript */
    JS_TYPE_WRAPPER, /* expression or pattern, and any type; `detail` is a JsWrapper */
    JS_TYPE,         /* a leaf unless JS_SYNTAX_TYPE_TREES is given; `detail` is a JsTypeKind */

    /* Statements */
    JS_PROGRAM,              /* statements */
    JS_BLOCK,                /* statements */
    JS_EXPRESSION_STATEMENT, /* expression; `detail` is JS_USE_STRICT or zero */
    JS_EMPTY_STATEMENT,
    JS_VARIABLES,  /* declarators; `detail` is a JsDeclaration */
    JS_DECLARATOR, /* pattern, initial value? */
    JS_IF,         /* test, consequent, alternate? */
    JS_RETURN,     /* value? */
    JS_THROW,      /* value */
    JS_FOR,        /* initialiser?, test?, update?, body */
    JS_FOR_IN,     /* variables or target, object, body */
    JS_FOR_OF,     /* variables or target, iterable, body */
    JS_WHILE,      /* test, body */
    JS_DO_WHILE,   /* body, test */
    JS_WITH,       /* object, body */
    JS_SWITCH,     /* value, cases */
    JS_CASE,       /* test?, statements */
    JS_TRY,        /* block, catch?, block? */
    JS_CATCH,      /* pattern?, block */
    JS_LABELED,    /* label, statement */
    JS_BREAK,      /* label? */
    JS_CONTINUE,   /* label? */
    JS_DEBUGGER,

    /* Modules. A name on the other module's side is a JS_ROLE_KEY or a JS_STRING */
    JS_IMPORT,           /* specifiers, source */
    JS_IMPORT_SPECIFIER, /* imported name? (only before `as`), binding; `detail` is a JsImport */
    JS_EXPORT,           /* a declaration; or specifiers, source? */
    JS_EXPORT_SPECIFIER, /* local name, exported name? (only after `as`) */
    JS_EXPORT_DEFAULT,   /* expression, function or class; also TypeScript's `export =` */
    JS_EXPORT_ALL,       /* exported name?, source */

    /* TypeScript's statements. `declare` adds JS_TYPE_ONLY to the statement that follows it */
    JS_TYPE_DECLARATION, /* name, then an alias's type or an interface's bases and body */
    JS_ENUM,             /* name, fields */
    JS_NAMESPACE,        /* name?, block? */
    JS_IMPORT_ALIAS,     /* name, value: `import a = require('a')` */
} JsKind;

typedef enum {
    JS_WRAPPER_CAST,       /* `x as T`, `x satisfies T`, `x!`, `<T>x` */
    JS_WRAPPER_ARGUMENTS,  /* `f<T>`, also as the callee of `f<T>()` and `new F<T>()` */
    JS_WRAPPER_ANNOTATION, /* a declared pattern: `a: T`, `a?`, `{ a }: T`, `...a: T` */
} JsWrapper;

/* Type parameters, return types and the types of fields have no nodes. */
typedef enum {
    JS_TYPE_LIST,         /* types: the outermost node, for one type or for `<A, B>` */
    JS_TYPE_REFERENCE,    /* names (`a.b` has two), type arguments */
    JS_TYPE_OBJECT,       /* members: only properties and methods with plain keys */
    JS_TYPE_MEMBER,       /* key, type? */
    JS_TYPE_MAPPED,       /* the type after `in`? */
    JS_TYPE_UNION,        /* types */
    JS_TYPE_INTERSECTION, /* types */
    JS_TYPE_STRING,       /* string */
    JS_TYPE_INDEXED,      /* object type, index type */
    JS_TYPE_KEYOF,        /* type */
    JS_TYPE_QUERY,        /* names: `typeof a.b` */
    JS_TYPE_OTHER,
} JsTypeKind;

typedef enum { JS_IMPORT_NAMED, JS_IMPORT_DEFAULT, JS_IMPORT_NAMESPACE } JsImport;

/* The `detail` of a JS_PROPERTY. */
typedef enum { JS_PROPERTY_PLAIN, JS_PROPERTY_GETTER, JS_PROPERTY_SETTER } JsAccessor;

typedef enum {
    JS_ROLE_REFERENCE, /* reads or writes a variable */
    JS_ROLE_BINDING,   /* declares one */
    JS_ROLE_PROPERTY,  /* follows `.` or `?.` */
    JS_ROLE_KEY,       /* a key of an object or a class that is neither computed nor shorthand */
    JS_ROLE_LABEL,
    JS_ROLE_TYPE, /* the name of a type, or one inside a type */
} JsRole;

enum { JS_USE_STRICT = 1 };

typedef enum { JS_VAR, JS_LET, JS_CONST, JS_USING } JsDeclaration;

typedef enum {
    JS_OPERATOR_ASSIGN, /* plain `=`; a compound assignment has its binary operator */
    JS_OPERATOR_PLUS,
    JS_OPERATOR_MINUS,
    JS_OPERATOR_MULTIPLY,
    JS_OPERATOR_DIVIDE,
    JS_OPERATOR_REMAINDER,
    JS_OPERATOR_POWER,
    JS_OPERATOR_SHIFT_LEFT,
    JS_OPERATOR_SHIFT_RIGHT,
    JS_OPERATOR_SHIFT_RIGHT_UNSIGNED,
    JS_OPERATOR_BIT_AND,
    JS_OPERATOR_BIT_OR,
    JS_OPERATOR_BIT_XOR,
    JS_OPERATOR_AND,
    JS_OPERATOR_OR,
    JS_OPERATOR_NULLISH,
    JS_OPERATOR_EQUAL,
    JS_OPERATOR_NOT_EQUAL,
    JS_OPERATOR_STRICT_EQUAL,
    JS_OPERATOR_STRICT_NOT_EQUAL,
    JS_OPERATOR_LESS,
    JS_OPERATOR_LESS_EQUAL,
    JS_OPERATOR_GREATER,
    JS_OPERATOR_GREATER_EQUAL,
    JS_OPERATOR_IN,
    JS_OPERATOR_INSTANCEOF,
    JS_OPERATOR_NOT,
    JS_OPERATOR_BIT_NOT,
    JS_OPERATOR_TYPEOF,
    JS_OPERATOR_VOID,
    JS_OPERATOR_DELETE,
    JS_OPERATOR_INCREMENT,
    JS_OPERATOR_DECREMENT,
} JsOperator;

enum {
    JS_PARENTHESIZED = 1 << 0, /* the span leaves the parentheses out */
    JS_COMPUTED = 1 << 1,      /* a member or a property with `[...]` */
    JS_OPTIONAL = 1 << 2,      /* a member or a call that has its own `?.` */
    JS_IN_CHAIN = 1 << 3,      /* a member or a call at or after a `?.` of its chain */
    JS_SHORTHAND = 1 << 4,     /* the property, and the identifier, of `{ a }` and `{ a = 1 }` */
    JS_PREFIX = 1 << 5,        /* `++a` rather than `a++` */
    JS_ASYNC = 1 << 6,
    JS_GENERATOR = 1 << 7,
    JS_DECLARATION = 1 << 8, /* a function or a class that is a statement */
    JS_METHOD = 1 << 9,      /* a method or an accessor: the property and its function */
    JS_LOCAL = 1 << 10,      /* a reference to a variable that the same text declares */
    JS_STATIC = 1 << 11,     /* a member of a class */
    JS_TYPE_ONLY = 1 << 12,  /* exists only for the type checker: `import type`, `declare` */
    JS_ESCAPED = 1 << 13,    /* an identifier spelled with `\u` escapes */
    JS_ASSIGNED = 1 << 14,   /* a reference or a member that is written to */
};

typedef struct {
    uint8_t kind, detail;
    uint16_t flags;
    uint32_t size;      /* nodes in the subtree, this one included */
    uint32_t to_parent; /* how far ahead the parent lies; zero for the root */
    Span span;          /* offsets in the parsed text */
} JsNode;

typedef struct {
    const char *message; /* null if there is no error */
    Span span;
} JsError;

typedef struct {
    Slice text;
    JsNode *nodes;
    uint32_t count;           /* zero after an error */
    bool too_deep;            /* the error is LIMIT_EXPRESSION_DEPTH */
    bool has_bindings;        /* some identifier declares a variable */
    bool ends_in_comment;     /* a `//` comment would swallow whatever follows the text */
    bool has_scopes;          /* JS_LOCAL has been set */
    bool is_module;           /* it has `import` or `export` statements, or `import.meta` */
    LIST_OF(Span) type_spans; /* in expressions, what to blank out to leave plain JavaScript */
    JsError error;
    JsError strict_error; /* the first thing that only sloppy code may do; references come last */
} JsTree;

static inline const JsNode *js_root(const JsTree *tree)
{
    return &tree->nodes[tree->count - 1];
}

static inline Slice js_text(const JsTree *tree, const JsNode *node)
{
    return slice_span(tree->text, node->span);
}

/* The start of the range of nodes that ends in `node`. */
static inline const JsNode *js_subtree_start(const JsNode *node)
{
    return node + 1 - node->size;
}

static inline const JsNode *js_parent(const JsNode *node)
{
    return node->to_parent ? node + node->to_parent : NULL;
}

static inline const JsNode *js_last_child(const JsNode *node)
{
    return node->size > 1 ? node - 1 : NULL;
}

static inline bool js_is_first_child(const JsNode *node)
{
    return node->to_parent && js_subtree_start(node) == js_subtree_start(node + node->to_parent);
}

static inline const JsNode *js_previous_sibling(const JsNode *node)
{
    return node->to_parent && !js_is_first_child(node) ? node - node->size : NULL;
}

static inline const JsNode *js_first_child(const JsNode *node)
{
    const JsNode *child = js_last_child(node);
    while (child && !js_is_first_child(child))
        child -= child->size;
    return child;
}

/* Climbs from the first leaf of the sibling, so visiting all children is linear in the subtree. */
static inline const JsNode *js_next_sibling(const JsNode *node)
{
    if (node->to_parent <= 1)
        return NULL;
    const JsNode *sibling = node + 1;
    while (sibling + sibling->to_parent != node + node->to_parent)
        sibling += sibling->to_parent;
    return sibling;
}

static inline bool js_contains(const JsNode *root, const JsNode *node)
{
    return node >= js_subtree_start(root) && node <= root;
}

static inline bool js_is_function(const JsNode *node)
{
    return node->kind == JS_FUNCTION || node->kind == JS_ARROW;
}

/* Whether the node may stand between a binding and what declares it. */
static inline bool js_is_part_of_pattern(const JsNode *node)
{
    return node->kind == JS_PROPERTY || node->kind == JS_TYPE_WRAPPER ||
           (node->kind >= JS_ARRAY_PATTERN && node->kind <= JS_REST);
}

/* A reference to a variable from outside the text, once its scopes are resolved. */
static inline bool js_is_free(const JsNode *node)
{
    return node->kind == JS_IDENTIFIER && node->detail == JS_ROLE_REFERENCE &&
           !(node->flags & JS_LOCAL);
}

/* The expression inside any TypeScript casts and assertions. */
static inline const JsNode *js_unwrap_types(const JsNode *node)
{
    while (node->kind == JS_TYPE_WRAPPER) {
        node--;
        if (node->kind == JS_TYPE)
            node -= node->size;
    }
    return node;
}

#endif
