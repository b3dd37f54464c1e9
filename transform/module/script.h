/* A parsed script, and what can be known about its values without running it. */
#ifndef TRANSFORM_MODULE_SCRIPT_H
#define TRANSFORM_MODULE_SCRIPT_H

#include "parser/page.h"
#include "support/compilation.h"
#include "transform/js/scope.h"

typedef LIST_OF(const JsNode *) JsNodeList;

/* What the scripts of one file share. */
typedef struct {
    Compilation *compilation;
    const Page *page;          /* the file itself, or null if it is a script */
    LIST_OF(Page) other_pages; /* from the options, parsed when first needed */
    NameMap wanted;            /* the markup that the host program is asked for */
    NameMap answers;           /* from those requests to their place in the options, plus one */
    bool loads_as_module;      /* one of the other pages says so */
    enum { ALPHABET_UNKNOWN, ALPHABET_ASCII, ALPHABET_UNICODE } alphabet;
    uint64_t markup_read; /* in bytes; one constant or element may be read many times */
    uint32_t compiled, left;
} Precompilation;

typedef struct {
    Precompilation *file;
    Arena *arena;
    const Options *options;
    JsTree *tree;
    uint32_t start; /* of the script's text in the file */
    JsLinks links;
    uint32_t *next_use;  /* chains each binding to its references, by node index plus one */
    uint64_t steps_left; /* bounds all following of variables, so that time stays linear */
    Slice vue_module;    /* the specifier that Vue is imported or required by, if any */
    bool reads_global_vue;
    bool declares_vue; /* it has a variable of that name, which may be anything */
    bool names_angular;
    bool is_common_js;
} Script;

/* How many variables and calls a value is followed through. */
enum { LONGEST_TRAIL = 32 };

/* Links the variables, and notes how the script reaches Vue. The functions below need it. */
void script_analyze(Script *script);

static inline bool script_take_step(Script *script)
{
    if (script->steps_left == 0)
        return false;
    script->steps_left--;
    return true;
}

static inline bool script_uses_vue(const Script *script)
{
    return script->vue_module.bytes || script->reads_global_vue || script->declares_vue;
}

static inline Span script_span(const Script *script, const JsNode *node)
{
    return (Span){script->start + node->span.start, script->start + node->span.end};
}

/* Stands for an expression in a NameMap. */
static inline Slice node_key(const JsNode *node)
{
    return (Slice){(const char *)&node->span, sizeof node->span};
}

/* Iterates from a binding through the references to it. */
const JsNode *script_next_use(const Script *script, const JsNode *node);

/* The expression that gives `node` its value, past casts and variables that never change. */
const JsNode *script_value(const Script *script, const JsNode *node);

/* The specifier of the module that an identifier is imported from, or that a call requires. */
Slice script_module_of(const Script *script, const JsNode *node);

/* The name of an identifier, of a member's property or of a property's key; else absent. */
Slice script_name(const Script *script, const JsNode *node);

/* The property that an object literal ends up with under that name, or null. */
const JsNode *script_property(Script *script, const JsNode *object, const char *name);

/* Null if the call has no such argument. */
const JsNode *script_argument(const JsNode *call, unsigned index);

/* Abandons the compilation once more markup has been read than one input may hold. */
void script_count_markup(Script *script, size_t length);

/* Adds a diagnostic of the given severity, whatever that of its kind. */
void precompilation_report(Precompilation *file, Diagnostic diagnostic);

/* Counts and reports a template that stays uncompiled. */
void script_leave(Script *script, DiagnosticId reason, const JsNode *node, Slice detail);

#endif
