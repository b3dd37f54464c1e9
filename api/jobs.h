/* The pipelines behind the public calls. Each runs inside `arena_run`, on valid text, and leaves
 * its faults in the compilation. */
#ifndef API_JOBS_H
#define API_JOBS_H

#include "codegen/output.h"
#include "support/compilation.h"

/* Compile the template in `range` of the source. They give code after errors too, as the
 * references do, unless the compilation has halted. With `emit`, the code is the tree's JSON. */
void job_vue2_template(Compilation *compilation, Span range, Output *output);
void job_vue3_template(Compilation *compilation, Span range, Output *output);

/* The part of the source that the option `range` names, or else all of it. */
Span job_template_range(Compilation *compilation);

/* Compiles the template block of a .vue file with the bindings and language of its scripts. */
void job_component(Compilation *compilation, Output *output);

/* Describes the blocks of a .vue file in `details`; see codegen/component/descriptor.h. */
void job_split(Compilation *compilation, Output *output);

/* Precompile the templates in a script or an HTML page; the filename tells the script's language.
 */
void job_script(Compilation *compilation, Output *output);
void job_page(Compilation *compilation, Output *output);

#endif
