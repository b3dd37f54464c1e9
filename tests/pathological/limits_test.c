/* Up to each limit the input compiles on a small stack; far past it, the refusal names it. */
#include "support/limits.h"
#include "support/list.h"
#include "tests/pathological/shapes.h"

#include <criterion/criterion.h>

enum { FAR_TOO_DEEP = 50000, OUTER_LEVELS = 4 };

/* A shape, and how many levels each repetition nests. */
typedef struct {
    Shape shape;
    unsigned levels;
} Nesting;

static const Nesting ELEMENTS[] = {
    {{"", "<i>", "t", "</i>"}, 1},
    {{"", "<i :a=\"x\" @b=\"y\" v-show=\"z\">", "{{ t }}", "</i>"}, 1},
    {{"<p>", "<i v-if=\"a\" v-for=\"b% in c\" :key=\"b%\" v-memo=\"[d]\">", "t", "</i>", "</p>"},
     1},
    {{"<p>", "<i v-if=\"a\"/><template v-else>", "t", "</template>", "</p>"}, 1},
    {{"", "<i v-once :a=\"b\">", "t", "</i>"}, 1},
    {{"<p>", "<slot>", "t", "</slot>", "</p>"}, 1},
    {{"", "<C v-slot=\"s%\">", "{{ s0 }}", "</C>"}, 1},
    {{"", "<C><template v-for=\"a in b\" #[a]>", "t", "</template></C>"}, 2},
    {{"", "<Transition><Suspense><Teleport to=\"a\">", "t", "</Teleport></Suspense></Transition>"},
     3},
};

#define BOUND(open, middle, close) "<p :a=\"", open, middle, close, "\"/>"

static const Nesting EXPRESSIONS[] = {
    {{BOUND("(", "a", ")")}, 1},
    {{BOUND("[", "1", "]")}, 1},
    {{BOUND("{ a: ", "1", "}")}, 1},
    {{BOUND("f(", "a", ")")}, 1},
    {{BOUND("`${", "a", "}`")}, 1},
    {{BOUND("!", "a", "")}, 1},
    {{BOUND("new ", "A", "")}, 1},
    {{BOUND("a ** ", "b", "")}, 1},
    {{BOUND("a = ", "b", "")}, 1},
    {{BOUND("a => ", "1", "")}, 1},
    {{BOUND("a ? ", "b", " : c")}, 1},
    {{BOUND("(a = ", "1", ") => a")}, 1},
    {{BOUND("(a = ", "1", ")")}, 2},
    {{BOUND("a || b && c + d * (", "e", ")")}, 4},
    {{BOUND("a + new A({ b: ", "c", "})")}, 2},
    {{BOUND("a + f(`${[...", "b", "]}`)")}, 3},
    {{BOUND("function () { return ", "1", "}")}, 2},
    {{BOUND("class { m() { return ", "1", "} }")}, 3},
    {{"<p :a=\"(", "[", "a", "]", ") => a\"/>"}, 1},
    {{"<p :a=\"() => {", "if (a) {", "b", "}", "}\"/>"}, 2},
};

#define IN_SCRIPT(before, open, middle, close)                                                     \
    "new Vue({ template: '<p/>' });" before, open, middle, close

static const Nesting SCRIPTS[] = {
    {{IN_SCRIPT("", "{", "", "}")}, 1},
    {{IN_SCRIPT("", "for (;;) ", ";", "")}, 1},
    {{IN_SCRIPT("", "l%: ", ";", "")}, 1},
    {{IN_SCRIPT("", "function f() {", "", "}")}, 1},
    {{IN_SCRIPT("a = ", "{ template: '<p/>', components: { a: ", "1", "} }")}, 2},
};

static const Nesting TYPESCRIPT[] = {
    {{IN_SCRIPT("let a: ", "A<", "B", ">")}, 1},
    {{IN_SCRIPT("let a: ", "{ a: ", "B", "}")}, 1},
    {{IN_SCRIPT("let a: ", "(a: ", "B", ") => C")}, 1},
    {{IN_SCRIPT("let a: ", "keyof ", "B", "")}, 1},
    {{IN_SCRIPT("", "namespace A {", "", "}")}, 1},
    {{IN_SCRIPT("", "<T>", "a", "")}, 1},
    {{IN_SCRIPT("", "a ? (b): c => ", "d", " : e")}, 2},
};

static const Nesting JSX[] = {
    {{IN_SCRIPT("", "<a>", "", "</a>")}, 1},
    {{IN_SCRIPT("", "<a b={", "c", "}/>")}, 2},
};

static void expect_error(const Shape *shape, unsigned count, const Pipeline *pipeline,
                         const char *expected)
{
    Cost cost = shape_compile(shape, count, pipeline);
    /* The server writes each slot twice, so nested slots may meet that limit first. */
    if (!*expected && strstr(pipeline->settings, "ssr") && strstr(shape->open, "<C") &&
        strcmp(cost.error, "output-limit") == 0)
        return;
    cr_expect_str_eq(cost.error, expected, "`%s` for %u of %s", cost.error, count,
                     shape_describe(shape, pipeline));
    cr_expect(!*expected || cost.seconds < QUICK_SECONDS, "%.1f s to refuse %s", cost.seconds,
              shape_describe(shape, pipeline));
}

/* Takes the pipelines of the job whose settings hold `setting`. */
static void expect_depth_limit(vuec_job job, const char *setting, const Nesting *nestings,
                               size_t count)
{
    bool is_markup = nestings == ELEMENTS;
    unsigned depth = (is_markup ? LIMIT_ELEMENT_DEPTH : LIMIT_EXPRESSION_DEPTH) - OUTER_LEVELS;
    for (const Pipeline *pipeline = PIPELINES; pipeline < PIPELINES + PIPELINE_COUNT; pipeline++) {
        if (pipeline->job != job || !strstr(pipeline->settings, setting))
            continue;
        for (const Nesting *nesting = nestings; nesting < nestings + count; nesting++) {
            expect_error(&nesting->shape, depth / nesting->levels, pipeline, "");
            expect_error(&nesting->shape, FAR_TOO_DEEP, pipeline,
                         is_markup ? "element-depth-limit" : "expression-depth-limit");
        }
    }
}

TestSuite(limits, .timeout = 300);

Test(limits, on_elements)
{
    expect_depth_limit(VUEC_TEMPLATE, "", ELEMENTS, ARRAY_COUNT(ELEMENTS));
}

Test(limits, on_expressions)
{
    expect_depth_limit(VUEC_TEMPLATE, "format=", EXPRESSIONS, ARRAY_COUNT(EXPRESSIONS));
}

Test(limits, on_scripts)
{
    expect_depth_limit(VUEC_SCRIPT, "", SCRIPTS, ARRAY_COUNT(SCRIPTS));
    expect_depth_limit(VUEC_SCRIPT, "a.ts", TYPESCRIPT, ARRAY_COUNT(TYPESCRIPT));
    expect_depth_limit(VUEC_SCRIPT, "a.js", JSX, ARRAY_COUNT(JSX));
}

Test(limits, on_elements_and_expressions_together)
{
    enum { DEPTH = LIMIT_EXPRESSION_DEPTH - OUTER_LEVELS };
    Shape handler = {"<p @click=\"", "a + f(", "b", ")", ";\"/>"};
    size_t length;
    char *innermost = shape_write(&handler, DEPTH, &length);
    for (const Pipeline *pipeline = PIPELINES; pipeline->job == VUEC_TEMPLATE; pipeline++) {
        for (size_t index = 0; index < ARRAY_COUNT(ELEMENTS); index++) {
            Shape shape = ELEMENTS[index].shape;
            shape.middle = innermost;
            expect_error(&shape, (LIMIT_ELEMENT_DEPTH - OUTER_LEVELS) / ELEMENTS[index].levels,
                         pipeline, "");
        }
    }
    free(innermost);
}

/* Vue 3 indents each branch further than the last. */
Test(limits, on_output)
{
    Shape chain = {"<p v-if=\"a\"/>", "<p v-else-if=\"b\"/>"};
    Cost cost = shape_compile(&chain, FAR_TOO_DEEP, &(Pipeline){VUEC_TEMPLATE, "target=vue3"});
    cr_expect_str_eq(cost.error, "output-limit");
    cr_expect_lt(cost.peak_bytes, LIMIT_OUTPUT_BYTES * 2UL);
}

Test(limits, on_input)
{
    char kilobyte[1024 + 1] = {0};
    memset(kilobyte, 'a', sizeof kilobyte - 1);
    expect_error(&(Shape){"<p>", kilobyte, "</p>"}, LIMIT_INPUT_BYTES / 1024, &PIPELINES[0],
                 "input-limit");
}
