/* response = field*
 * field    = letter, then the numbers and texts that the letter calls for
 * number   = five characters of seven bits each, the lowest first
 * text     = its length as a number, then its characters */
#include "node/wire/response.h"

#include "node/wire/utf16.h"

#include <string.h>

enum { NUMBER_LENGTH = 5, DIGIT_BITS = 7, DIGIT_MASK = (1 << DIGIT_BITS) - 1 };

static bool reserve(Response *response, size_t extra)
{
    uint64_t size = ((uint64_t)response->length + extra) << response->is_wide;
    if (!bytes_reserve(&response->memory, size))
        response->has_failed = true;
    return !response->has_failed;
}

static void put(const Response *response, size_t index, unsigned character)
{
    if (response->is_wide)
        ((uint16_t *)response->memory.data)[index] = (uint16_t)character;
    else
        ((char *)response->memory.data)[index] = (char)character;
}

static void put_number(const Response *response, size_t index, size_t number)
{
    for (size_t digit = 0; digit < NUMBER_LENGTH; digit++, number >>= DIGIT_BITS)
        put(response, index + digit, number & DIGIT_MASK);
}

static void add_letter(Response *response, char letter)
{
    if (reserve(response, 1))
        put(response, response->length++, (unsigned)letter);
}

static void add_number(Response *response, size_t number)
{
    if (!reserve(response, NUMBER_LENGTH))
        return;
    put_number(response, response->length, number);
    response->length += NUMBER_LENGTH;
}

/* A response stays ASCII, which the host copies as it is, until a text forbids that. */
static void add_characters(Response *response, vuec_text text)
{
    if (!reserve(response, text.length))
        return;
    if (!response->is_wide) {
        if (copy_if_ascii(text, (char *)response->memory.data + response->length)) {
            response->length += text.length;
            return;
        }
        response->is_wide = true;
        if (!reserve(response, text.length))
            return;
        for (size_t index = response->length; index-- > 0;)
            put(response, index, ((const uint8_t *)response->memory.data)[index]);
    }
    uint16_t *units = response->memory.data;
    response->length += utf16_from_bytes(text, units + response->length);
}

static void add_text(Response *response, vuec_text text)
{
    add_number(response, 0);
    size_t start = response->length;
    add_characters(response, text);
    if (!response->has_failed)
        put_number(response, start - NUMBER_LENGTH, response->length - start);
}

static void add_string(Response *response, const char *string)
{
    add_text(response, (vuec_text){string, strlen(string)});
}

static void add_text_field(Response *response, char letter, vuec_text text)
{
    add_letter(response, letter);
    add_text(response, text);
}

static void add_position(Response *response, vuec_position position)
{
    add_number(response, position.line);
    add_number(response, position.column);
    add_number(response, position.offset);
}

static void add_diagnostic(Response *response, const vuec_diagnostic *diagnostic)
{
    add_letter(response, diagnostic->is_error ? 'E' : 'W');
    add_string(response, diagnostic->code);
    add_number(response, (size_t)diagnostic->number + 1);
    add_text(response, diagnostic->message);
    add_string(response, diagnostic->hint);
    add_position(response, diagnostic->start);
    add_position(response, diagnostic->end);
}

static void start(Response *response)
{
    *response = (Response){.memory = response->memory};
}

/* The code comes first and needs no letter: most responses hold nothing else. */
bool response_write_result(Response *response, const vuec_result *result)
{
    start(response);
    add_text(response, result->code);
    if (result->preamble.length)
        add_text_field(response, 'p', result->preamble);
    if (result->uses_unref)
        add_letter(response, 'u');
    for (size_t index = 0; index < result->static_render_function_count; index++)
        add_text_field(response, 's', result->static_render_functions[index]);
    if (result->mappings.length)
        add_text_field(response, 'm', result->mappings);
    for (size_t index = 0; index < result->name_count; index++)
        add_text_field(response, 'n', result->names[index]);
    if (result->details.length)
        add_text_field(response, 'd', result->details);
    if (result->templates_compiled || result->templates_left) {
        add_letter(response, 't');
        add_number(response, result->templates_compiled);
        add_number(response, result->templates_left);
    }
    for (size_t index = 0; index < result->correction_count; index++) {
        add_letter(response, 'c');
        add_string(response, result->corrections[index]);
    }
    for (size_t index = 0; index < result->diagnostic_count; index++)
        add_diagnostic(response, &result->diagnostics[index]);
    return !response->has_failed;
}

bool response_write_option_list(Response *response)
{
    start(response);
    size_t count = 0;
    const vuec_option_info *options = vuec_option_list(&count);
    for (size_t index = 0; index < count; index++) {
        add_string(response, options[index].name);
        add_number(response, options[index].kind);
        add_string(response, options[index].choices);
        add_string(response, options[index].help);
    }
    return !response->has_failed;
}

bool response_write_text(Response *response, vuec_text text)
{
    start(response);
    add_characters(response, text);
    return !response->has_failed;
}
