/* Names the functions that cross between a WebAssembly build and its JavaScript host. */
#ifndef NODE_WASM_HOST_H
#define NODE_WASM_HOST_H

#include "api/vuec.h"

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))
#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))
#else
/* The linter reads these files for its own machine. */
#define EXPORT(name)
#define IMPORT(name)
const vuec_result *vuec_result_after_trap(vuec_compiler *compiler, bool is_overflow);
#endif

#endif
