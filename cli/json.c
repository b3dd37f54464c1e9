#include "cli/json.h"

#include <string.h>

void json_quote_bytes(Text *text, const char *bytes, size_t length)
{
    text_add_byte(text, '"');
    for (size_t index = 0; index < length;) {
        size_t start = index;
        while (index < length && (signed char)bytes[index] >= ' ' && bytes[index] != '"' &&
               bytes[index] != '\\')
            index++;
        text_add_bytes(text, bytes + start, index - start);
        if (index == length)
            break;

        int32_t character;
        size_t size = character_read(bytes + index, length - index, &character);
        if (character == '\n')
            text_add(text, "\\n");
        else if (character == '\t')
            text_add(text, "\\t");
        else if (character == '"')
            text_add(text, "\\\"");
        else if (character == '\\')
            text_add(text, "\\\\");
        else if (size == 1)
            text_printf(text, "\\u%04x", (unsigned)character);
        else
            text_add_bytes(text, bytes + index, size);
        index += size;
    }
    text_add_byte(text, '"');
}

void json_quote(Text *text, const char *string)
{
    json_quote_bytes(text, string, strlen(string));
}
