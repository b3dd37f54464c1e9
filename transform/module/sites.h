/* The places in a script where Vue would compile a template at run time. */
#ifndef TRANSFORM_MODULE_SITES_H
#define TRANSFORM_MODULE_SITES_H

#include "transform/module/markup.h"
#include "transform/module/settings.h"

typedef enum {
    SITE_OPTION,        /* `node` is a `template` property */
    SITE_SHARED_OPTION, /* the same, but other code reads the property, so it has to stay */
    SITE_ROOT,          /* `node` creates an application whose template is in the page */
    SITE_POSSIBLE_ROOT, /* the same, unless its component, defined elsewhere, has its own */
} SiteKind;

typedef struct {
    SiteKind kind;
    const JsNode *node;
    const JsNode *subject; /* what diagnostics point at */
    Markup markup;
    Settings settings;
    bool may_inherit_render; /* from a base whose own template gets precompiled */
} Site;

typedef LIST_OF(Site) SiteList;

/* Also reports calls of the compiler, objects in doubt and application-wide options. */
SiteList sites_find(Script *script);

#endif
