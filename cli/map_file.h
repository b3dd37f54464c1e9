/* Wraps the library's mappings as a source map file, and links code to it. */
#ifndef CLI_MAP_FILE_H
#define CLI_MAP_FILE_H

#include "api/vuec.h"
#include "cli/text.h"

typedef struct {
    const char *file;        /* the name of the generated file */
    const char *source_path; /* from the map's folder */
    vuec_text source;
    size_t lines_before; /* that stand before the result's code in the file */
} MapSubject;

void map_file_add(Text *json, const MapSubject *subject, const vuec_result *result);

/* Each ends the code with the comment that debuggers look for. */
void map_file_link(Text *code, const char *map_name);
void map_file_embed(Text *code, const Text *json);

#endif
