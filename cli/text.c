#include "cli/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

void end_without_memory(void)
{
    fputs("error: there is not enough memory to go on\n", stderr);
    _Exit(STATUS_TROUBLE);
}

void *required(void *memory)
{
    if (!memory)
        end_without_memory();
    return memory;
}

void *with_room(void *items, size_t count, size_t *capacity, size_t item_size)
{
    if (count < *capacity)
        return items;
    *capacity = count ? 2 * count : 8;
    return required(realloc(items, *capacity * item_size));
}

char *text_reserve(Text *text, size_t extra)
{
    if (text->capacity - text->length <= extra) {
        text->capacity = text->length + text->length / 2 + extra + 16;
        text->bytes = required(realloc(text->bytes, text->capacity));
    }
    return text->bytes + text->length;
}

void text_add_bytes(Text *text, const char *bytes, size_t length)
{
    char *end = text_reserve(text, length);
    if (length > 0)
        memcpy(end, bytes, length);
    end[length] = '\0';
    text->length += length;
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_byte(Text *text, char byte)
{
    text_add_bytes(text, &byte, 1);
}

void text_repeat(Text *text, char byte, size_t count)
{
    char *end = text_reserve(text, count);
    memset(end, byte, count);
    end[count] = '\0';
    text->length += count;
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    vsnprintf(text_reserve(text, length), length + 1, format, again);
    text->length += length;
    va_end(again);
    va_end(arguments);
}

void text_end_line(Text *text)
{
    if (text->length == 0 || text->bytes[text->length - 1] != '\n')
        text_add_byte(text, '\n');
}

void text_cut(Text *text, size_t length)
{
    text->length = length;
    *text_reserve(text, 0) = '\0';
}

void text_set(Text *text, const char *string)
{
    text->length = 0;
    text_add(text, string);
}

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}

size_t character_read(const char *bytes, size_t length, int32_t *character)
{
    utf8proc_ssize_t size =
        utf8proc_iterate((const utf8proc_uint8_t *)bytes, (utf8proc_ssize_t)length, character);
    if (size > 0)
        return (size_t)size;
    *character = 0xFFFD;
    return 1;
}

char *string_copy(const char *bytes, size_t length)
{
    char *copy = required(malloc(length + 1));
    memcpy(copy, bytes, length);
    copy[length] = '\0';
    return copy;
}

bool string_is_utf8(const char *string)
{
    for (size_t length = strlen(string), size; length > 0; string += size, length -= size) {
        int32_t character;
        size = character_read(string, length, &character);
        if (size == 1 && character != *string)
            return false;
    }
    return true;
}

bool string_starts_with(const char *string, const char *start)
{
    return strncmp(string, start, strlen(start)) == 0;
}

bool string_ends_with(const char *string, const char *end)
{
    size_t length = strlen(string), end_length = strlen(end);
    return length >= end_length && memcmp(string + length - end_length, end, end_length) == 0;
}

void strings_add_bytes(Strings *list, const char *bytes, size_t length)
{
    list->items = with_room(list->items, list->count, &list->capacity, sizeof *list->items);
    list->items[list->count++] = string_copy(bytes, length);
}

void strings_add(Strings *list, const char *string)
{
    strings_add_bytes(list, string, strlen(string));
}

size_t strings_count(const Strings *list, const char *string)
{
    size_t count = 0;
    for (size_t index = 0; index < list->count; index++)
        count += strcmp(list->items[index], string) == 0;
    return count;
}

Strings strings_split(const char *string, const char *separators)
{
    Strings pieces = {0};
    while (*(string += strspn(string, separators))) {
        size_t length = strcspn(string, separators);
        strings_add_bytes(&pieces, string, length);
        string += length;
    }
    return pieces;
}

void strings_free(Strings *list)
{
    for (size_t index = 0; index < list->count; index++)
        free(list->items[index]);
    free(list->items);
    *list = (Strings){0};
}
