#include "parser/loop_syntax.h"

#include "parser/js/parser.h"
#include "support/unicode.h"

enum { KEYWORD_LENGTH = 2 };

/* Where the aliases' last two commas are, or NOT_FOUND. One comma alone is `last`. */
typedef struct {
    uint32_t previous, last;
} Commas;

static bool is_between_blanks(Slice text, uint32_t keyword)
{
    const char *after = text.bytes + keyword + KEYWORD_LENGTH;
    return js_trim_end(slice_range(text, 0, keyword)).length < keyword && after < slice_end(text) &&
           unicode_is_js_space(unicode_next(&after, slice_end(text)));
}

static uint32_t find_keyword(Slice text)
{
    for (uint32_t at = 1; at + KEYWORD_LENGTH < text.length; at++) {
        Slice word = {text.bytes + at, KEYWORD_LENGTH};
        if ((slice_is(word, "in") || slice_is(word, "of")) && is_between_blanks(text, at))
            return at;
    }
    return NOT_FOUND;
}

static uint32_t find_top_level_word(Slice text, Slice word)
{
    uint32_t at = js_find_top_level(text, 0, word);
    while (at != NOT_FOUND && !is_between_blanks(text, at))
        at = js_find_top_level(text, at + KEYWORD_LENGTH, word);
    return at;
}

static uint32_t find_top_level_keyword(Slice text)
{
    uint32_t in = find_top_level_word(text, SLICE("in"));
    uint32_t of = find_top_level_word(text, SLICE("of"));
    return in < of ? in : of;
}

/* Only a default value, a quoted key or a comment can hold a keyword or a comma of its own. */
static bool may_hold_code(Slice aliases)
{
    for (uint32_t at = 0; at < aliases.length; at++) {
        char byte = aliases.bytes[at];
        if (byte == '=' || byte == '\'' || byte == '"' || byte == '/')
            return true;
    }
    return false;
}

/* Parity: all up to the last `}` or `]` belongs to the value, even if that is several aliases. */
static uint32_t end_of_patterns(Slice aliases)
{
    uint32_t end = aliases.length;
    while (end > 0 && aliases.bytes[end - 1] != '}' && aliases.bytes[end - 1] != ']')
        end--;
    return end;
}

static Commas find_commas(Compilation *compilation, Slice aliases)
{
    uint32_t start = end_of_patterns(aliases);
    Commas any = {NOT_FOUND, NOT_FOUND};
    for (uint32_t at = start; at < aliases.length; at++) {
        if (aliases.bytes[at] == ',')
            any = (Commas){any.last, at};
    }
    if (any.last == NOT_FOUND || !may_hold_code(aliases))
        return any;

    Commas outer = {NOT_FOUND, NOT_FOUND};
    for (uint32_t at = 0; (at = js_find_top_level(aliases, at, SLICE(","))) != NOT_FOUND; at++) {
        if (at >= start)
            outer = (Commas){outer.last, at};
    }
    if (outer.previous != any.previous || outer.last != any.last)
        compilation_correct(compilation, CORRECTION_SPLITTING);
    return outer;
}

static void split_aliases(Compilation *compilation, LoopSyntax *parts)
{
    Slice rest = parts->aliases;
    Commas commas = find_commas(compilation, rest);
    if (commas.previous != NOT_FOUND) {
        parts->index = js_trim(slice_from(rest, commas.last + 1));
        rest.length = commas.last;
        commas.last = commas.previous;
    }
    if (commas.last != NOT_FOUND) {
        parts->key = js_trim(slice_from(rest, commas.last + 1));
        rest.length = commas.last;
    }
    parts->value = js_trim(rest);
}

/* Parity: either parenthesis goes, with or without the other. */
static Slice strip_parentheses(Slice text)
{
    if (slice_starts_with(text, "("))
        text = slice_from(text, 1);
    if (slice_ends_with(text, ")"))
        text.length--;
    return text;
}

bool loop_syntax_split(Compilation *compilation, Slice text, LoopSyntax *parts)
{
    uint32_t keyword = find_keyword(text);
    if (keyword == NOT_FOUND)
        return false;
    if (may_hold_code(slice_range(text, 0, keyword))) {
        uint32_t outer = find_top_level_keyword(text);
        if (outer != NOT_FOUND && outer != keyword) {
            compilation_correct(compilation, CORRECTION_SPLITTING);
            keyword = outer;
        }
    }
    *parts = (LoopSyntax){
        .aliases = strip_parentheses(js_trim(slice_range(text, 0, keyword))),
        .keyword = {text.bytes + keyword, KEYWORD_LENGTH},
        .source = js_trim(slice_from(text, keyword + KEYWORD_LENGTH)),
    };
    split_aliases(compilation, parts);
    return true;
}
