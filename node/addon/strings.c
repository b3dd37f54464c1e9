#include "node/addon/strings.h"

napi_value throw_error(napi_env env, const char *message)
{
    bool is_pending = false;
    napi_is_exception_pending(env, &is_pending);
    if (!is_pending)
        napi_throw_error(env, "ERR_VUEC", message);
    return NULL;
}

/* Nearly every string fits the memory that is there, so its length is asked for only if not. */
bool string_read(napi_env env, napi_value string, Bytes *memory, size_t *count)
{
    enum { SPARE_UNITS = 2 }; /* for N-API's NUL, and to tell a fit from a cut */
    for (size_t length = 0;;) {
        if (!bytes_reserve(memory, ((uint64_t)*count + length + SPARE_UNITS) * sizeof(uint16_t)))
            return throw_error(env, session_out_of_memory);
        size_t room = memory->capacity / sizeof(uint16_t) - *count;
        if (room > INT32_MAX)
            room = INT32_MAX;
        uint16_t *units = (uint16_t *)memory->data + *count;
        if (napi_get_value_string_utf16(env, string, units, room, &length) != napi_ok)
            return throw_error(env, "expected a string");
        if (length + SPARE_UNITS <= room) {
            *count += length;
            return true;
        }
        napi_get_value_string_utf16(env, string, NULL, 0, &length);
    }
}

napi_value string_of_response(napi_env env, const Response *response)
{
    napi_value string = NULL;
    const void *data = response->memory.data;
    napi_status status = response->is_wide
                             ? napi_create_string_utf16(env, data, response->length, &string)
                             : napi_create_string_latin1(env, data, response->length, &string);
    return status == napi_ok ? string : throw_error(env, "the result is too long for a string");
}
