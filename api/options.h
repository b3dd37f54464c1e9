/* What stands behind the public, opaque options. */
#ifndef API_OPTIONS_H
#define API_OPTIONS_H

#include "api/vuec.h"
#include "support/options.h"

struct vuec_options {
    Options values;
    Bindings bindings;
    Arena arena; /* owns every text and list above */
};

#endif
