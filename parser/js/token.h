/* The tokens of JavaScript and TypeScript. */
#ifndef PARSER_JS_TOKEN_H
#define PARSER_JS_TOKEN_H

#include "support/slice.h"

typedef enum {
    TOKEN_END,
    TOKEN_CLOSE_PAREN,
    TOKEN_CLOSE_BRACKET,
    TOKEN_CLOSE_BRACE,
    TOKEN_COMMA,
    TOKEN_SEMICOLON,
    TOKEN_COLON, /* the last of those that always end an expression */
    TOKEN_OPEN_PAREN,
    TOKEN_OPEN_BRACKET,
    TOKEN_OPEN_BRACE,
    TOKEN_BACKTICK, /* the parser reads the text that follows */
    TOKEN_AT,
    TOKEN_DOT,
    TOKEN_ELLIPSIS,
    TOKEN_QUESTION,
    TOKEN_QUESTION_DOT,
    TOKEN_ARROW,
    TOKEN_ASSIGN,
    TOKEN_COMPOUND_ASSIGN,
    TOKEN_NOT,
    TOKEN_TILDE,
    TOKEN_UPDATE,
    TOKEN_PLUS,
    TOKEN_MINUS,
    TOKEN_STAR,
    TOKEN_SLASH, /* becomes a regular expression where an operand is due */
    TOKEN_LESS,
    TOKEN_GREATER, /* always one character; becomes `>>`, `>=`... where an operator is due */
    TOKEN_BAR,
    TOKEN_AMPERSAND,
    TOKEN_BINARY, /* the operators that have no other use */
    TOKEN_NUMBER,
    TOKEN_BIGINT,
    TOKEN_STRING,
    TOKEN_PRIVATE_NAME,

    /* All the rest are words. These may name a variable anywhere. */
    TOKEN_NAME,
    TOKEN_ABSTRACT,
    TOKEN_ACCESSOR,
    TOKEN_AS,
    TOKEN_ASYNC,
    TOKEN_DECLARE,
    TOKEN_GET,
    TOKEN_MODULE, /* also `namespace` */
    TOKEN_OF,
    TOKEN_OVERRIDE,
    TOKEN_READONLY,
    TOKEN_SATISFIES,
    TOKEN_SET,
    TOKEN_TYPE,
    TOKEN_USING,

    /* These may name a variable in some places. */
    TOKEN_ESCAPED_NAME,
    TOKEN_ARGUMENTS,
    TOKEN_EVAL,
    TOKEN_AWAIT,
    TOKEN_YIELD,
    TOKEN_IMPLEMENTS,
    TOKEN_INTERFACE,
    TOKEN_LET,
    TOKEN_PACKAGE,
    TOKEN_STATIC,
    TOKEN_VISIBILITY, /* `private`, `protected`, `public` */

    /* These never do. */
    TOKEN_BOOLEAN,
    TOKEN_BREAK,
    TOKEN_CASE,
    TOKEN_CATCH,
    TOKEN_CLASS,
    TOKEN_CONST,
    TOKEN_CONTINUE,
    TOKEN_DEBUGGER,
    TOKEN_DEFAULT,
    TOKEN_DELETE,
    TOKEN_DO,
    TOKEN_ELSE,
    TOKEN_ENUM,
    TOKEN_EXPORT,
    TOKEN_EXTENDS,
    TOKEN_FINALLY,
    TOKEN_FOR,
    TOKEN_FUNCTION,
    TOKEN_IF,
    TOKEN_IMPORT,
    TOKEN_IN,
    TOKEN_INSTANCEOF,
    TOKEN_NEW,
    TOKEN_NULL,
    TOKEN_RETURN,
    TOKEN_SUPER,
    TOKEN_SWITCH,
    TOKEN_THIS,
    TOKEN_THROW,
    TOKEN_TRY,
    TOKEN_TYPEOF,
    TOKEN_VAR,
    TOKEN_VOID,
    TOKEN_WHILE,
    TOKEN_WITH,

    TOKEN_KIND_COUNT,
    TOKEN_FIRST_RESTRICTED = TOKEN_ESCAPED_NAME,
    TOKEN_FIRST_RESERVED = TOKEN_BOOLEAN,
} JsTokenKind;

typedef struct {
    uint8_t kind;
    uint8_t operation; /* the JsOperator of a punctuator that is one */
    bool after_newline;
    uint32_t start, end;
} JsToken;

/* TOKEN_NAME for a word that is no keyword. */
JsTokenKind js_word_kind(const char *word, size_t length);

static inline bool token_is_word(JsToken token)
{
    return token.kind >= TOKEN_NAME;
}

static inline bool token_is_identifier(JsToken token)
{
    return token.kind >= TOKEN_NAME && token.kind < TOKEN_FIRST_RESERVED;
}

#endif
