#include "parser/vue2/parser.h"

#include "parser/vue2/interpolation.h"
#include "parser/vue2/tag.h"
#include "runtime-helpers/tags.h"
#include "support/limits.h"
#include "support/unicode.h"

typedef struct {
    Ast2Element *element;
    Ast2Node **link; /* where the next child goes */
    bool in_v_pre;
} OpenElement;

typedef struct {
    TagReader reader;
    Arena *arena;
    bool is_template;
    bool keeps_comments;
    LIST_OF(OpenElement) open; /* the nameless root comes first */
    NameMap deep_tags; /* counts the open elements past the depth limit, by lower-case tag */
    Delimiters delimiters;
    const char *interpolation_checked; /* no interpolation that starts before this holds a tag */
} Parser;

static Slice rest_of(const Parser *parser, const char *at)
{
    return slice_between(at, parser->reader.end);
}

static inline void append(Parser *parser, Ast2Node *node)
{
    OpenElement *parent = &LIST_LAST(&parser->open);
    *parent->link = node;
    parent->link = &node->next;
    parent->element->child_count++;
}

static inline Ast2Node *add_leaf(Parser *parser, Ast2Kind kind, Slice text, unsigned flags)
{
    Ast2Node *node = arena_allocate(parser->arena, sizeof *node);
    Span span = tag_reader_span(&parser->reader, text.bytes, slice_end(text));
    *node = (Ast2Node){NULL, text, span, kind, flags};
    append(parser, node);
    return node;
}

static void add_text(Parser *parser, const char *end, unsigned flags)
{
    Slice text = slice_between(parser->reader.at, end);
    if (text.length)
        add_leaf(parser, AST2_TEXT, text, flags | (js_trim_start(text).length ? 0 : AST2_BLANK));
    parser->reader.at = end;
}

static NameEntry *deep_tag(Parser *parser, Slice tag)
{
    return name_map_insert(parser->arena, &parser->deep_tags, unicode_lower(parser->arena, tag));
}

static inline void close_innermost(Parser *parser, Span end_tag, unsigned flags)
{
    Ast2Element *element = parser->open.items[--parser->open.count].element;
    element->end_tag = end_tag;
    element->node.flags |= flags;
    if (parser->open.count > LIMIT_ELEMENT_DEPTH)
        deep_tag(parser, element->node.text)->value--;
}

static Span here(const Parser *parser)
{
    return tag_reader_span(&parser->reader, parser->reader.at, parser->reader.at);
}

static Slice innermost_tag(const Parser *parser)
{
    return LIST_LAST(&parser->open).element->node.text;
}

static inline bool is_tag(Slice tag, const char *lower_case)
{
    return tag.length == strlen(lower_case) && ascii_lower(tag.bytes[0]) == lower_case[0] &&
           slice_equal_ignoring_ascii_case(tag, slice_of(lower_case));
}

/* Parity: SVG tags are known in any case, so `<Switch>` is not a component. */
static inline TagTraits traits_of(Slice tag)
{
    char lower[sizeof "foreignobject"];
    if (tag.length >= sizeof lower)
        return 0;
    if (!scan_finds(tag, scan_upper_case))
        return tag_traits(tag);
    for (uint32_t index = 0; index < tag.length; index++)
        lower[index] = ascii_lower(tag.bytes[index]);
    return tag_traits((Slice){lower, tag.length}) & TAG_VUE2_SVG;
}

static inline void apply_html_rules(Parser *parser, Ast2Node *node)
{
    TagTraits traits = traits_of(node->text);
    if ((traits & TAG_VUE2_CLOSES_PARAGRAPH) && slice_is(innermost_tag(parser), "p"))
        close_innermost(parser, here(parser), 0);
    if ((traits & TAG_VUE2_END_OPTIONAL) && slice_equal(innermost_tag(parser), node->text))
        close_innermost(parser, here(parser), 0);
    node->flags |= (traits & TAG_VUE2_VOID ? AST2_VOID | AST2_EMPTY : 0) |
                   (traits & (TAG_VUE2_HTML | TAG_VUE2_SVG) ? AST2_PLATFORM_TAG : 0) |
                   (traits & TAG_VUE2_SVG ? AST2_SVG_TAG : 0);
}

static inline void open_element(Parser *parser, Ast2Element *element)
{
    bool in_v_pre =
        LIST_LAST(&parser->open).in_v_pre || (element->names & ast2_name_bit(NAME2_V_PRE));
    if (parser->open.count > LIMIT_ELEMENT_DEPTH) {
        deep_tag(parser, element->node.text)->value++;
        if (parser->is_template) {
            compilation_halt(parser->reader.compilation, DIAGNOSTIC_ELEMENT_DEPTH_LIMIT,
                             element->node.span);
            parser->reader.at = parser->reader.end;
        }
    }
    LIST_PUSH(parser->arena, &parser->open,
              (OpenElement){element, &element->first_child, in_v_pre});
}

static void skip_line_feed(TagReader *reader)
{
    if (reader->at < reader->end && *reader->at == '\n')
        reader->at++;
}

/* Parity: an end tag whose name merely starts with the element's ends it too. */
static const char *find_raw_text_end(Parser *parser, Slice tag)
{
    Slice rest = rest_of(parser, parser->reader.at);
    for (uint32_t at = 0; (at = slice_find(rest, SLICE("</"), at)) != NOT_FOUND; at += 2) {
        if (rest.length - (at + 2) > tag.length &&
            slice_equal_ignoring_ascii_case((Slice){rest.bytes + at + 2, tag.length}, tag))
            return rest.bytes + at;
    }
    return parser->reader.end;
}

static void read_raw_text(Parser *parser, Slice tag)
{
    TagReader *reader = &parser->reader;
    const char *text_end = find_raw_text_end(parser, tag);
    const char *tag_end = vue2_find_tag_end(reader, text_end);
    if (tag_end == reader->end) {
        close_innermost(parser, here(parser), reader->at == reader->end ? AST2_UNCLOSED : 0);
        add_text(parser, reader->end, AST2_UNFINISHED);
        return;
    }
    /* Parity: this is the second line feed that a textarea loses. */
    if (is_tag(tag, "textarea"))
        skip_line_feed(reader);
    add_text(parser, text_end, 0);
    reader->at = tag_end + 1;
    close_innermost(parser, tag_reader_span(reader, text_end, reader->at), 0);
}

static inline bool read_start_tag(Parser *parser)
{
    Ast2Element *element = vue2_read_start_tag(&parser->reader);
    if (!element)
        return false;
    Slice tag = element->node.text;
    if (parser->is_template)
        apply_html_rules(parser, &element->node);
    append(parser, &element->node);
    bool is_textarea = is_tag(tag, "textarea");
    if (is_textarea || is_tag(tag, "pre"))
        skip_line_feed(&parser->reader);
    if (element->node.flags & AST2_EMPTY)
        return true;
    open_element(parser, element);
    if (is_textarea || is_tag(tag, "script") || is_tag(tag, "style"))
        read_raw_text(parser, tag);
    return true;
}

/* The element's place in `open`, or zero. */
static uint32_t find_open_element(Parser *parser, Slice tag)
{
    uint32_t depth = parser->open.count - 1;
    if (depth > LIMIT_ELEMENT_DEPTH && deep_tag(parser, tag)->value == 0)
        depth = LIMIT_ELEMENT_DEPTH;
    bool is_unicode = scan_finds(tag, scan_non_ascii);
    if (is_unicode)
        tag = unicode_lower(parser->arena, tag);
    for (; depth > 0; depth--) {
        Slice open_tag = parser->open.items[depth].element->node.text;
        if (is_unicode && open_tag.length == tag.length)
            open_tag = unicode_lower(parser->arena, open_tag);
        if (slice_equal_ignoring_ascii_case(open_tag, tag))
            break;
    }
    return depth;
}

static void close_by_search(Parser *parser, Slice tag, Span span)
{
    uint32_t depth = find_open_element(parser, tag);
    if (depth > 0) {
        while (parser->open.count > depth + 1)
            close_innermost(parser, span, AST2_UNCLOSED);
        close_innermost(parser, span, 0);
    } else if (is_tag(tag, "br") || is_tag(tag, "p")) {
        /* As in a browser, these two stray end tags make an element. */
        Ast2Element *element = ARENA_NEW(parser->arena, Ast2Element);
        TagTraits traits = traits_of(tag);
        unsigned flags = (is_tag(tag, "br") ? AST2_EMPTY : 0) |
                         (traits & TAG_VUE2_VOID ? AST2_VOID : 0) |
                         (traits & TAG_VUE2_HTML ? AST2_PLATFORM_TAG : 0);
        element->node = (Ast2Node){NULL, tag, span, AST2_ELEMENT, flags};
        element->end_tag = span;
        append(parser, &element->node);
    }
}

static inline bool is_end_tag(Parser *parser, const char *at)
{
    const char *end = parser->reader.end;
    return end - at > 2 && at[1] == '/' && vue2_starts_tag_name(at + 2, end) &&
           vue2_find_tag_end(&parser->reader, at) < end;
}

static inline void read_end_tag(Parser *parser)
{
    TagReader *reader = &parser->reader;
    const char *start = reader->at;
    const char *tag_end = vue2_find_tag_end(reader, start);
    reader->at = tag_end + 1;
    Span span = tag_reader_span(reader, start, reader->at);
    if (slice_equal(innermost_tag(parser), slice_between(start + 2, tag_end)))
        close_innermost(parser, span, 0);
    else
        close_by_search(parser, vue2_tag_name(start + 2, tag_end), span);
}

/* Comments, conditional comments and doctypes. False if there is none, or it never ends. */
static bool read_declaration(Parser *parser)
{
    TagReader *reader = &parser->reader;
    Slice rest = rest_of(parser, reader->at);
    bool is_comment = slice_starts_with(rest, "<!--");
    Slice doctype = SLICE("<!doctype ");
    Slice closer = is_comment ? SLICE("-->") : SLICE("]>");
    if (!is_comment && !slice_starts_with(rest, "<![")) {
        if (rest.length <= doctype.length || rest.bytes[doctype.length] == '>' ||
            !slice_equal_ignoring_ascii_case(slice_range(rest, 0, doctype.length), doctype) ||
            vue2_find_tag_end(reader, reader->at) == reader->end)
            return false;
        closer = SLICE(">");
    }
    uint32_t close = slice_find(rest, closer, 0);
    if (close == NOT_FOUND)
        return false;
    reader->at += close + closer.length;
    if (is_comment && parser->keeps_comments) {
        /* Parity: in `<!-->` and `<!--->`, the dashes that both ends share are the content. */
        Slice content = close >= 4 ? slice_range(rest, 4, close) : slice_range(rest, close, 4);
        Ast2Node *comment = add_leaf(parser, AST2_COMMENT, content, 0);
        comment->span = tag_reader_span(reader, rest.bytes, reader->at);
    }
    return true;
}

static inline bool ends_text(Parser *parser, const char *at)
{
    Slice rest = rest_of(parser, at);
    return vue2_starts_tag_name(at + 1, slice_end(rest)) || is_end_tag(parser, at) ||
           slice_starts_with(rest, "<!--") || slice_starts_with(rest, "<![");
}

/* If what looks like a start tag at `at` is a comparison inside an interpolation, as in
 * `{{ a<b }}`, gives the end of that interpolation. */
static const char *skip_comparison(Parser *parser, const char *text_start, const char *at)
{
    if (!parser->is_template || at < parser->interpolation_checked ||
        !vue2_starts_tag_name(at + 1, parser->reader.end) || LIST_LAST(&parser->open).in_v_pre)
        return NULL;
    const char *content =
        vue2_find_open_interpolation(slice_between(text_start, at), &parser->delimiters);
    if (!content)
        return NULL;
    Slice rest = rest_of(parser, at);
    uint32_t close = slice_find(rest, parser->delimiters.close, 0);
    parser->interpolation_checked = close == NOT_FOUND ? slice_end(rest) : at + close;
    if (close == NOT_FOUND)
        return NULL;

    /* Parity: real markup stays markup, even between the delimiters. */
    Slice inside = slice_range(rest, 0, close);
    Slice tag = vue2_tag_name(at + 1, slice_end(inside));
    if (slice_starts_with(slice_from(inside, 1 + tag.length), ">") ||
        slice_contains(inside, "</") || slice_contains(inside, "/>") ||
        (slice_has_byte(inside, '>') && (traits_of(tag) & TAG_VUE2_VOID)) ||
        !vue2_is_valid_interpolation(parser->reader.compilation,
                                     slice_between(content, slice_end(inside))))
        return NULL;
    compilation_correct(parser->reader.compilation, CORRECTION_SPLITTING);
    return slice_end(inside) + parser->delimiters.close.length;
}

static void read_text(Parser *parser, const char *from)
{
    const char *end = parser->reader.end;
    const char *unchecked = parser->reader.at;
    const char *last_less_than = NULL;
    for (const char *at = from; (at = scan_to_byte(at, end, '<')) < end;) {
        if (!ends_text(parser, at)) {
            last_less_than = at++;
            continue;
        }
        const char *after = skip_comparison(parser, unchecked, at);
        if (!after) {
            add_text(parser, at, 0);
            break;
        }
        unchecked = at = after;
        last_less_than = NULL;
    }
    if (parser->reader.at > from)
        return;
    if (last_less_than == parser->reader.at)
        add_text(parser, end, AST2_UNFINISHED);
    else
        add_text(parser, last_less_than ? last_less_than : end, 0);
}

/* Parity: a malformed start tag is dropped up to its fault. What follows is text, even a doctype.
 */
static void drop_malformed_tag(Parser *parser, const char *start)
{
    if (parser->is_template)
        add_leaf(parser, AST2_TEXT, slice_between(start, parser->reader.at), AST2_DROPPED)
            ->text.length = 0;
    Slice rest = rest_of(parser, parser->reader.at);
    if (slice_starts_with(rest, "<!") && !ends_text(parser, rest.bytes) &&
        slice_has_byte(slice_from(rest, 1), '<'))
        read_text(parser, rest.bytes);
}

static inline void read_next(Parser *parser)
{
    TagReader *reader = &parser->reader;
    const char *at = reader->at;
    if (*at != '<') {
        /* Most text is the indentation of a tag. */
        const char *after = scan_until(at, reader->end, vue2_not_ascii_space);
        if (after == reader->end || *after != '<' || !ends_text(parser, after)) {
            read_text(parser, after);
            return;
        }
        add_leaf(parser, AST2_TEXT, slice_between(at, after), AST2_BLANK);
        at = reader->at = after;
    }
    if (vue2_starts_tag_name(at + 1, reader->end)) {
        if (!read_start_tag(parser))
            drop_malformed_tag(parser, at);
    } else if (is_end_tag(parser, at)) {
        read_end_tag(parser);
    } else if (!read_declaration(parser)) {
        if (ends_text(parser, at))
            add_text(parser, reader->end, AST2_UNFINISHED);
        else
            read_text(parser, at);
    }
}

const Ast2Element *vue2_parse(Compilation *compilation, Span range, Markup2Rules rules)
{
    enum { USUAL_DEPTH = 32 };
    Slice text = slice_span(compilation->source, range);
    if (rules == MARKUP2_TEMPLATE)
        text = js_trim(text);
    Parser parser = {
        .reader = {compilation, text.bytes, slice_end(text)},
        .arena = compilation->arena,
        .is_template = rules == MARKUP2_TEMPLATE,
        .keeps_comments = rules == MARKUP2_TEMPLATE && options_keep_comments(compilation->options),
        .delimiters = vue2_delimiters(compilation->options),
        .interpolation_checked = text.bytes,
    };
    Ast2Element *root = ARENA_NEW(parser.arena, Ast2Element);
    LIST_RESERVE(parser.arena, &parser.open, USUAL_DEPTH);
    LIST_PUSH(parser.arena, &parser.open, (OpenElement){root, &root->first_child, false});

    while (parser.reader.at < parser.reader.end)
        read_next(&parser);
    while (parser.open.count > 1)
        close_innermost(&parser, here(&parser), AST2_UNCLOSED);
    return root;
}
