/* The stated limits; docs/limits.md gives them to users. Depths bound the use of the stack. */
#ifndef SUPPORT_LIMITS_H
#define SUPPORT_LIMITS_H

enum {
    LIMIT_INPUT_BYTES = 64 << 20,
    LIMIT_OUTPUT_BYTES = 256 << 20,
    LIMIT_ELEMENT_DEPTH = 512,
    LIMIT_EXPRESSION_DEPTH = 512,
    /* Further diagnostics are dropped, so that a wrong file cannot flood the terminal. */
    LIMIT_DIAGNOSTICS = 1000,
};

#endif
