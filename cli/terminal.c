#include "cli/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

#include "cli/files.h"
#include "cli/platform.h"

enum { TAB_COLUMNS = 4, REPLACEMENT_CHARACTER = 0xFFFD };

static const Palette COLORS = {
    .error = "\033[1;31m",
    .warning = "\033[1;33m",
    .success = "\033[1;32m",
    .margin = "\033[1;34m",
    .strong = "\033[1m",
    .plain = "\033[0m",
};
static const Palette NO_COLORS = {"", "", "", "", "", ""};

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

bool terminal_is_live(int descriptor)
{
    return strcmp(variable("TERM"), "dumb") != 0 && platform_is_terminal(descriptor);
}

static bool wants_color(int descriptor)
{
    if (*variable("NO_COLOR"))
        return false;
    if (*variable("FORCE_COLOR"))
        return strcmp(variable("FORCE_COLOR"), "0") != 0;
    return terminal_is_live(descriptor);
}

const Palette *terminal_palette(ColorChoice choice, int descriptor)
{
    bool color = choice == COLOR_AUTO ? wants_color(descriptor) : choice == COLOR_ALWAYS;
    return color ? &COLORS : &NO_COLORS;
}

/* Control characters, line separators, and the marks that turn the direction of writing. */
static bool is_unsafe(int32_t character)
{
    return character < ' ' || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

size_t terminal_add(Text *text, const char *bytes, size_t length)
{
    size_t columns = 0;
    text_add(text, "");
    for (size_t index = 0, size; index < length; index += size) {
        int32_t character;
        size = character_read(bytes + index, length - index, &character);
        if (character == '\t') {
            text_repeat(text, ' ', TAB_COLUMNS);
            columns += TAB_COLUMNS;
        } else if (character == '\n' || character == '\r') {
            text_add_byte(text, ' ');
            columns++;
        } else if (character == REPLACEMENT_CHARACTER || is_unsafe(character)) {
            text_add(text, "\uFFFD");
            columns++;
        } else {
            text_add_bytes(text, bytes + index, size);
            columns += (size_t)utf8proc_charwidth(character);
        }
    }
    return columns;
}

void terminal_add_string(Text *text, const char *string)
{
    terminal_add(text, string, strlen(string));
}

void terminal_flush(Text *text)
{
    file_write_descriptor(STDERR_FILENO, text->bytes, text->length);
    text_free(text);
}
