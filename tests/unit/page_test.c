#include "parser/page.h"
#include "tests/unit/fixture.h"

static Page parse(const char *text)
{
    return page_parse(test_arena(), slice_of(text));
}

static Slice content_of(const Page *page, uint32_t index)
{
    cr_assert_lt(index, page->scripts.count);
    return slice_span(page->text, page->scripts.items[index].content);
}

Test(page, reads_kinds_and_attributes)
{
    Page page = parse("<SCRIPT>a</script ><script type=module src='m.js'></script>"
                      "<script title='>' ID=\"t\" id=u type=text/x-template>b</SCRIPT>");
    cr_assert_eq(page.scripts.count, 3);
    cr_expect_eq(page.scripts.items[0].kind, PAGE_SCRIPT_CLASSIC);
    cr_expect_eq(page.scripts.items[1].kind, PAGE_SCRIPT_MODULE);
    cr_expect_eq(page.scripts.items[2].kind, PAGE_SCRIPT_DATA);
    expect_text(page.scripts.items[1].source_url, "m.js");
    expect_text(page.scripts.items[2].id, "t");
    expect_text(content_of(&page, 0), "a");
    expect_text(content_of(&page, 2), "b");
}

Test(page, skips_what_a_browser_reads_as_text)
{
    Page page = parse("<!-- <script>a</script> --><textarea><script>b</script></textarea>"
                      "<p title='<script>c</script>'><script>d</script>");
    cr_expect_eq(page.scripts.count, 1);
    expect_text(content_of(&page, 0), "d");
}

Test(page, a_script_in_a_comment_hides_an_end_tag)
{
    Page page = parse("<script><!-- <script></script> --></scripts></script>");
    expect_text(content_of(&page, 0), "<!-- <script></script> --></scripts>");
}

Test(page, a_script_may_run_to_the_end)
{
    Page page = parse("<script>a <");
    expect_text(content_of(&page, 0), "a <");
    page = parse("<script id='a");
    expect_text(content_of(&page, 0), "");
}

Test(page, finds_the_element_that_loads_a_file)
{
    Page page = parse("<script src=/js/app.js?v=2></script>");
    cr_expect_not_null(page_find_loader(&page, SLICE("site/js/app.js")));
    cr_expect_null(page_find_loader(&page, SLICE("site/js/my-app.js")));
}
