/* Strings across the N-API boundary. On failure these leave an exception pending. */
#ifndef NODE_ADDON_STRINGS_H
#define NODE_ADDON_STRINGS_H

#include "node/wire/session.h"

#include <node_api.h>

/* Appends the string's units to the `*count` that `memory` holds. */
bool string_read(napi_env env, napi_value string, Bytes *memory, size_t *count);

napi_value string_of_response(napi_env env, const Response *response);

/* Returns null, as a failed callback does. */
napi_value throw_error(napi_env env, const char *message);

#endif
