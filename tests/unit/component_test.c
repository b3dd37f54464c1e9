/* Splitting .vue files, and the pieces of syntax that both versions share. */
#include "api/jobs.h"
#include "parser/component/blocks.h"
#include "parser/entities.h"
#include "parser/loop_syntax.h"
#include "tests/unit/fixture.h"

static Compilation compilation_of(const char *source, const Options *options)
{
    return (Compilation){.arena = test_arena(), .options = options, .source = slice_of(source)};
}

Test(component, leaves_the_faults_inside_the_template_to_its_compiler)
{
    for (int target = TARGET_VUE2; target <= TARGET_VUE3; target++) {
        Options options = {.target = target, .development = true};
        const char *file = "<template><b></template><script setup lang=ts>a<b</script>";
        Compilation compilation = compilation_of(file, &options);
        Component component = component_split(&compilation);
        cr_expect_eq(compilation.error_count, 0);
        cr_expect_null(component.script);
        expect_text(slice_span(compilation.source, component.template->content), "<b>");
        expect_text(slice_span(compilation.source, component.script_setup->content), "a<b");
        expect_text(component.script_setup->lang, "ts");

        component_split_and_check(&compilation);
        cr_expect_eq(compilation.error_count, 1);
    }
}

Test(component, reports_a_block_that_is_never_closed)
{
    for (int target = TARGET_VUE2; target <= TARGET_VUE3; target++) {
        Options options = {.target = target};
        Compilation compilation = compilation_of("<template><b></b>", &options);
        component_split(&compilation);
        cr_assert_eq(compilation.error_count, 1);
        cr_expect_eq(compilation.diagnostics.items[0].span.start, 0);
    }
}

Test(component, refuses_a_range_that_is_not_a_part_of_the_input)
{
    const char *refused[] = {"",    "1",   ":1",  "1:",    "3:1",
                             "0:5", "0:2", "a:1", "0:1:1", "0:4294967297"};
    for (size_t index = 0; index < ARRAY_COUNT(refused); index++) {
        Options options = {.range = slice_of(refused[index])};
        Compilation compilation = compilation_of("aéb", &options);
        job_template_range(&compilation);
        cr_expect(compilation.halted, "%s", refused[index]);
    }
    Options options = {.range = SLICE("1:3")};
    Compilation compilation = compilation_of("aéb", &options);
    expect_text(slice_span(compilation.source, job_template_range(&compilation)), "é");
}

Test(entities, follow_the_standard)
{
    Slice text = SLICE("&amp;&copy=&eta=&notit;&#128;&#xD800;&#x1F600&&a;");
    expect_text(entities_decode(test_arena(), text, ENTITY_IN_TEXT), "&©=&eta=¬it;€\uFFFD😀&&a;");
    expect_text(entities_decode(test_arena(), text, ENTITY_IN_ATTRIBUTE),
                "&&copy=&eta=&notit;€\uFFFD😀&&a;");
}

Test(loop_syntax, splits_outside_strings_and_names_the_correction)
{
    Options options = {0};
    Compilation compilation = compilation_of("", &options);
    LoopSyntax parts;
    cr_assert(loop_syntax_split(&compilation, SLICE("({ a, b }, c, d) of e in f"), &parts));
    expect_text(parts.value, "{ a, b }");
    expect_text(parts.index, "d");
    expect_text(parts.source, "e in f");
    cr_expect_eq(compilation.corrections, 0);

    cr_assert(loop_syntax_split(&compilation, SLICE("(a = 'b, in c', d) in e"), &parts));
    expect_text(parts.value, "a = 'b, in c'");
    expect_text(parts.key, "d");
    cr_expect_eq(compilation.corrections, 1U << CORRECTION_SPLITTING);
    cr_expect_not(loop_syntax_split(&compilation, SLICE("within of"), &parts));
}
