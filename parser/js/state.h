/* The parser's state, and the steps that every production takes: consume tokens, add nodes, fail.
 *
 * After an error the token is TOKEN_END for good, so the descent unwinds without further checks.
 * Even then each production adds its node, so that callers may always look at the last one. */
#ifndef PARSER_JS_STATE_H
#define PARSER_JS_STATE_H

#include "parser/js/parser.h"
#include "parser/js/token.h"
#include "support/limits.h"

/* What the enclosing code allows. */
enum {
    CONTEXT_STRICT = 1 << 0,
    CONTEXT_RETURN = 1 << 1,
    CONTEXT_ASYNC = 1 << 2,
    CONTEXT_GENERATOR = 1 << 3,
    CONTEXT_CONTINUE = 1 << 4,
    CONTEXT_BREAK = 1 << 5,
    CONTEXT_NEW_TARGET = 1 << 6,
    CONTEXT_SUPER_PROPERTY = 1 << 7,
    CONTEXT_SUPER_CALL = 1 << 8,
    CONTEXT_NO_ARGUMENTS = 1 << 9,
    CONTEXT_TOP_OF_FILE = 1 << 10, /* outside functions, where `await` may be either */
    CONTEXT_AMBIENT = 1 << 11,     /* under `declare` */
};

typedef struct JsLabel {
    const struct JsLabel *outer;
    Slice name;
    bool is_loop;
} JsLabel;

/* Where a node begins: the index of its first descendant, and its offset in the text. */
typedef struct {
    uint32_t node, offset;
} JsMark;

enum { JS_SOURCE_PADDING = 32 };

typedef struct {
    JsToken token;
    uint32_t previous_end;
    const char *source, *end; /* a copy of the text, followed by JS_SOURCE_PADDING zeros */
    JsNode *nodes;
    uint32_t count, capacity;
    unsigned depth, context, syntax;
    JsGoal goal;
    bool nodes_on_stack;
    bool has_functions;
    bool needs_late_checks;
    Span last_line_comment;
    JsError reserved_reference; /* the first one to a word that only strict code reserves */
    const JsLabel *labels;
    LIST_OF(JsMark) chain; /* the open links of `else if` and `? :` chains */
    uint8_t *failed_guesses;
    uint64_t bytes_reread;
    Arena *arena;
    JsTree *tree;
} JsParser;

/* Tokens */

void js_advance(JsParser *parser);
JsToken js_peek(JsParser *parser);

/* Makes the token the longest operator that starts with its `>`. */
void js_extend_greater(JsParser *parser);

static inline bool looking_at(const JsParser *parser, JsTokenKind kind)
{
    return parser->token.kind == kind;
}

static inline Span token_span(const JsParser *parser)
{
    return (Span){parser->token.start, parser->token.end};
}

static inline Slice token_text(const JsParser *parser, JsToken token)
{
    return (Slice){parser->source + token.start, token.end - token.start};
}

/* For the contextual words that are too rare to have a kind. */
static inline bool looking_at_word(const JsParser *parser, const char *word)
{
    return looking_at(parser, TOKEN_NAME) && slice_is(token_text(parser, parser->token), word);
}

static inline bool accept(JsParser *parser, JsTokenKind kind)
{
    if (!looking_at(parser, kind))
        return false;
    js_advance(parser);
    return true;
}

static inline bool in_typescript(const JsParser *parser)
{
    return parser->syntax & JS_SYNTAX_TYPESCRIPT;
}

/* Errors */

void js_fail_at(JsParser *parser, Span span, const char *message) __attribute__((cold));
void js_fail(JsParser *parser, const char *message) __attribute__((cold));
void js_fail_expecting(JsParser *parser, JsTokenKind kind) __attribute__((cold));
void js_fail_too_deep(JsParser *parser) __attribute__((cold));

/* An error in strict code; elsewhere, the tree's `strict_error`. */
void js_fail_if_strict(JsParser *parser, Span span, const char *message) __attribute__((cold));

static inline bool has_failed(const JsParser *parser)
{
    return parser->tree->error.message;
}

static inline void expect(JsParser *parser, JsTokenKind kind)
{
    if (!accept(parser, kind))
        js_fail_expecting(parser, kind);
}

/* Whether a bracketed list has another item. */
static inline bool before(const JsParser *parser, JsTokenKind closer)
{
    return !looking_at(parser, closer) && !looking_at(parser, TOKEN_END);
}

/* Every cycle of productions passes through these two. */
static inline void descend(JsParser *parser)
{
    if (parser->depth++ > LIMIT_EXPRESSION_DEPTH)
        js_fail_too_deep(parser);
}

static inline void ascend(JsParser *parser)
{
    parser->depth--;
}

/* Guesses, where the grammar is ambiguous until a later token */

typedef enum { GUESS_ARROW, GUESS_TYPE } JsGuess;

/* Runs `attempt`. If that fails or returns false, undoes all that it did and returns false. The
 * same guess at the same place is then refused at once, which prevents exponential retries. */
bool js_guess(JsParser *parser, JsGuess guess, bool (*attempt)(JsParser *, unsigned),
              unsigned argument);
void js_rule_out_guess(JsParser *parser, JsGuess guess, uint32_t offset);

/* Nodes. A pointer to one is valid until the next is added. */

void js_grow_nodes(JsParser *parser) __attribute__((cold));

static inline JsMark mark(const JsParser *parser)
{
    return (JsMark){parser->count, parser->token.start};
}

static inline JsNode *last_node(const JsParser *parser)
{
    return &parser->nodes[parser->count - 1];
}

static inline JsNode *add_leaf(JsParser *parser, JsKind kind, unsigned detail, Span span)
{
    if (parser->count == parser->capacity)
        js_grow_nodes(parser);
    JsNode *node = &parser->nodes[parser->count++];
    *node = (JsNode){.kind = (uint8_t)kind, .detail = (uint8_t)detail, .size = 1, .span = span};
    return node;
}

/* Consumes the token as a leaf. */
static inline JsNode *take_leaf(JsParser *parser, JsKind kind, unsigned detail)
{
    JsNode *node = add_leaf(parser, kind, detail, token_span(parser));
    js_advance(parser);
    return node;
}

/* Adds the parent of all that was parsed since `start`. */
static inline JsNode *finish(JsParser *parser, JsMark start, JsKind kind, unsigned detail)
{
    uint32_t size = parser->count - start.node + 1;
    JsNode *node = add_leaf(parser, kind, detail, (Span){start.offset, parser->previous_end});
    node->size = size;
    for (uint32_t distance = 1; distance < size; distance += (node - distance)->size)
        (node - distance)->to_parent = distance;
    return node;
}

/* Finishes the links that were pushed onto the chain since it held `base`, innermost first. */
static inline void finish_chain(JsParser *parser, uint32_t base, JsKind kind)
{
    while (parser->chain.count > base)
        finish(parser, parser->chain.items[--parser->chain.count], kind, 0);
}

#endif
