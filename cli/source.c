#define _DEFAULT_SOURCE
#include "cli/source.h"

#include <errno.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* The library refuses more than this, so there is no point in reading on. */
enum { INPUT_BYTES = 64 << 20 };

static const char SPACES[] = " \t\r\n\f";

/* A template cannot start with any of these. */
static const char *const PAGE_STARTS[] = {"<!doctype", "<html", "<head", "<body", "<script"};

static bool is_page(const char *text)
{
    while (string_starts_with(text += strspn(text, SPACES), "<!--")) {
        if (!(text = strstr(text, "-->")))
            return false;
        text += strlen("-->");
    }
    for (size_t index = 0; index < COUNT_OF(PAGE_STARTS); index++) {
        size_t length = strlen(PAGE_STARTS[index]);
        if (strncasecmp(text, PAGE_STARTS[index], length) == 0)
            return text[length] == '>' || strspn(text + length, SPACES) > 0;
    }
    return false;
}

static size_t unify_line_ends(char *text, size_t length)
{
    char *to = memchr(text, '\r', length);
    if (!to)
        return length;
    for (const char *from = to; from < text + length; from++) {
        if (*from != '\r')
            *to++ = *from;
        else if (from[1] != '\n')
            *to++ = '\n';
    }
    *to = '\0';
    return (size_t)(to - text);
}

int source_read(const Input *input, Text *storage, Source *source)
{
    int error = input->is_standard_input ? file_read_descriptor(STDIN_FILENO, storage, INPUT_BYTES)
                                         : file_read(input->path, storage, INPUT_BYTES);
    if (error && error != EFBIG)
        return error;

    bool had_mark = !error && string_starts_with(storage->bytes, BYTE_ORDER_MARK);
    char *text = storage->bytes + (had_mark ? strlen(BYTE_ORDER_MARK) : 0);
    size_t length = storage->length - (size_t)(text - storage->bytes);
    InputKind kind = input->kind;
    if (kind == KIND_MARKUP)
        kind = is_page(text) ? KIND_PAGE : KIND_TEMPLATE;
    if (!error && kind_makes_module(kind))
        length = unify_line_ends(text, length);
    *source = (Source){{text, length}, kind, had_mark};
    return 0;
}

bool source_is_utf16(const Source *source)
{
    const char *text = source->text.bytes;
    return source->text.length >= 2 &&
           (!text[0] || !text[1] || string_starts_with(text, "\xFF\xFE") ||
            string_starts_with(text, "\xFE\xFF"));
}
