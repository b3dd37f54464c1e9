/* What a script does with an object, as evidence of whether it is a Vue component. */
#ifndef TRANSFORM_MODULE_USAGE_H
#define TRANSFORM_MODULE_USAGE_H

#include "transform/module/script.h"

/* Of several uses, the latest in this list counts. */
typedef enum {
    USAGE_NONE,
    USAGE_RETURNED,
    USAGE_EXPORTED,
    USAGE_COMPUTED,   /* the value of a computed property, as components made at run time are */
    USAGE_NAMED,      /* the default export, or called by a name like `TodoItem` */
    USAGE_PASSED,     /* given to a function that is not known */
    USAGE_REGISTERED, /* under `components`, `component`, `extends` or `mixins` */
    USAGE_OTHER,      /* given to another framework, or a table such as `props` */
    USAGE_VUE,        /* given to Vue as a component */
} Usage;

Usage usage_of(Script *script, const JsNode *object);

#endif
