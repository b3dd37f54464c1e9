/* Which objects count as components, and what is written for them. tests/precompile runs it. */
#include "api/vuec.h"
#include "tests/unit/fixture.h"

static vuec_compiler *compiler;
static vuec_options *options;

static void set(const char *name, const char *value)
{
    cr_assert_eq(vuec_options_set(options, name, value), VUEC_SET);
}

static void set_up(void)
{
    compiler = vuec_compiler_new();
    options = vuec_options_new();
    set("target", "vue3");
}

static void tear_down(void)
{
    vuec_compiler_free(compiler);
    vuec_options_free(options);
}

TestSuite(precompile, .init = set_up, .fini = tear_down);

static const vuec_result *run(const char *source)
{
    return vuec_compile(compiler, VUEC_SCRIPT, options, source, strlen(source));
}

static void expect_compiled(const char *source)
{
    const vuec_result *result = run(source);
    cr_expect(result->templates_compiled == 1 && result->diagnostic_count == 0, "%s", source);
}

static void expect_ignored(const char *source)
{
    const vuec_result *result = run(source);
    cr_expect_str_eq(result->code.bytes, source);
    cr_expect_eq(result->diagnostic_count, 0, "%s", source);
}

static void expect_left(const char *code, const char *source)
{
    const vuec_result *result = run(source);
    cr_assert(result->templates_left == 1 && result->diagnostic_count == 1, "%s", source);
    cr_expect_str_eq(result->diagnostics[0].code, code, "%s", source);
    cr_expect_str_eq(result->code.bytes, source);
}

static void expect_in_code(const char *source, const char *part)
{
    const char *code = run(source)->code.bytes;
    cr_expect_not_null(strstr(code, part), "%s\nlacks %s", code, part);
}

Test(precompile, compiles_what_is_given_to_vue)
{
    expect_compiled("Vue.component('a', { template: 'text', own: 1 })");
    expect_compiled("import { defineComponent as d } from 'vue'; d({ 'template': '<p/>' })");
    expect_compiled("const { h } = require('vue'); const a = { template: '<p/>' }; h(a)");
    expect_compiled("(0, Vue.createApp)().use(b).component('a', { template: '<p/>' })");
    expect_compiled("Vue.defineAsyncComponent(() => ({ template: '<p/>' }))");
}

Test(precompile, compiles_what_looks_like_a_component)
{
    expect_compiled("export default { template: '<p/>' }");
    expect_compiled("const TodoItem = { template: '<p/>' }");
    expect_compiled("x = { template: '<p/>', data() {} }");
    expect_compiled("x = [{ path: '/', component: { template: '<p/>' } }]");
    expect_compiled("register('a', { props: ['b'], template: '<p v-if=\"b\"/>' })");
    expect_compiled("/* @vue/component */ register({ template: 'text' })");
}

Test(precompile, ignores_other_objects)
{
    expect_ignored("$(a).tooltip({ template: '<div class=\"tip\"></div>' })");
    expect_ignored("const Default = { html: false, template: '<div></div>' }");
    expect_ignored("angular.module('a').component('b', { template: '<p>{{ c }}</p>' })");
    expect_ignored("export default { template: '<p/>', controller() {} }");
    expect_ignored("@Component({ selector: 'a', template: '<p>{{ b }}</p>' }) class A {}");
    expect_ignored("new Ractive({ template: '<p>{{ a }}</p>', data() {} })");
    expect_ignored("export default { template: '<p><%= a %></p>' }");
    expect_ignored("new HtmlPlugin({ template: './index.html' })");
    expect_ignored("Vue.createApp({ render() {}, props: { template: String } })");
    expect_ignored("Vue.createApp({ render() {}, data: () => ({ template: '<p v-if=\"a\"/>' }) })");
    expect_ignored("Vue.createApp({ render() {}, template: '<p/>' })");
    expect_ignored("const a = { ...b }; a.template &&= c; Vue.h(a)");
    expect_ignored("// vuec-ignore\nexport default { template: '<p/>', data() {} }");
}

Test(precompile, reports_what_is_left)
{
    expect_left("dynamic-template", "Vue.createApp({ template: `<p>${t('a')}</p>` })");
    expect_left("dynamic-template", "let a = '<p/>'; a += b; Vue.createApp({ template: a })");
    expect_left("dynamic-template",
                "const a = ['<p/>']; a.push(b); Vue.h({ template: a.join('') })");
    expect_left("dynamic-template", "const A = { template: '<p/>', data() {} }; A.template = b");
    expect_left("dynamic-template",
                "Vue.h({ template: '<p/>', created() { this.$options.template = a } })");
    expect_left("dynamic-option", "Vue.createApp({ template: '<p/>', delimiters })");
    expect_left("markup-not-found", "Vue.createApp({ template: '#a' })");
    expect_left("markup-not-found", "import { createApp as a } from 'vue'; a({}).mount('#b')");
    expect_left("compiler-call", "import { compile } from 'vue'; compile(a)");
    expect_left("unsure-component", "export default { template: '<p/>', middleware: [] }");
    expect_left("unsure-component", "export const tip = { template: '<p/>' }");
    expect_left("unsure-component", "x = { computed: { a() { return { template: this.b } } } }");
}

Test(precompile, strict_makes_that_an_error)
{
    const char *source = "\nVue.createApp({ template: '\xC3\xA9' + a })";
    cr_expect_eq(run(source)->error_count, 0);
    set("strict", "true");
    const vuec_result *result = run(source);
    cr_assert_eq(result->error_count, 1);
    cr_expect_eq(result->diagnostics[0].start.line, 2);
    cr_expect_eq(result->diagnostics[0].start.column, 27);
}

Test(precompile, a_fault_in_a_template_is_located_past_escapes)
{
    const char *source = "Vue.h({ template: '<p title=\\'\\u00e9\\'>\\n' + '<b></p>' })";
    const vuec_result *result = run(source);
    cr_assert(result->templates_compiled == 1 && result->diagnostic_count == 1);
    cr_expect_not(result->diagnostics[0].is_error);
    cr_expect_str_eq(source + result->diagnostics[0].start.byte, "<b></p>' })");
}

Test(precompile, only_scripts_with_a_clue_are_parsed)
{
    expect_ignored("not JavaScript (");
    cr_expect_str_eq(run("not JavaScript ( template")->diagnostics[0].code, "script-syntax");
}

Test(precompile, keeps_all_other_bytes)
{
    Slice code =
        slice_of(run("\xEF\xBB\xBF/* a */\r\nVue.h({ b, template: 'c' /* d */ })\r\n")->code.bytes);
    cr_expect(slice_starts_with(code, "\xEF\xBB\xBF/* a */\r\nVue.h({ b, render: "));
    cr_expect(slice_ends_with(code, " /* d */ })\r\n"));
}

Test(precompile, takes_helpers_from_where_the_script_has_vue)
{
    expect_in_code("'use client'; export default { template: '<p/>' }", "'use client'; import { ");
    expect_in_code("import { h } from './vue.esm-browser.js'; h({ template: '<p/>' })",
                   "} from \"./vue.esm-browser.js\";");
    expect_in_code("module.exports = { template: '<p/>' }", "require(\"vue\").openBlock");
    expect_in_code("Vue.h({ template: '<p/>' })", "(Vue.openBlock");
    expect_in_code("export const install = Vue => Vue.component('a', { template: '<p/>' })",
                   "} from \"vue\";");
}

Test(precompile, only_sloppy_scripts_keep_with)
{
    set("target", "vue2");
    expect_in_code("new Vue({ template: '<p>{{ a }}</p>' })", "with(this)");
    expect_in_code("'use strict'; new Vue({ template: '<p>{{ a }}</p>' })", "var _vm=this");
    expect_in_code("class A { b = new Vue({ template: '<p>{{ a }}</p>' }) }", "var _vm=this");
    expect_in_code("export default { template: '<p>{{ a }}</p>' }", "var _vm=this");
}

Test(precompile, a_template_that_is_left_overrides_a_compiled_base)
{
    set("target", "vue2");
    expect_in_code("Vue.extend({ extends: Base, template: a })", "render: null, template: a");
    expect_in_code("Vue.extend(Object.assign({}, Base, { template: a }))", "render: null, ");
}

Test(precompile, asks_for_a_file_and_drops_its_import)
{
    const char *source = "import a from './a.html'\nexport default { template: a }";
    cr_expect_str_eq(run(source)->details.bytes, "{\"wanted\":[\"file ./a.html\"]}");
    set("markup", "file ./a.html\n<p/>");
    expect_compiled(source);
    cr_expect_null(strstr(run(source)->code.bytes, "a.html"));
    expect_in_code("import a from './a.html'\nexport default { template: a, b: a }", "a.html");
}

Test(precompile, takes_x_templates_from_pages_that_agree)
{
    const char *source = "Vue.h({ template: '#a' })";
    set("pageText", "<script type=text/x-template id=a><p/></script>");
    set("pageText", "<script type=text/x-template id=b>{% if c %}</script>");
    expect_compiled(source);
    expect_left("dynamic-template", "Vue.h({ template: '#b' })");
    set("pageText", "<script type=text/x-template id=a><b/></script>");
    expect_left("markup-not-found", source);
}
