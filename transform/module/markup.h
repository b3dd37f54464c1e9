/* Gets a template's text from where the script says it is: a constant, a page or a file. */
#ifndef TRANSFORM_MODULE_MARKUP_H
#define TRANSFORM_MODULE_MARKUP_H

#include "transform/module/constant.h"

typedef struct {
    LocatedText located; /* without runs if it is from another file */
    bool is_known;       /* else `located` is the constant text that it starts with */
    Slice request;       /* what the host program could supply to make it known */
    DiagnosticId reason; /* why it is not known */
    Slice detail;
} Markup;

/* The markup that the value of a `template` option stands for. */
Markup markup_of_option(Script *script, const JsNode *value);

/* The markup that a root without a template takes from the element that it is mounted on. */
Markup markup_of_mount_point(Script *script, const JsNode *target);

/* The text of the application's own script that a value is imported from, if the host gave it. */
Slice markup_imported_script(Script *script, const JsNode *value);

/* Adds the markup's request, if it has one, to the file's `wanted` list. */
void markup_request(Script *script, const Markup *markup);

/* `needles` are separated by `|`. */
bool markup_contains_any(Slice text, const char *needles);

/* Whether some page loads the script with `type="module"`. */
bool markup_loads_as_module(Script *script);

#endif
