#include "parser/vue2/directive.h"
#include "parser/vue2/filters.h"
#include "parser/vue2/interpolation.h"
#include "parser/vue2/parser.h"
#include "support/buffer.h"
#include "support/limits.h"
#include "tests/unit/fixture.h"

static void add_outline(Buffer *outline, const Ast2Element *parent)
{
    for (const Ast2Node *node = parent->first_child; node; node = node->next) {
        buffer_add(outline, node->text);
        if (node->kind != AST2_ELEMENT) {
            buffer_add_byte(outline, node->flags & AST2_UNFINISHED ? '!' : ';');
            continue;
        }
        const Ast2Element *element = ast2_as_element(node);
        for (const Ast2Attribute *each = element->first_attribute; each; each = each->next) {
            buffer_add(outline,
                       ARENA_CONCAT(test_arena(), SLICE(" "), each->name, SLICE("="), each->value));
        }
        buffer_add_byte(outline, '(');
        add_outline(outline, element);
        buffer_add(outline, node->flags & AST2_UNCLOSED ? SLICE("!)") : SLICE(")"));
    }
}

static Compilation compilation_of(Slice source)
{
    static const Options options;
    return (Compilation){.arena = test_arena(), .options = &options, .source = source};
}

/* Elements are shown as `tag attributes(children)`, text ends in `;`, and `!` marks a fault. */
static void expect_tree(Markup2Rules rules, const char *markup, const char *expected)
{
    Compilation compilation = compilation_of(slice_of(markup));
    Buffer outline = {.arena = test_arena()};
    add_outline(&outline, vue2_parse(&compilation, (Span){0, compilation.source.length}, rules));
    expect_text(buffer_text(&outline), expected);
}

Test(vue2_markup, implies_end_tags_only_in_templates)
{
    expect_tree(MARKUP2_TEMPLATE, " <ul><li>a<li>b<br></li></ul> ", "ul(li(a;)li(b;br()))");
    expect_tree(MARKUP2_TEMPLATE, "<p>a<div>b</DIV></p>", "p(a;)div(b;)p()");
    expect_tree(MARKUP2_BLOCKS, " <p>a<br><div></div></p>", " ;p(a;br(div()!))");
}

Test(vue2_markup, reads_attributes)
{
    expect_tree(MARKUP2_TEMPLATE, "<a b c = d e='\"'f=\"&lt;&copy;&#10;\"/>",
                "a b= c=d e=\" f=<&copy;&#10;()");
    expect_tree(MARKUP2_TEMPLATE, "<a :[b c].d=e\xC2\xA0g/>", "a :[b c].d=e g=()");
}

Test(vue2_markup, keeps_raw_text)
{
    expect_tree(MARKUP2_TEMPLATE, "<textarea>\n<b></TEXTAREA >", "textarea(<b>;)");
    expect_tree(MARKUP2_TEMPLATE, "<p><script>a</p>", "p(script()a</p>!!)");
}

Test(vue2_markup, tells_comparisons_from_tags)
{
    expect_tree(MARKUP2_TEMPLATE, "<p>1 < 2 {{ a<b }}</p>", "p(1 < 2 {{ a<b }};)");
    expect_tree(MARKUP2_TEMPLATE, "<p>{{ a<br>c }}</p>", "p({{ a;br()c }};)");
    expect_tree(MARKUP2_TEMPLATE, "<p v-pre>{{ a<b }}</p>", "p v-pre=({{ a;;)");
}

Test(vue2_markup, limits_depth_only_in_templates)
{
    Buffer markup = {.arena = test_arena()};
    for (int depth = 0; depth <= LIMIT_ELEMENT_DEPTH; depth++)
        buffer_add_string(&markup, "<i>");
    buffer_add_string(&markup, "<b></u></B>");
    Compilation compilation = compilation_of(buffer_text(&markup));
    Span whole = {0, compilation.source.length};

    const Ast2Element *element = vue2_parse(&compilation, whole, MARKUP2_BLOCKS);
    while (element->first_child)
        element = ast2_as_element(element->first_child);
    expect_text(slice_span(compilation.source, element->end_tag), "</B>");
    cr_expect_not(compilation.halted);
    vue2_parse(&compilation, whole, MARKUP2_TEMPLATE);
    cr_expect(compilation.halted);
}

Test(vue2_interpolation, skips_what_cannot_be_one)
{
    Delimiters delimiters = vue2_delimiters(&(Options){0});
    Slice rest = SLICE("{{ a\r {{ b\r\n}}c{{}}");
    Interpolation found;
    cr_assert(vue2_take_interpolation(&rest, &delimiters, &found));
    expect_text(found.before, "{{ a\r ");
    expect_text(found.content, " b\r\n");
    cr_expect_not(vue2_take_interpolation(&rest, &delimiters, &found));
    expect_text(rest, "c{{}}");
}

Test(vue2_filters, nest_from_the_left)
{
    Filtered filtered = vue2_apply_filters(test_arena(), SLICE("a || (b | c) | d() | e-f(1, '|')"));
    expect_text(filtered.code, "_f(\"e-f\")(_f(\"d\")(a || (b | c)),1, '|')");
    cr_expect_not(filtered.splits_otherwise);

    filtered = vue2_apply_filters(test_arena(), SLICE("'6' / a | b"));
    expect_text(filtered.code, "_f(\"b\")('6' / a)");
    cr_expect(filtered.splits_otherwise);
}

Test(vue2_directive, splits_into_parts)
{
    Directive2Syntax parts;
    vue2_split_directive(test_arena(), SLICE("v-tip:[a.b].x.2.x"), &parts);
    expect_text(parts.name, "tip");
    expect_text(parts.argument, "a.b");
    cr_expect(parts.is_dynamic);
    cr_assert_eq(parts.modifiers.count, 2);
    expect_text(parts.modifiers.items[0], "2");

    vue2_split_directive(test_arena(), SLICE("v-on:a:b"), &parts);
    cr_expect_eq(parts.kind, DIRECTIVE2_ON);
    vue2_split_directive(test_arena(), SLICE("v-bind.prop"), &parts);
    cr_expect_eq(parts.kind, DIRECTIVE2_OTHER);
}
