#include "cli/map_file.h"

#include <ctype.h>
#include <string.h>

#include "cli/json.h"

void map_file_add(Text *json, const MapSubject *subject, const vuec_result *result)
{
    text_add(json, "{\"version\":3,\"file\":");
    json_quote(json, subject->file);
    text_add(json, ",\"sources\":[");
    json_quote(json, subject->source_path);
    text_add(json, "],\"sourcesContent\":[");
    json_quote_bytes(json, subject->source.bytes, subject->source.length);
    text_add(json, "],\"names\":[");
    for (size_t index = 0; index < result->name_count; index++) {
        text_add(json, index ? "," : "");
        json_quote_bytes(json, result->names[index].bytes, result->names[index].length);
    }
    text_add(json, "],\"mappings\":\"");
    text_repeat(json, ';', subject->lines_before);
    text_add_bytes(json, result->mappings.bytes, result->mappings.length);
    text_add(json, "\"}\n");
}

static void start_comment(Text *code)
{
    text_end_line(code);
    text_add(code, "//# sourceMappingURL=");
}

void map_file_link(Text *code, const char *map_name)
{
    start_comment(code);
    for (const unsigned char *byte = (const unsigned char *)map_name; *byte; byte++) {
        if (isalnum(*byte) || strchr("-._~", *byte))
            text_add_byte(code, (char)*byte);
        else
            text_printf(code, "%%%02X", *byte);
    }
    text_add_byte(code, '\n');
}

void map_file_embed(Text *code, const Text *json)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    start_comment(code);
    text_add(code, "data:application/json;charset=utf-8;base64,");
    for (size_t index = 0; index < json->length; index += 3) {
        unsigned char bytes[3] = {0};
        size_t count = json->length - index < 3 ? json->length - index : 3;
        memcpy(bytes, json->bytes + index, count);
        unsigned bits = (unsigned)bytes[0] << 16 | (unsigned)bytes[1] << 8 | bytes[2];
        char group[4] = {'=', '=', '=', '='};
        for (size_t digit = 0; digit <= count; digit++)
            group[digit] = DIGITS[bits >> (18 - 6 * digit) & 63];
        text_add_bytes(code, group, sizeof group);
    }
    text_add_byte(code, '\n');
}
