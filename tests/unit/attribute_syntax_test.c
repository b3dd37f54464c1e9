#include "parser/srcset.h"
#include "parser/style_text.h"
#include "parser/url.h"
#include "tests/unit/fixture.h"

static void expect_style(const char *text, StyleDialect dialect, const char *json, bool departs)
{
    StyleText style = style_text_parse(test_arena(), slice_of(text), dialect);
    expect_text(style_text_json(test_arena(), &style), json);
    cr_expect_eq(style.departs, departs, "%s", text);
}

Test(style_text, lists_names_as_an_object_does)
{
    expect_style("b:1; 2:x; a : 2;b:3;;c", STYLE_DIALECT_VUE2,
                 "{\"2\":\"x\",\"b\":\"3\",\"a\":\"2\"}", false);
}

Test(style_text, splits_outside_strings_parentheses_and_comments)
{
    expect_style("a:url(x;y);b:1", STYLE_DIALECT_VUE3, "{\"a\":\"url(x;y)\",\"b\":\"1\"}", false);
    expect_style("a:'x;y'", STYLE_DIALECT_VUE3, "{\"a\":\"'x;y'\"}", true);
    expect_style("/* a:1; */b:2", STYLE_DIALECT_VUE3, "{\"b\":\"2\"}", false);
    expect_style("/* a:1; */b:2", STYLE_DIALECT_VUE2, "{\"b\":\"2\"}", true);
    expect_style("a:1\n 2", STYLE_DIALECT_VUE2, "{\"a\":\"1\\n 2\"}", true);
}

Test(style_text, reads_an_open_string_as_the_reference_does)
{
    expect_style("a:url(it's);b:1", STYLE_DIALECT_VUE2, "{\"a\":\"url(it's)\",\"b\":\"1\"}", false);
}

Test(srcset, keeps_commas_inside_urls)
{
    SrcsetCandidates list = srcset_parse(test_arena(), SLICE("/w_2,h_2/a 1x,./b,./c\n2x,"));
    cr_assert_eq(list.count, 4);
    expect_text(list.items[0].url, "/w_2,h_2/a");
    cr_expect_eq(list.items[0].inner_commas, 1);
    expect_text(list.items[1].url, "./b");
    expect_text(list.items[2].descriptor, "2x");
    expect_text(list.items[3].url, "");
}

Test(url, has_the_parts_that_node_gives)
{
    Url url = url_parse(test_arena(), SLICE(" .\\a b.svg?x#it's "));
    expect_text(url.path, "./a%20b.svg?x");
    expect_text(url.hash, "#it%27s");
    url = url_parse(test_arena(), SLICE("HTTP://me@Example.com:80?q"));
    expect_text(url.origin, "http://example.com:80");
    expect_text(url.path, "/?q");
}

Test(url, joins_and_decodes)
{
    expect_text(url_join_paths(test_arena(), SLICE("/a/b/"), SLICE("../.././../c/")), "/c/");
    expect_text(url_join_paths(test_arena(), SLICE("a"), SLICE("../../c")), "../c");
    expect_text(url_decode(test_arena(), SLICE("%C3%A9%20")), "é ");
    expect_text(url_decode(test_arena(), SLICE("%C3%20")), "%C3%20");
}
