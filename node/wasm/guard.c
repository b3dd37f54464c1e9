/* The command line's WASI build calls this in place of `vuec_compile`. The call goes by way of
 * command.js, which catches the library's traps, so that one file cannot stop the rest. */
#include "api/vuec.h"
#include "node/wasm/host.h"

typedef struct {
    vuec_compiler *compiler;
    vuec_job job;
    const vuec_options *options;
    vuec_text source;
} Call;

/* Gives what `wasm_attempt` gives, or after a trap what `wasm_recover` gives. */
IMPORT("guard") const vuec_result *host_guard(const Call *call);

EXPORT("attempt") const vuec_result *wasm_attempt(const Call *call)
{
    return vuec_compile(call->compiler, call->job, call->options, call->source.bytes,
                        call->source.length);
}

EXPORT("recover") const vuec_result *wasm_recover(const Call *call, bool is_overflow)
{
    return vuec_result_after_trap(call->compiler, is_overflow);
}

const vuec_result *wasm_guarded_compile(vuec_compiler *compiler, vuec_job job,
                                        const vuec_options *options, const char *source,
                                        size_t length)
{
    return host_guard(&(Call){compiler, job, options, {source, length}});
}
