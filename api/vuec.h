/* vuec compiles Vue 2 and Vue 3 templates to render functions.
 *
 * The library has no global state and never prints, exits or aborts. Use one compiler object for
 * each thread. Options may be shared between threads while nobody changes them. */
#ifndef VUEC_H
#define VUEC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define VUEC_VERSION "0.1.0"
#define VUEC_API __attribute__((visibility("default")))

/* UTF-8. In a result, `bytes` is never null and is followed by a NUL. */
typedef struct {
    const char *bytes;
    size_t length;
} vuec_text;

/* Options */

typedef struct vuec_options vuec_options;

typedef enum {
    VUEC_OPTION_FLAG,   /* "true" or "false" */
    VUEC_OPTION_CHOICE, /* one of `choices`; the first is the default */
    VUEC_OPTION_TEXT,
    VUEC_OPTION_LIST, /* each setting appends an item */
} vuec_option_kind;

typedef struct {
    const char *name;
    vuec_option_kind kind;
    const char *choices; /* separated by `|` */
    const char *help;
} vuec_option_info;

typedef enum { VUEC_SET, VUEC_UNKNOWN_OPTION, VUEC_BAD_VALUE, VUEC_NO_MEMORY } vuec_set_status;

typedef bool vuec_tag_test(void *context, const char *tag, size_t length);

/* Every option that `vuec_options_set` takes. */
VUEC_API const vuec_option_info *vuec_option_list(size_t *count);

/* Null when memory has run out. */
VUEC_API vuec_options *vuec_options_new(void);
VUEC_API void vuec_options_free(vuec_options *options);

/* Restores every default. The options keep each text that they were given until then. */
VUEC_API void vuec_options_reset(vuec_options *options);

/* Copies the value. Text that is not UTF-8 is a bad value. */
VUEC_API vuec_set_status vuec_options_set(vuec_options *options, const char *name,
                                          const char *value);

/* The same by the option's index in `vuec_option_list`, for bindings to other languages. A flag's
 * number is 0 or 1, and a choice's is its index in `choices`. */
VUEC_API vuec_set_status vuec_options_set_number(vuec_options *options, size_t index,
                                                 unsigned number);
VUEC_API vuec_set_status vuec_options_set_text(vuec_options *options, size_t index, vuec_text text);

/* Declares a name that the component's script provides. `type` is one of Vue's binding types,
 * such as "setup-ref" or "props". */
VUEC_API vuec_set_status vuec_options_bind(vuec_options *options, const char *name,
                                           const char *type);

/* Says which prop a "props-aliased" binding stands for, as in `const { prop: name } = props`. */
VUEC_API vuec_set_status vuec_options_alias(vuec_options *options, const char *name,
                                            const char *prop);

/* Says that the script's names are known, even if there are none, and whether they come from
 * <script setup>. Without this call, bindings count as coming from there. */
VUEC_API void vuec_options_declare_script(vuec_options *options, bool is_script_setup);

VUEC_API void vuec_options_on_custom_element(vuec_options *options, vuec_tag_test *test,
                                             void *context);
VUEC_API void vuec_options_on_native_tag(vuec_options *options, vuec_tag_test *test, void *context);

/* Results */

/* Lines and columns count from one. Columns and `offset` count UTF-16 units, as editors do. */
typedef struct {
    uint32_t line, column, offset, byte;
} vuec_position;

typedef struct {
    bool is_error;    /* else a warning */
    const char *code; /* stable, such as "missing-end-tag" */
    int number;       /* Vue 3's number for the error, or -1 */
    vuec_text message;
    const char *hint; /* how to fix it */
    vuec_position start, end;
} vuec_diagnostic;

typedef struct {
    size_t error_count; /* use the code only if this is zero */
    const vuec_diagnostic *diagnostics;
    size_t diagnostic_count;

    vuec_text code;
    vuec_text preamble;                       /* Vue 3 with "inline": the imports and constants */
    bool uses_unref;                          /* Vue 3: the code imports `unref` */
    const vuec_text *static_render_functions; /* Vue 2 with the format "function" */
    size_t static_render_function_count;

    vuec_text mappings; /* with "sourceMap": these two fields of a version 3 source map */
    const vuec_text *names;
    size_t name_count;

    const char *const *corrections; /* why the code differs from the official compiler's */
    size_t correction_count;

    vuec_text details;                         /* JSON, for the jobs that give some */
    size_t templates_compiled, templates_left; /* in a script or a page */
} vuec_result;

typedef struct {
    bool is_error;
    const char *code;
    int number;
    const char *message; /* `%s` stands for a piece of the input */
    const char *hint;
} vuec_diagnostic_kind;

/* Describes each diagnostic that there is, counting from zero. False past the last one. */
VUEC_API bool vuec_diagnostic_kind_at(size_t index, vuec_diagnostic_kind *kind);

/* Compiling */

typedef struct vuec_compiler vuec_compiler;

typedef enum {
    VUEC_TEMPLATE,  /* compile a template */
    VUEC_COMPONENT, /* compile the template of a .vue file */
    VUEC_SPLIT,     /* describe the blocks of a .vue file in `details` */
    VUEC_SCRIPT,    /* precompile the `template` options in a script */
    VUEC_PAGE,      /* precompile the templates in an HTML page */
} vuec_job;

/* Like realloc, except that a size of zero frees. */
typedef void *vuec_allocator(void *context, void *memory, size_t size);

/* Null when memory has run out. */
VUEC_API vuec_compiler *vuec_compiler_new(void);
VUEC_API vuec_compiler *vuec_compiler_new_with_allocator(vuec_allocator *allocator, void *context);
VUEC_API void vuec_compiler_free(vuec_compiler *compiler);

/* Never null: a lack of memory is an error like any other. The result belongs to the compiler and
 * lasts until its next call. Null options are the defaults. */
VUEC_API const vuec_result *vuec_compile(vuec_compiler *compiler, vuec_job job,
                                         const vuec_options *options, const char *source,
                                         size_t length);

/* Ends the last result early and gives back all but a few megabytes of memory. */
VUEC_API void vuec_compiler_trim(vuec_compiler *compiler);

#ifdef __wasm__
/* In WebAssembly, `vuec_compile` traps when memory runs out or the output passes its limit. This
 * gives the result that it would have returned, or null if the trap had another cause. Only the
 * host can tell whether it was the engine's own stack that overflowed. */
VUEC_API const vuec_result *vuec_result_after_trap(vuec_compiler *compiler, bool is_overflow);
#endif

#ifdef __cplusplus
}
#endif

#endif
