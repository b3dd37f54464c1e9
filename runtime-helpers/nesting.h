/* Which elements HTML lets stand directly inside which. */
#ifndef RUNTIME_HELPERS_NESTING_H
#define RUNTIME_HELPERS_NESTING_H

#include "support/slice.h"

bool nesting_is_valid(Slice parent, Slice child);

#endif
