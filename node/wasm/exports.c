/* What the WebAssembly build shows to node/core/wasm.js. An instance serves one request at a time,
 * in a session of its own. */
#include "node/wasm/host.h"
#include "node/wire/session.h"

#include <string.h>

IMPORT("ask") bool host_ask(Question question);

/* Tells the host where the next string is: a response, or the tag that a question is about. */
IMPORT("show") void host_show(const void *characters, size_t length, bool is_wide);

static void show(const Response *response)
{
    host_show(response->memory.data, response->length, response->is_wide);
}

static bool ask(Session *session, Question question, const Response *tag)
{
    (void)session;
    show(tag);
    return host_ask(question);
}

EXPORT("open") Session *wasm_open(void)
{
    return session_new(ask);
}

/* Where the host puts the settings and then the source. Null when memory has run out. */
EXPORT("reserve") uint16_t *wasm_reserve(Session *session, size_t unit_count)
{
    return bytes_reserve(&session->source, (uint64_t)unit_count * sizeof(uint16_t))
               ? session->source.data
               : NULL;
}

/* Shows the response, or returns false and shows why there is none. */
EXPORT("serve") bool wasm_serve(Session *session, size_t settings_count, size_t source_count)
{
    const uint16_t *units = session->source.data;
    const char *failure = session_serve(session, (Utf16){units, settings_count},
                                        (Utf16){units + settings_count, source_count});
    if (failure)
        host_show(failure, strlen(failure), false);
    else
        show(&session->response);
    return !failure;
}

/* Shows the response that a trap cut short, if its cause is known. */
EXPORT("recover") bool wasm_recover(Session *session, bool is_overflow)
{
    const vuec_result *result = vuec_result_after_trap(session->compiler, is_overflow);
    if (!result || !response_write_result(&session->response, result))
        return false;
    show(&session->response);
    return true;
}

EXPORT("listOptions") void wasm_list_options(Session *session)
{
    response_write_option_list(&session->response);
    show(&session->response);
}
