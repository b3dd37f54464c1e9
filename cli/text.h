/* Growing text and lists of strings. When memory runs out, the program says so and ends. */
#ifndef CLI_TEXT_H
#define CLI_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, format_index + 1)))
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum { STATUS_DONE, STATUS_BAD_INPUT, STATUS_TROUBLE };

/* All zeros is empty. After any addition, a NUL follows the bytes. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} Text;

/* The list owns its strings. */
typedef struct {
    char **items;
    size_t count, capacity;
} Strings;

_Noreturn void end_without_memory(void);

/* Returns `memory` unless it is null. */
void *required(void *memory) __attribute__((returns_nonnull));

/* Returns the array with room for one more item than `count`. */
void *with_room(void *items, size_t count, size_t *capacity, size_t item_size);

/* Makes room for `extra` bytes and a NUL, and returns where they go. */
char *text_reserve(Text *text, size_t extra);
void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add(Text *text, const char *string);
void text_add_byte(Text *text, char byte);
void text_repeat(Text *text, char byte, size_t count);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2);
/* Adds a line feed unless the text ends with one. */
void text_end_line(Text *text);
void text_cut(Text *text, size_t length);
void text_set(Text *text, const char *string);
void text_free(Text *text);

/* Reads the character at the start of `bytes` and returns its size. A byte that is not UTF-8
 * counts as one U+FFFD. */
size_t character_read(const char *bytes, size_t length, int32_t *character);

char *string_copy(const char *bytes, size_t length);
bool string_is_utf8(const char *string);
bool string_starts_with(const char *string, const char *start);
bool string_ends_with(const char *string, const char *end);

void strings_add_bytes(Strings *list, const char *bytes, size_t length);
void strings_add(Strings *list, const char *string);
size_t strings_count(const Strings *list, const char *string);

/* The pieces between any of the separators, without empty ones. */
Strings strings_split(const char *string, const char *separators);
void strings_free(Strings *list);

#endif
