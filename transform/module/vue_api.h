/* Which expressions of a script are Vue, one of its functions, or an application. */
#ifndef TRANSFORM_MODULE_VUE_API_H
#define TRANSFORM_MODULE_VUE_API_H

#include "transform/module/script.h"

/* Whether an import specifier names Vue itself, as a package, a file or a URL. */
bool vue_is_module(const Script *script, Slice specifier);

/* `createApp` for Vue's `createApp` under any alias, `Vue` for Vue itself, and else absent. */
Slice vue_api_name(const Script *script, const JsNode *node);

/* Whether the node is Vue 2's constructor or something that `extend` made from it. */
bool vue_is_constructor(const Script *script, const JsNode *node);

/* Steps back over `.use(...)` and its like, to what such a chain starts from. */
const JsNode *vue_chain_start(Script *script, const JsNode *node);

/* Whether the node is `createApp(...)` or `new Vue(...)`. */
bool vue_is_creation(const Script *script, const JsNode *node);

/* The object literal behind a component, past `defineComponent` and its like; or null. */
const JsNode *vue_options_object(const Script *script, const JsNode *component);

#endif
