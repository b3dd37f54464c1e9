/* Writes a result as one JavaScript string, which node/core/response.js reads. Making a string
 * takes one call to the host; building objects from C would take dozens. */
#ifndef NODE_WIRE_RESPONSE_H
#define NODE_WIRE_RESPONSE_H

#include "api/vuec.h"
#include "node/wire/bytes.h"

/* All zeros is ready to be written. */
typedef struct {
    Bytes memory;
    size_t length; /* in characters */
    bool is_wide;  /* the characters are UTF-16 units rather than ASCII bytes */
    bool has_failed;
} Response;

/* Each replaces what the response held. False when memory has run out. */
bool response_write_result(Response *response, const vuec_result *result);
bool response_write_option_list(Response *response);
bool response_write_text(Response *response, vuec_text text);

static inline size_t response_size(const Response *response)
{
    return response->length << response->is_wide;
}

#endif
