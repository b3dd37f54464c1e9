/* How code that is spliced into a script reaches Vue 3's helpers and the global variables. */
#ifndef CODEGEN_MODULE_LINKAGE_H
#define CODEGEN_MODULE_LINKAGE_H

#include "codegen/module/splice.h"
#include "transform/module/script.h"

typedef struct {
    Script *script;
    Slice helper_prefix; /* what goes before a helper's name, such as `Vue.` */
    Slice import_source; /* absent unless the helpers are imported */
    NameMap imported_helpers;
    NameMap uses_left;       /* of each variable that holds an imported template */
    NameMap lexical_globals; /* a classic script's `let` and `const`, which `globalThis` lacks */
    NameMap local_names;     /* what a sloppy script declares in its functions and blocks */
    bool is_classic;
    bool is_sloppy; /* so `with` is allowed, outside classes */
    bool is_ascii;  /* then the new code must be too: the page may not declare UTF-8 */
} Linkage;

Linkage linkage_of(Script *script, bool is_module_element);

typedef enum {
    WITH_FORBIDDEN,
    WITH_UNLESS_SHADOWED, /* a template must not find the script's local variables through it */
    WITH_ALLOWED,
} WithUse;

WithUse linkage_with_use(const Linkage *linkage, const JsNode *place);

/* Adds the import of the helpers that were used, if they need one. */
void linkage_add_import(const Linkage *linkage, EditList *edits);

#endif
