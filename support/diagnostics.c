#include "support/diagnostics.h"

#include "support/unicode.h"

/* A detail may quote the input, and the code frame shows the rest. */
enum { LONGEST_DETAIL = 200 };

static const DiagnosticKind kinds[] = {
#define ERROR(id, code, number, message, hint) {code, message, hint, number, true},
#define WARNING(id, code, number, message, hint) {code, message, hint, number, false},
#include "support/diagnostics/all.def"
#undef ERROR
#undef WARNING
};

const DiagnosticKind *diagnostic_kind(DiagnosticId id)
{
    return &kinds[id];
}

bool diagnostic_is_listed(const DiagnosticList *list, DiagnosticId id, Span span)
{
    LIST_EACH (earlier, list) {
        if (earlier->id == id && earlier->span.start == span.start)
            return true;
    }
    return false;
}

static Slice shorten(Arena *arena, Slice detail)
{
    if (detail.length <= LONGEST_DETAIL)
        return detail;
    const char *cut = detail.bytes;
    while (cut < detail.bytes + LONGEST_DETAIL)
        unicode_next(&cut, slice_end(detail));
    return ARENA_CONCAT(arena, slice_between(detail.bytes, cut), SLICE("…"));
}

Slice diagnostic_message(Arena *arena, const Diagnostic *diagnostic)
{
    Slice message = slice_of(kinds[diagnostic->id].message);
    uint32_t hole = slice_find(message, SLICE("%s"), 0);
    if (hole == NOT_FOUND)
        return message;
    Slice detail = shorten(arena, diagnostic->detail);
    return ARENA_CONCAT(arena, slice_range(message, 0, hole), detail,
                        slice_from(message, hole + 2));
}
