/* What the caller asked for. Each line in support/options/ gives an option's field, its public
 * name and its help text; the C API, the command line and the Node entries all read that table.
 * All zeros is the default: a flag is off, a text is absent, a choice is the first listed. */
#ifndef SUPPORT_OPTIONS_H
#define SUPPORT_OPTIONS_H

#include "support/name_map.h"

enum { TARGET_VUE2, TARGET_VUE3 };

enum {
    FORMAT_FUNCTION, /* the body of a function, as the references' `compile` gives by default */
    FORMAT_ESM,      /* an ES module; for Vue 3, the reference's module mode */
    FORMAT_CJS,
    FORMAT_SCRIPT, /* a classic script */
    FORMAT_SFC,    /* Vue 2: `var render` and `var staticRenderFns`, as `compileTemplate` gives */
};

enum { EMIT_CODE, EMIT_AST, EMIT_OPTIMIZED_AST };
enum { WHITESPACE_DEFAULT, WHITESPACE_PRESERVE, WHITESPACE_CONDENSE };
enum { COMMENTS_DEFAULT, COMMENTS_KEEP, COMMENTS_DROP };
enum { PADDING_NONE, PADDING_LINE, PADDING_SPACE };
enum { DEDENTING_DEFAULT, DEDENTING_ALWAYS, DEDENTING_NEVER };
enum { PARSE_MODE_HTML, PARSE_MODE_BASE, PARSE_MODE_SFC };

typedef enum {
    BINDING_NONE,
    BINDING_DATA,
    BINDING_PROPS,
    BINDING_PROPS_ALIASED,
    BINDING_OPTIONS,
    BINDING_SETUP_LET,
    BINDING_SETUP_CONST,
    BINDING_SETUP_REACTIVE_CONST,
    BINDING_SETUP_MAYBE_REF,
    BINDING_SETUP_REF,
    BINDING_LITERAL_CONST,
} BindingType;

/* The names that a component's scripts give to its template. */
typedef struct {
    NameMap types;           /* to a BindingType */
    NameMap aliases;         /* from the local name of an aliased prop to an index below */
    SliceList aliased_props; /* the props' own names */
    bool not_script_setup;   /* `__isScriptSetup` is false, rather than true or missing */
} Bindings;

/* A question about a tag that the host program answers. */
typedef struct {
    bool (*test)(void *context, const char *tag, size_t length);
    void *context;
} TagCallback;

typedef struct {
#define FLAG(field, name, help) bool field;
#define CHOICE(field, name, choices, help) uint8_t field;
#define TEXT(field, name, help) Slice field;
#define LIST(field, name, help) SliceList field;
#include "support/options/all.def"
#undef FLAG
#undef CHOICE
#undef TEXT
#undef LIST
    const Bindings *bindings; /* null if none were given */
    TagCallback is_custom_element, is_native_tag;
} Options;

static inline bool options_keep_comments(const Options *options)
{
    if (options->comments == COMMENTS_DEFAULT)
        return options->target == TARGET_VUE3 && options->development;
    return options->comments == COMMENTS_KEEP;
}

static inline bool options_list_matches(const SliceList *patterns, Slice name)
{
    for (uint32_t index = 0; index < patterns->count; index++) {
        if (slice_matches(name, patterns->items[index]))
            return true;
    }
    return false;
}

static inline bool options_is_custom_element(const Options *options, Slice tag)
{
    const TagCallback *callback = &options->is_custom_element;
    return options_list_matches(&options->custom_elements, tag) ||
           (callback->test && callback->test(callback->context, tag.bytes, tag.length));
}

#endif
