/* Writes a compiled template into the place where Vue would have compiled it. */
#ifndef CODEGEN_MODULE_SITE_EDITS_H
#define CODEGEN_MODULE_SITE_EDITS_H

#include "codegen/module/linkage.h"
#include "transform/module/sites.h"

/* `compiled` is the site's template in FORMAT_FUNCTION. Returns why it cannot be used, and then
 * adds no edits; or an absent slice. */
Slice site_edits_add(Linkage *linkage, const Site *site, const Output *compiled, EditList *edits);

/* Keeps a template that is left from losing to the render function of a precompiled base. */
void site_edits_add_for_left(const Script *script, const Site *site, EditList *edits);

#endif
