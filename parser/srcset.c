#include "parser/srcset.h"

#include "support/ascii.h"
#include "support/unicode.h"

static bool ends_url(Slice after_comma)
{
    return after_comma.length == 0 || ascii_is_html_space(after_comma.bytes[0]) ||
           after_comma.bytes[0] == ',' || after_comma.bytes[0] == '~' ||
           slice_starts_with(after_comma, "./") || slice_starts_with(after_comma, "../") ||
           slice_starts_with(after_comma, "@/");
}

static Slice first_word(Slice text)
{
    uint32_t length = 0;
    while (length < text.length && !ascii_is_html_space(text.bytes[length]))
        length++;
    return slice_range(text, 0, length);
}

/* Takes the candidate and its comma off `rest`, which is absent after the last one. */
static SrcsetCandidate take_candidate(Slice *rest)
{
    SrcsetCandidate candidate = {0};
    Slice text = js_trim_start(*rest);
    bool in_url = true;
    uint32_t end = 0;
    for (; end < text.length; end++) {
        in_url = in_url && !ascii_is_html_space(text.bytes[end]);
        if (text.bytes[end] != ',')
            continue;
        if (!in_url || end == 0 || ends_url(slice_from(text, end + 1)))
            break;
        candidate.inner_commas++;
    }
    *rest = end < text.length ? slice_from(text, end + 1) : NO_SLICE;

    candidate.text = js_trim_end(slice_range(text, 0, end));
    candidate.url = first_word(candidate.text);
    Slice after_url = slice_from(candidate.text, candidate.url.length);
    while (after_url.length > 0 && ascii_is_html_space(after_url.bytes[0]))
        after_url = slice_from(after_url, 1);
    candidate.descriptor = first_word(after_url);
    return candidate;
}

SrcsetCandidates srcset_parse(Arena *arena, Slice text)
{
    SrcsetCandidates candidates = {0};
    for (Slice rest = text.bytes ? text : SLICE(""); rest.bytes;)
        LIST_PUSH(arena, &candidates, take_candidate(&rest));
    return candidates;
}
