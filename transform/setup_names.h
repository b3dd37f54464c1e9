/* Finds the variable of `<script setup>` that a tag or a directive names. */
#ifndef TRANSFORM_SETUP_NAMES_H
#define TRANSFORM_SETUP_NAMES_H

#include "support/options.h"

typedef struct {
    Slice name;
    BindingType type; /* BINDING_NONE if there is no such variable */
} SetupName;

/* Tries `my-card`, `myCard` and `MyCard`. Where several are bound, constants come first. */
SetupName setup_name_find(Arena *arena, const Options *options, Slice name);

#endif
