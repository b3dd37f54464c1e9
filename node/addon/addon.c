/* The N-API addon. node/core/backend.js describes what it exports. */
#include "node/addon/batch.h"
#include "node/addon/strings.h"

/* A call in progress. Its callback may make another. */
typedef struct {
    napi_env env;
    napi_value ask;
    bool has_thrown;
} Call;

/* Each thread that loads the addon has its own. */
typedef struct {
    Session *idle_sessions;
} Instance;

static bool ask(Session *session, Question question, const Response *tag)
{
    Call *call = session->host;
    napi_env env = call->env;
    napi_handle_scope scope = NULL;
    if (call->has_thrown || napi_open_handle_scope(env, &scope) != napi_ok)
        return false;
    napi_value arguments[2] = {NULL, string_of_response(env, tag)};
    napi_value reply = NULL;
    bool answer = false;
    call->has_thrown =
        !arguments[1] || napi_create_uint32(env, question, &arguments[0]) != napi_ok ||
        napi_call_function(env, call->ask, call->ask, 2, arguments, &reply) != napi_ok ||
        napi_get_value_bool(env, reply, &answer) != napi_ok;
    napi_close_handle_scope(env, scope);
    return answer;
}

static napi_value serve_in(Session *session, napi_env env, const napi_value *arguments)
{
    size_t settings_count = 0;
    size_t source_count = 0;
    if (!string_read(env, arguments[0], &session->settings, &settings_count) ||
        !string_read(env, arguments[1], &session->source, &source_count))
        return NULL;

    Call call = {env, arguments[2], false};
    session->host = &call;
    const char *failure = session_serve(session, (Utf16){session->settings.data, settings_count},
                                        (Utf16){session->source.data, source_count});
    session->host = NULL;
    if (call.has_thrown)
        failure = "a callback failed";
    return failure ? throw_error(env, failure) : string_of_response(env, &session->response);
}

static napi_value serve(napi_env env, napi_callback_info info)
{
    napi_value arguments[3];
    size_t argument_count = 3;
    void *data = NULL;
    napi_get_cb_info(env, info, &argument_count, arguments, NULL, &data);
    Instance *instance = data;

    Session *session = instance->idle_sessions ? instance->idle_sessions : session_new(ask);
    if (!session)
        return throw_error(env, session_out_of_memory);
    instance->idle_sessions = session->next;
    napi_value response = serve_in(session, env, arguments);
    session_trim(session);
    session->next = instance->idle_sessions;
    instance->idle_sessions = session;
    return response;
}

static napi_value list_options(napi_env env, napi_callback_info info)
{
    (void)info;
    Response response = {0};
    napi_value list = response_write_option_list(&response)
                          ? string_of_response(env, &response)
                          : throw_error(env, session_out_of_memory);
    bytes_release(&response.memory);
    return list;
}

static void free_instance(napi_env env, void *data, void *hint)
{
    (void)env;
    (void)hint;
    Instance *instance = data;
    while (instance->idle_sessions) {
        Session *session = instance->idle_sessions;
        instance->idle_sessions = session->next;
        session_free(session);
    }
    free(instance);
}

NAPI_MODULE_INIT()
{
    Instance *instance = calloc(1, sizeof *instance);
    if (!instance || napi_set_instance_data(env, instance, free_instance, NULL) != napi_ok) {
        free(instance);
        return throw_error(env, session_out_of_memory);
    }
    const napi_property_descriptor functions[] = {
        {.utf8name = "serve", .method = serve, .data = instance},
        {.utf8name = "serveBatch", .method = batch_serve},
        {.utf8name = "listOptions", .method = list_options},
    };
    napi_define_properties(env, exports, sizeof functions / sizeof functions[0], functions);
    return exports;
}
