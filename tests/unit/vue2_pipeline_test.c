#include "tests/unit/fixture.h"
#include "tests/unit/pipelines.h"

static const vuec_result *compile(const char *settings, const char *template)
{
    static vuec_compiler *compiler;
    if (!compiler)
        compiler = vuec_compiler_new();
    vuec_options *options = pipeline_options(&(Pipeline){VUEC_TEMPLATE, settings});
    const vuec_result *result =
        vuec_compile(compiler, VUEC_TEMPLATE, options, template, strlen(template));
    vuec_options_free(options);
    return result;
}

static void expect_code(const char *settings, const char *template, const char *expected)
{
    const vuec_result *result = compile(settings, template);
    cr_expect_eq(result->error_count, 0, "%s", template);
    expect_text(slice_of(result->code.bytes), expected);
}

static void expect_in_code(const char *settings, const char *template, const char *expected)
{
    const char *code = compile(settings, template)->code.bytes;
    cr_expect(strstr(code, expected), "%s is not in %s", expected, code);
}

Test(vue2_pipeline, hoists_static_trees)
{
    const char *template = "<p><b><i/></b>{{ a }}</p>";
    expect_code("", template, "with(this){return _c('p',[_m(0),_v(_s(a))])}");
    const vuec_result *result = compile("", template);
    cr_assert_eq(result->static_render_function_count, 1);
    cr_expect_str_eq(result->static_render_functions[0].bytes,
                     "with(this){return _c('b',[_c('i')])}");
    cr_expect_eq(compile("skipOptimize", template)->static_render_function_count, 0);
}

Test(vue2_pipeline, prefixes_all_but_locals_and_globals)
{
    expect_code("stripWith globals=$",
                "<p><b v-for=\"{ a = b } in a\" @c=\"$({ a, b }, Math, $event)\"/></p>",
                "var _vm=this,_c=_vm._self._c;return _c('p',_vm._l((_vm.a),function({ a = _vm.b })"
                "{return _c('b',{on:{\"c\":function($event){return $({ a, b: _vm.b }, Math, $event)"
                "}}})}),0)");
}

#define DECLARATIONS                                                                               \
    "var render = function render(){var _vm=this,_c=_vm._self._c;return _c('p')\n}\n"              \
    "var staticRenderFns = []\n"

Test(vue2_pipeline, writes_each_format)
{
    expect_code("format=sfc dev", "<p/>", DECLARATIONS "render._withStripped = true");
    expect_code("format=script", "<p/>", DECLARATIONS);
    expect_code("format=esm dev", "<p/>",
                DECLARATIONS "render._withStripped = true\nexport { render, staticRenderFns }\n");
    expect_code("format=cjs", "<p/>",
                DECLARATIONS
                "exports.render = render\nexports.staticRenderFns = staticRenderFns\n");
}

Test(vue2_pipeline, hashes_slots_as_they_read_under_with)
{
    const char *template = "<a-b v-if=\"c\" #d>é😀{{ { e } | f }}</a-b>";
    const char *hash = strstr(compile("", template)->code.bytes, ",null,false,");
    cr_assert_not_null(hash);
    Slice expected = arena_copy(test_arena(), (Slice){hash, (uint32_t)strcspn(hash, ")") + 1});
    expect_in_code("format=esm", template, expected.bytes);
}

Test(vue2_pipeline, joins_strings_for_the_server)
{
    expect_code("ssr", "<p><b :id=\"a\">&lt;</b>{{ b }}<c-d/></p>",
                "with(this){return _c('p',[_ssrNode(\"<b\"+(_ssrAttr(\"id\",a))+\">&lt;</b>\"+"
                "_ssrEscape(_s(b))),_c('c-d')],2)}");
}

Test(vue2_pipeline, points_at_the_faulty_token_in_modules)
{
    const char *template = "<p\n :a=\"b c\"/>";
    const vuec_diagnostic *fault = compile("format=esm", template)->diagnostics;
    cr_expect_str_eq(fault->code, "invalid-expression");
    cr_expect(fault->start.line == 2 && fault->start.column == 8 && fault->end.column == 9);
    fault = compile("", template)->diagnostics;
    cr_expect(fault->start.column == 2 && fault->end.column == 10);
}

Test(vue2_pipeline, adds_warnings_only_in_its_own_formats)
{
    const char *template = "<p v-model=\"a\" v-on.stop=\"b\"><img alt=\"c\" </p>";
    cr_expect_eq(compile("format=sfc", template)->diagnostic_count, 0);
    const vuec_result *result = compile("format=esm", template);
    cr_assert(result->diagnostic_count == 3 && result->error_count == 0);
    cr_expect_str_eq(result->diagnostics[0].code, "model-on-plain-element");
    cr_expect_str_eq(result->diagnostics[1].code, "ignored-modifiers");
    cr_expect_str_eq(result->diagnostics[2].code, "dropped-tag");
}

Test(vue2_pipeline, tells_a_fault_once_for_all_input_types)
{
    cr_expect_eq(compile("", "<input v-model=\"a\" :type=\"b\" :id=\"c d\">")->error_count, 1);
}

Test(vue2_pipeline, prints_both_trees)
{
    const char *template = "<p>é<b v-if=\"a\"/></p>";
    expect_in_code(
        "emit=ast", template,
        "{\"type\":\"directive\",\"start\":7,\"end\":15,\"name\":\"v-if\",\"value\":\"a\"}");
    expect_in_code("emit=optimized-ast", template, "\"tag\":\"b\",\"if\":\"a\",\"else\":[]");
    expect_in_code("emit=optimized-ast", "<p><b/></p>", "\"static\":true,\"staticRoot\":true");
}
