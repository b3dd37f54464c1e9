/* The public header, used as a C program uses it. */
#include "api/vuec.h"

#include <criterion/criterion.h>
#include <string.h>

static vuec_compiler *compiler;
static vuec_options *options;

static void set_up(void)
{
    compiler = vuec_compiler_new();
    options = vuec_options_new();
}

static void tear_down(void)
{
    vuec_options_free(options);
    vuec_compiler_free(compiler);
}

TestSuite(api, .init = set_up, .fini = tear_down);

static const vuec_result *compile(const char *source)
{
    return vuec_compile(compiler, VUEC_TEMPLATE, options, source, strlen(source));
}

Test(api, null_options_are_the_defaults)
{
    const vuec_result *result = vuec_compile(compiler, VUEC_TEMPLATE, NULL, "<p/>ignored", 4);
    cr_expect_eq(result->diagnostic_count, 0);
    cr_expect_str_eq(result->code.bytes, "with(this){return _c('p')}");
    cr_expect_str_eq(result->preamble.bytes, "");
}

Test(api, tells_why_a_setting_is_refused)
{
    cr_expect_eq(vuec_options_set(options, "target", "vue3"), VUEC_SET);
    cr_expect_eq(vuec_options_set(options, "target", "vue"), VUEC_BAD_VALUE);
    cr_expect_eq(vuec_options_set(options, "ssr", "yes"), VUEC_BAD_VALUE);
    cr_expect_eq(vuec_options_set(options, "scopeId", "\xff"), VUEC_BAD_VALUE);
    cr_expect_eq(vuec_options_set(options, "aim", "vue3"), VUEC_UNKNOWN_OPTION);
    cr_expect_eq(vuec_options_bind(options, "name", "ref"), VUEC_BAD_VALUE);
    cr_expect_eq(vuec_options_set_number(options, 0, 2), VUEC_BAD_VALUE);
    cr_expect_eq(vuec_options_set_number(options, SIZE_MAX, 0), VUEC_UNKNOWN_OPTION);
}

Test(api, options_copy_their_texts_and_forget_them_on_reset)
{
    char delimiter[] = "%%";
    vuec_options_set(options, "delimiters", delimiter);
    vuec_options_set(options, "delimiters", delimiter);
    delimiter[0] = '?';
    cr_expect(strstr(compile("<p>%%a%%</p>")->code.bytes, "_s(a)"));
    vuec_options_reset(options);
    cr_expect(strstr(compile("<p>%%a%%</p>")->code.bytes, "\"%%a%%\""));
}

Test(api, one_delimiter_is_an_error)
{
    vuec_options_set(options, "delimiters", "[[");
    cr_expect_str_eq(compile("<p/>")->diagnostics[0].code, "invalid-delimiters");
}

Test(api, places_invalid_utf8_in_bytes_and_in_units)
{
    const vuec_result *result = compile("<p>\n\xf0\x9f\x98\x80\xe9</p>");
    cr_assert_eq(result->error_count, 1);
    vuec_position start = result->diagnostics[0].start;
    cr_expect(start.line == 2 && start.column == 3 && start.offset == 6 && start.byte == 8);
    cr_expect_eq(result->code.length, 0);
}

static bool is_context(void *context, const char *tag, size_t length)
{
    return strlen(context) == length && memcmp(context, tag, length) == 0;
}

Test(api, uses_bindings_and_callbacks)
{
    vuec_options_set(options, "target", "vue3");
    vuec_options_set(options, "format", "esm");
    vuec_options_bind(options, "size", "props-aliased");
    vuec_options_alias(options, "size", "outer");
    vuec_options_on_custom_element(options, is_context, "x-a");
    const char *code = compile("<x-a>{{ size }}</x-a>")->code.bytes;
    cr_expect(strstr(code, "(\"x-a\", null, _toDisplayString($props['outer'])"), "%s", code);
}
