/* Each way through the library, for the tests and fuzzers that must cover them all. */
#ifndef TESTS_UNIT_PIPELINES_H
#define TESTS_UNIT_PIPELINES_H

#include "api/vuec.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    vuec_job job;
    const char *settings; /* separated by spaces, each as `flag` or `name=value` */
} Pipeline;

#define VUE3_MODULE "target=vue3 format=esm hoistStatic cacheHandlers "

static const Pipeline PIPELINES[] = {
    {VUEC_TEMPLATE, "target=vue2 dev"},
    {VUEC_TEMPLATE, "target=vue2 format=esm sourceMap transformAssetUrls"},
    {VUEC_TEMPLATE, "target=vue2 format=sfc ssr"},
    {VUEC_TEMPLATE, "target=vue3 dev hoistStatic"},
    {VUEC_TEMPLATE, VUE3_MODULE "sourceMap transformAssetUrls scopeId=data-v-1"},
    {VUEC_TEMPLATE, VUE3_MODULE "ssr transformAssetUrls scopeId=data-v-1"},
    {VUEC_COMPONENT, "target=vue2 format=esm"},
    {VUEC_COMPONENT, VUE3_MODULE "filename=Card.vue"},
    {VUEC_SPLIT, "target=vue2"},
    {VUEC_SPLIT, "target=vue3"},
    {VUEC_SCRIPT, "target=vue2 filename=a.js sourceMap"},
    {VUEC_SCRIPT, "target=vue3 filename=a.ts"},
    {VUEC_PAGE, "target=vue2 filename=a.html"},
    {VUEC_PAGE, "target=vue3 filename=a.html"},
};

enum { PIPELINE_COUNT = sizeof PIPELINES / sizeof PIPELINES[0] };

static inline void apply_settings(vuec_options *options, const char *settings)
{
    while (*(settings += strspn(settings, " "))) {
        char name[64];
        int length = (int)strcspn(settings, " ");
        snprintf(name, sizeof name, "%.*s", length, settings);
        char *equals = strchr(name, '=');
        if (equals)
            *equals = '\0';
        if (vuec_options_set(options, name, equals ? equals + 1 : "true") != VUEC_SET) {
            fprintf(stderr, "the option %s cannot be set\n", name);
            abort();
        }
        settings += length;
    }
}

static inline vuec_options *pipeline_options(const Pipeline *pipeline)
{
    vuec_options *options = vuec_options_new();
    apply_settings(options, pipeline->settings);
    return options;
}

#endif
