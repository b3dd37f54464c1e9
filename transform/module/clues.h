/* The nodes of a script that may have to do with compiling templates, found by name alone. */
#ifndef TRANSFORM_MODULE_CLUES_H
#define TRANSFORM_MODULE_CLUES_H

#include "transform/module/script.h"

typedef struct {
    JsNodeList templates;        /* properties of object literals */
    JsNodeList template_members; /* `x.template` */
    JsNodeList delimiters;       /* properties of object literals */
    JsNodeList settings;         /* members that are assigned to, such as `x.whitespace` */
    JsNodeList mounts;           /* calls of `x.mount` and `x.$mount` */
    JsNodeList calls;            /* what may create an application or call the compiler */
    bool has_aliases;            /* `createApp` or `compile` is taken under another name */
    bool is_promising;           /* else the script needs no closer look */
} Clues;

/* A quick test that most scripts fail, which spares them parsing. */
bool clues_may_exist(Slice text);

/* Works before `script_analyze`, in one sweep. */
Clues clues_collect(const Script *script);

#endif
