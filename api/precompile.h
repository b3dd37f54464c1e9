/* The part of precompiling that scripts and pages share. */
#ifndef API_PRECOMPILE_H
#define API_PRECOMPILE_H

#include "codegen/module/splice.h"
#include "transform/module/script.h"

/* The JS_SYNTAX flags for a file extension or a `lang` attribute. */
unsigned precompile_syntax_of(Slice language);

/* Adds the edits for the script in `range` of the file. `syntax` holds JS_SYNTAX flags. */
void precompile_script(Precompilation *file, Span range, unsigned syntax, bool is_module_element,
                       EditList *edits);

/* Gives the code, the counts and, if the host could supply more markup, the details
 * `{"wanted": ["file ./a.html", "innerHTML #a", "outerHTML #b"]}`. */
void precompile_finish(Precompilation *file, EditList *edits, Output *output);

#endif
