/* Eight times the input may cost eight times as much, with a margin; a quadratic cost is 64. */
#include "support/list.h"
#include "tests/pathological/shapes.h"

#include <criterion/criterion.h>

enum { SMALL_COUNT = 2500, GROWTH = 8, TIME_MARGIN = 3, MEMORY_MARGIN = 2, TRIES = 3 };

static const double NOISE_SECONDS = 0.01;

static const Shape MARKUP[] = {
    {"<div>", "<p :a=\"x%\">{{ y }}</p>", "</div>"},
    {"<div>", "<p class=\"c%\"><b>t</b></p><i :a=\"x\"></i>", "</div>"},
    {"<div>", "<p class=\"c%\">t</p>", "</div>"},
    {"<div>", "<p>1</p><p>2</p><p a>3</p><p a>4</p><p a><b a/><b a/><b a/></p>{{ a }}", "</div>"},
    {"<div>", "<c-% v-d%/>", "</div>"},
    {"<div>", "<img src=\"./%.png\">", "</div>"},
    {"<div>", "<p v-once @click=\"f(%)\">{{ a }}</p>", "</div>"},
    {"<div>", "<p v-if=\"a\"/><!-- c --> <p v-else/>", "</div>"},
    {"<div><p v-if=\"a\"/>", "<p v-else-if=\"x%\" :key=\"%\"/>", "</div>"},
    {"<div><p v-if=\"a\"/>", "<!-- c --> ", "<p v-else/></div>"},
    {"<div>", "<p v-for=\"a% in b\" :key=\"a%\"/>", "</div>"},
    {"<div>", "<slot name=\"s%\"/>", "</div>"},
    {"<C>", "<template #s%=\"p\">{{ p }}</template>", "</C>"},
    {"<C>", "<template v-if=\"a\" #s%>t</template>", "</C>"},
    {"<C><template v-if=\"a\" #a/>", "<template v-else-if=\"a\" #s%>t</template>", "</C>"},
    {"<C>", "<p slot=\"s%\" slot-scope=\"p\"/>", "</C>"},
    {"<p>", "t{{ x% }}", "</p>"},
    {"<p>", "a < b ", "</p>"},
    {"<p>", "é&amp;&#x41;&nosuch ", "</p>"},
    {"<p>", "\n", "</p>"},
    {"<p>", "a<!---->", "</p>"},
};

static const Shape ATTRIBUTES[] = {
    {"<p", " a%=\"x\"", "/>"},
    {"<p", " :a%=\"x\"", "/>"},
    {"<C", " :[a%]=\"x\"", "/>"},
    {"<p", " @e%=\"f\"", "/>"},
    {"<p", " @click.m%=\"f\"", "/>"},
    {"<p @keyup", ".m%", "=\"f\"/>"},
    {"<p", " v-d%:a.b=\"x\"", "/>"},
    {"<C", " v-model:a%=\"x\" :b%.sync=\"y\"", "/>"},
    {"<p", " :class.a%=\"x\" v-bind.a%=\"y\"", "/>"},
    {"<p class=\"", " c%", "\" :class=\"x\"/>"},
    {"<p style=\"", "a%:b(;", "\"/>"},
    {"<p style=\"", "a%:b;/*", "\"/>"},
    {"<img srcset=\"", "./%.png 1x, ", "./a.png\">"},
    {"<img src=\"./", "a/../", "\">"},
};

static const Shape EXPRESSIONS[] = {
    {"<p>{{ ", "x% + ", "1 }}</p>"},
    {"<div><p><b a/><b a/><b a/><b a/><b a/>{{ ", "'a' + ", "1 }}</p>{{ a }}</div>"},
    {"<p>{{ a", ".b[c](d)", " }}</p>"},
    {"<p>{{ ", "a ? b : ", "c }}</p>"},
    {"<p>{{ a", " | f%(b)", " }}</p>"},
    {"<p :a=\"[", "a < b, ", "]\"/>"},
    {"<p :a=\"[", "x% => x% + y, ", "]\"/>"},
    {"<p :a=\"{", "k%, ", "}\"/>"},
    {"<p :a=\"`", "${a}é\n", "`\"/>"},
    {"<p :a=\"(", "p%, ", "q) => ", "p% + ", "1\"/>"},
    {"<p @click=\"", "let v% = a; v%++; ", "\"/>"},
    {"<p @click=\"", "if (a) b(); else ", "c()\"/>"},
    {"<input v-model=\"a", "[b].c", "\">"},
    {"<div><p v-for=\"{", "p%, ", "} in a\">", "{{ p% }}", "</p></div>"},
    {"<C v-slot=\"{", "p%, ", "}\">", "<D>{{ p% }}</D>", "</C>"},
};

static const Shape MALFORMED[] = {
    {"<p>", "{{ "},
    {"<p>", "{{ a < b ", "</p>"},
    {"<p>", "{{ ' }} ", "</p>"},
    {"<p>", "{{ a<b }} ", "</p>"},
    {"<p>", "{{ `${ }} <i/>", "</p>"},
    {"<p>", "{{ /* }}", "</p>"},
    {"<textarea>", "<"},
    {"<textarea>", "</textare"},
    {"<div>", "</b>"},
    {"<div>", "<!--"},
    {"<div>", "<![", "</div>"},
    {"<div>", "<a "},
    {"<div>", "<a b=\""},
    {"<div>", "<a :["},
    {"<p", " a", "/>"},
    {"<div>", "<p v-else/>", "</div>"},
    {"<div>", "é<p :a=\"(\"/>", "</div>"},
    {"<div><p v-for=\"a", " in", " b\"/></div>"},
    {"<div><p v-for=\"a", " ", "b\"/></div>"},
    {"<template><p/></template>", "<script>"},
    {"", "<p/>"},
};

#define SETUP "<template><p/></template><script setup lang=\"ts\">"

static const Shape COMPONENTS[] = {
    {"<template><p/></template>", "<docs a%>é</docs>\n"},
    {"<template><p/></template>", "<style>a{b:v-bind(c%)}</style>"},
    {"<template><p/></template><style>", "v-bind(/*", "</style>"},
    {"<template><div>", "<C% :a=\"b%\"/>", "</div></template><script setup>",
     "import C% from './C.vue'; const b% = 1;", "</script>"},
    {SETUP, "type T% = { a%: 1 };", "defineProps<", "T% & ", "{}>()</script>"},
    {SETUP "type A = {", "a%: 1;", "}; defineProps<", "A & ", "{}>()</script>"},
    {SETUP "const {", "a%: b%,", "} = defineProps()</script>"},
    {SETUP "const a = ", "1 + ", "1</script>"},
};

static const Shape SCRIPTS[] = {
    {"", "Vue.component('c%', { template: '<p>{{ a }}é</p>' });"},
    {"", "Vue.component('c%', { template: f() });"},
    {"const a = '<p/>';", "Vue.component('c%', { template: a });"},
    {"Vue.component('c', { template: '<p>' + ", "'a' + ", "'</p>' })"},
    {"Vue.component('c', { template: `<div>", "<p :a=\"x\">\\n</p>\n", "</div>` })"},
    {"Vue.component('c', { ", "template: '<p/>', ", "})"},
    {"createApp({ components: {", "c%: { template: '<p/>' },", "} })"},
    {"const c = { template: '<p/>' };", "Vue.component('c%', c);"},
    {"const m = { data() {} };", "Vue.extend({ mixins: [m], template: '<p/>' });"},
    {"new Vue({ template: '<p/>' })", ".a({ template: 1 })"},
    {"new Vue({ template: '<p/>' });", "function f%(a) { var b = a < c, d; return (a, b) }"},
};

static const Shape PAGES[] = {
    {"", "<script type=\"text/x-template\" id=\"t%\"><p/></script>", "<script>",
     "Vue.component('c%', { template: '#t%' });", "</script>"},
    {"", "<script>Vue.component('c%', { template: '<p/>' })</script>"},
    {"", "<template id=\"t%\">"},
    {"", "<script><!--"},
};

static bool grows_in_step(const Shape *shape, const Pipeline *pipeline, Cost *small, Cost *large)
{
    *small = shape_compile(shape, SMALL_COUNT, pipeline);
    *large = shape_compile(shape, SMALL_COUNT * GROWTH, pipeline);
    /* Vue 3 indents each `v-else-if` further, so that the code itself is quadratic. */
    if (strstr(shape->open, "v-else-if") && strcmp(large->error, "output-limit") == 0)
        return large->seconds < QUICK_SECONDS;
    return large->seconds < small->seconds * GROWTH * TIME_MARGIN + NOISE_SECONDS;
}

static void expect_linear_growth(const Shape *shape, const Pipeline *pipeline, bool is_valid)
{
    Cost small;
    Cost large;
    bool is_linear = false;
    for (int try = 0; try < TRIES && !is_linear; try++)
        is_linear = grows_in_step(shape, pipeline, &small, &large);
    cr_expect(!is_valid || !*large.error || strstr(large.error, "-limit"), "`%s` for %s",
              large.error, shape_describe(shape, pipeline));
    cr_expect(is_linear, "%.4f s, then %.4f s for %s", small.seconds, large.seconds,
              shape_describe(shape, pipeline));
    cr_expect(large.peak_bytes < small.peak_bytes * GROWTH * MEMORY_MARGIN,
              "%zu bytes, then %zu for %s", small.peak_bytes, large.peak_bytes,
              shape_describe(shape, pipeline));
}

static void expect_linear(vuec_job job, const Shape *shapes, size_t count)
{
    for (const Pipeline *pipeline = PIPELINES; pipeline < PIPELINES + PIPELINE_COUNT; pipeline++) {
        for (size_t index = 0; index < count && pipeline->job == job; index++)
            expect_linear_growth(&shapes[index], pipeline, shapes != MALFORMED);
    }
}

TestSuite(growth, .timeout = 300);

Test(growth, of_markup)
{
    expect_linear(VUEC_TEMPLATE, MARKUP, ARRAY_COUNT(MARKUP));
}

Test(growth, of_attributes)
{
    expect_linear(VUEC_TEMPLATE, ATTRIBUTES, ARRAY_COUNT(ATTRIBUTES));
}

Test(growth, of_expressions)
{
    expect_linear(VUEC_TEMPLATE, EXPRESSIONS, ARRAY_COUNT(EXPRESSIONS));
}

Test(growth, of_malformed_markup)
{
    expect_linear(VUEC_TEMPLATE, MALFORMED, ARRAY_COUNT(MALFORMED));
    expect_linear(VUEC_SPLIT, MALFORMED, ARRAY_COUNT(MALFORMED));
    expect_linear(VUEC_PAGE, MALFORMED, ARRAY_COUNT(MALFORMED));
}

Test(growth, of_vue_files)
{
    expect_linear(VUEC_COMPONENT, COMPONENTS, ARRAY_COUNT(COMPONENTS));
    expect_linear(VUEC_SPLIT, COMPONENTS, ARRAY_COUNT(COMPONENTS));
}

Test(growth, of_scripts_and_pages)
{
    expect_linear(VUEC_SCRIPT, SCRIPTS, ARRAY_COUNT(SCRIPTS));
    expect_linear(VUEC_PAGE, PAGES, ARRAY_COUNT(PAGES));
}
