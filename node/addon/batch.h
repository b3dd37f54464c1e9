/* Serving many requests on several threads, off the JavaScript thread. */
#ifndef NODE_ADDON_BATCH_H
#define NODE_ADDON_BATCH_H

#include <node_api.h>

/* serveBatch(strings, threadCount): `strings` holds the settings and then the source of each
 * request. Gives a promise of the responses. */
napi_value batch_serve(napi_env env, napi_callback_info info);

#endif
