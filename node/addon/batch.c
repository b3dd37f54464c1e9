#define _POSIX_C_SOURCE 200809L // NOLINT(*-reserved-identifier,cert-dcl*)
#include "node/addon/batch.h"

#include "node/addon/strings.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

enum { MOST_THREADS = 256, THREAD_STACK_SIZE = 8 << 20 };

typedef struct {
    size_t start, source_start, end; /* in the batch's units */
    Response response;
    const char *failure;
} Item;

typedef struct {
    Bytes units; /* every string of every request */
    Item *items;
    uint32_t item_count, thread_count;
    atomic_uint next_item;
    napi_deferred promise;
    napi_async_work work;
} Batch;

static void batch_free(Batch *batch)
{
    for (uint32_t index = 0; index < batch->item_count; index++)
        bytes_release(&batch->items[index].response.memory);
    free(batch->items);
    bytes_release(&batch->units);
    free(batch);
}

static const char *serve_item(Session *session, const uint16_t *units, Item *item)
{
    Utf16 settings = {units + item->start, item->source_start - item->start};
    Utf16 source = {units + item->source_start, item->end - item->source_start};
    const char *failure = session_serve(session, settings, source);
    if (failure)
        return failure;
    size_t size = response_size(&session->response);
    void *copy = malloc(size);
    if (!copy)
        return session_out_of_memory;
    item->response = session->response;
    item->response.memory = (Bytes){memcpy(copy, session->response.memory.data, size), size};
    return NULL;
}

static bool answer_no(Session *session, Question question, const Response *tag)
{
    (void)session;
    (void)question;
    (void)tag;
    return false;
}

static void *serve_items(void *context)
{
    Batch *batch = context;
    Session *session = session_new(answer_no);
    for (unsigned index = 0; (index = batch->next_item++) < batch->item_count;) {
        Item *item = &batch->items[index];
        item->failure =
            session ? serve_item(session, batch->units.data, item) : session_out_of_memory;
    }
    if (session)
        session_free(session);
    return NULL;
}

/* Node's own pool has four threads whatever the machine, and file reads need them too. So one of
 * them starts the others. A thread that fails to start only leaves more work for the rest. */
static void execute(napi_env env, void *context)
{
    (void)env;
    Batch *batch = context;
    pthread_t helpers[MOST_THREADS];
    uint32_t helper_count = 0;
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, THREAD_STACK_SIZE);
        while (helper_count + 1 < batch->thread_count && helper_count < MOST_THREADS &&
               pthread_create(&helpers[helper_count], &attributes, serve_items, batch) == 0)
            helper_count++;
        pthread_attr_destroy(&attributes);
    }
    serve_items(batch);
    while (helper_count > 0)
        pthread_join(helpers[--helper_count], NULL);
}

static napi_value collect_responses(napi_env env, Batch *batch)
{
    napi_value responses = NULL;
    if (napi_create_array_with_length(env, batch->item_count, &responses) != napi_ok)
        return throw_error(env, session_out_of_memory);
    for (uint32_t index = 0; index < batch->item_count; index++) {
        Item *item = &batch->items[index];
        napi_value response = item->failure ? throw_error(env, item->failure)
                                            : string_of_response(env, &item->response);
        if (!response || napi_set_element(env, responses, index, response) != napi_ok)
            return NULL;
        bytes_release(&item->response.memory);
    }
    return responses;
}

static void complete(napi_env env, napi_status status, void *context)
{
    Batch *batch = context;
    napi_value outcome = status == napi_ok ? collect_responses(env, batch)
                                           : throw_error(env, "the batch was cancelled");
    if (outcome)
        napi_resolve_deferred(env, batch->promise, outcome);
    else if (napi_get_and_clear_last_exception(env, &outcome) == napi_ok)
        napi_reject_deferred(env, batch->promise, outcome);
    napi_delete_async_work(env, batch->work);
    batch_free(batch);
}

static bool read_element(napi_env env, napi_value strings, uint32_t index, Batch *batch,
                         size_t *count)
{
    napi_value string = NULL;
    return napi_get_element(env, strings, index, &string) == napi_ok &&
           string_read(env, string, &batch->units, count);
}

static bool read_requests(napi_env env, napi_value strings, Batch *batch)
{
    uint32_t string_count = 0;
    if (napi_get_array_length(env, strings, &string_count) != napi_ok)
        return throw_error(env, "expected an array");
    batch->items = calloc(string_count / 2 + 1, sizeof(Item));
    if (!batch->items)
        return throw_error(env, session_out_of_memory);
    batch->item_count = string_count / 2;

    size_t count = 0;
    for (uint32_t index = 0; index < batch->item_count; index++) {
        Item *item = &batch->items[index];
        item->start = count;
        if (!read_element(env, strings, 2 * index, batch, &count))
            return false;
        item->source_start = count;
        if (!read_element(env, strings, 2 * index + 1, batch, &count))
            return false;
        item->end = count;
    }
    return true;
}

static napi_value queue(napi_env env, Batch *batch)
{
    napi_value name = NULL;
    napi_value promise = NULL;
    if (napi_create_string_utf8(env, "vuec", NAPI_AUTO_LENGTH, &name) != napi_ok ||
        napi_create_async_work(env, NULL, name, execute, complete, batch, &batch->work) != napi_ok)
        return NULL;
    if (napi_create_promise(env, &batch->promise, &promise) == napi_ok &&
        napi_queue_async_work(env, batch->work) == napi_ok)
        return promise;
    napi_delete_async_work(env, batch->work);
    return NULL;
}

napi_value batch_serve(napi_env env, napi_callback_info info)
{
    napi_value arguments[2];
    size_t argument_count = 2;
    napi_get_cb_info(env, info, &argument_count, arguments, NULL, NULL);
    Batch *batch = calloc(1, sizeof *batch);
    if (!batch)
        return throw_error(env, session_out_of_memory);
    napi_get_value_uint32(env, arguments[1], &batch->thread_count);

    napi_value promise = read_requests(env, arguments[0], batch) ? queue(env, batch) : NULL;
    if (promise)
        return promise;
    batch_free(batch);
    return throw_error(env, "the batch could not be started");
}
