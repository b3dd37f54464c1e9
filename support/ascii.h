/* ASCII character classes that do not depend on the locale. */
#ifndef SUPPORT_ASCII_H
#define SUPPORT_ASCII_H

#include <stdbool.h>

static inline bool is_ascii(char byte)
{
    return (unsigned char)byte < 0x80;
}

static inline bool ascii_is_digit(char byte)
{
    return (unsigned char)(byte - '0') < 10;
}

static inline bool ascii_is_lower(char byte)
{
    return (unsigned char)(byte - 'a') < 26;
}

static inline bool ascii_is_upper(char byte)
{
    return (unsigned char)(byte - 'A') < 26;
}

static inline bool ascii_is_letter(char byte)
{
    return ascii_is_lower((char)(byte | 0x20));
}

/* A regular expression's \w. */
static inline bool ascii_is_word(char byte)
{
    return ascii_is_letter(byte) || ascii_is_digit(byte) || byte == '_';
}

/* A rough test for the bytes of a JavaScript name, which takes all other scripts for letters. */
static inline bool ascii_may_be_in_name(char byte)
{
    return ascii_is_word(byte) || byte == '$' || !is_ascii(byte);
}

static inline bool ascii_is_html_space(char byte)
{
    return byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r' || byte == '\f';
}

/* The ASCII part of JavaScript's \s, which adds the vertical tab to HTML's set. */
static inline bool ascii_is_js_space(char byte)
{
    return byte == ' ' || (unsigned char)(byte - '\t') < 5;
}

static inline char ascii_lower(char byte)
{
    return (char)(ascii_is_upper(byte) ? byte | 0x20 : byte);
}

static inline char ascii_upper(char byte)
{
    return (char)(ascii_is_lower(byte) ? byte & ~0x20 : byte);
}

/* 0 to 15, or -1 for any other character. */
static inline int ascii_hex_value(char byte)
{
    if (ascii_is_digit(byte))
        return byte - '0';
    char letter = ascii_lower(byte);
    return letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : -1;
}

#endif
