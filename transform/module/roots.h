/* Applications that take their template from the element that they are mounted on. */
#ifndef TRANSFORM_MODULE_ROOTS_H
#define TRANSFORM_MODULE_ROOTS_H

#include "transform/module/clues.h"
#include "transform/module/sites.h"

void roots_find(Script *script, const Clues *clues, const Settings *application, SiteList *sites);

#endif
