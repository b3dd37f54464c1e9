/* Shared by the unit tests. Criterion runs each test in its own process. */
#ifndef TESTS_UNIT_FIXTURE_H
#define TESTS_UNIT_FIXTURE_H

#include "support/arena.h"

#include <criterion/criterion.h>

static inline Arena *test_arena(void)
{
    static Arena arena;
    return &arena;
}

static inline void expect_text(Slice actual, const char *expected)
{
    cr_expect(slice_is(actual, expected), "got      %.*s\nexpected %s", (int)actual.length,
              actual.bytes, expected);
}

#endif
