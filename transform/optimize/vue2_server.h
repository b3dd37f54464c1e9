/* Marks the parts of a Vue 2 template that the server can render as strings, without vnodes, and
 * gathers neighbouring ones in `<template>` groups. */
#ifndef TRANSFORM_OPTIMIZE_VUE2_SERVER_H
#define TRANSFORM_OPTIMIZE_VUE2_SERVER_H

#include "transform/vue2/tree.h"

void vue2_mark_server_strings(Arena *arena, Element2 *root);

#endif
