/* The Vue 3 stages through the library: what has no counterpart in the reference to compare with.
 */
#include "tests/unit/fixture.h"
#include "tests/unit/pipelines.h"
#include "transform/vue3/helper_set.h"
#include "transform/vue3/scopes.h"

static Slice compile(const char *settings, const char *template)
{
    vuec_compiler *compiler = vuec_compiler_new();
    vuec_options *options = pipeline_options(&(Pipeline){VUEC_TEMPLATE, settings});
    const vuec_result *result =
        vuec_compile(compiler, VUEC_TEMPLATE, options, template, strlen(template));
    cr_expect_eq(result->error_count, 0);
    Slice code = arena_copy(test_arena(), (Slice){result->code.bytes, result->code.length});
    vuec_options_free(options);
    vuec_compiler_free(compiler);
    return code;
}

Test(vue3, a_helper_that_loses_its_last_use_loses_its_place)
{
    HelperSet set = {0};
    helper_set_use(&set, HELPER_CREATE_VNODE);
    helper_set_use(&set, HELPER_UNREF);
    helper_set_release(&set, HELPER_CREATE_VNODE);
    helper_set_release(&set, HELPER_FRAGMENT);
    helper_set_use(&set, HELPER_CREATE_VNODE);
    cr_expect_eq(set.count, 2);
    cr_expect_eq(set.order[0], HELPER_UNREF);
    cr_expect_eq(set.order[1], HELPER_CREATE_VNODE);
}

Test(vue3, a_name_keeps_the_level_of_its_outermost_scope)
{
    Scopes scopes = {0};
    uint32_t outer = scopes_enter(&scopes);
    scopes_declare(test_arena(), &scopes, SLICE("item"));
    uint32_t inner = scopes_enter(&scopes);
    scopes_declare(test_arena(), &scopes, SLICE("item"));
    scopes_declare(test_arena(), &scopes, SLICE("index"));
    cr_expect_eq(scopes_level(&scopes, SLICE("index")), 2);
    scopes_leave(&scopes, inner);
    cr_expect_eq(scopes_level(&scopes, SLICE("item")), 1);
    cr_expect_eq(scopes_level(&scopes, SLICE("index")), 0);
    scopes_leave(&scopes, outer);
    cr_expect_eq(scopes_level(&scopes, SLICE("item")), 0);
}

Test(vue3, common_js_requires_helpers_and_assets)
{
    expect_text(compile("target=vue3 format=cjs transformAssetUrls", "<img src=\"./a.png\">"),
                "const { openBlock: _openBlock, createElementBlock: _createElementBlock } = "
                "require(\"vue\")\n"
                "const _imports_0 = require('./a.png')\n\n\n"
                "exports.render = function render(_ctx, _cache) {\n"
                "  return (_openBlock(), _createElementBlock(\"img\", { src: _imports_0 }))\n"
                "}");
}

Test(vue3, a_classic_script_declares_only_the_render_function)
{
    expect_text(compile("target=vue3 format=script", "{{ a }}"),
                "var render = (() => {\n"
                "const { toDisplayString: _toDisplayString } = Vue\n\n"
                "return function render(_ctx, _cache) {\n"
                "  return _toDisplayString(_ctx.a)\n"
                "}\n})();");
}

Test(vue3, the_optimised_tree_shows_flags_caches_and_hoists)
{
    expect_text(
        compile(VUE3_MODULE "emit=optimized-ast", "<p :a=\"b\"><i/></p>"),
        "{\"type\":\"root\",\"start\":0,\"end\":0,\"children\":["
        "{\"type\":\"element\",\"start\":0,\"end\":18,\"tag\":\"p\",\"block\":true,"
        "\"patchFlags\":\"PROPS\",\"props\":\"{ a: _ctx.b }\","
        "\"dynamicProps\":\"_hoisted_1\",\"children\":["
        "{\"type\":\"element\",\"start\":10,\"end\":14,\"tag\":\"i\",\"static\":true,"
        "\"patchFlags\":\"CACHED\",\"children\":[]}]}],"
        "\"hoists\":[{\"type\":\"hoist\",\"start\":0,\"end\":0,\"code\":\"[\\\"a\\\"]\"}]}");
}

Test(vue3, skip_stringify_keeps_static_runs_as_vnodes)
{
    const char *run = "<p><i id=a /><i id=a /><i id=a /><i id=a /><i id=a /></p>";
    cr_expect(slice_contains(compile(VUE3_MODULE, run), "_createStaticVNode"));
    cr_expect_not(slice_contains(compile(VUE3_MODULE "skipStringify", run), "_createStaticVNode"));
}
