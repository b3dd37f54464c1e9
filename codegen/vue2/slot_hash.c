/* The hash by which the runtime tells one set of scoped slots from another. */
#include "codegen/vue2/writer.h"
#include "support/unicode.h"

uint32_t writer2_begin_hash(Writer2 *writer)
{
    writer->hash_depth++;
    writer->helper_rivals++;
    return writer->body.text.length;
}

/* The "times 33" hash, over UTF-16 units from last to first. */
static uint32_t hash_backwards(uint32_t hash, Slice text)
{
    for (uint32_t end = text.length; end > 0;) {
        unsigned char byte = text.bytes[--end];
        if (byte < 0x80) {
            hash = hash * 33 ^ byte;
            continue;
        }
        const char *at = unicode_previous(text.bytes + end + 1);
        end = (uint32_t)(at - text.bytes);
        uint16_t units[2];
        for (unsigned count = unicode_to_utf16(unicode_next(&at, slice_end(text)), units); count--;)
            hash = hash * 33 ^ units[count];
    }
    return hash;
}

uint32_t writer2_end_hash(Writer2 *writer, uint32_t start)
{
    enum { SEED = 5381 };
    const Body2 *body = &writer->body;
    Slice text = {body->text.bytes, body->text.length};
    uint32_t hash = SEED;
    for (uint32_t index = body->edits.count;
         index > 0 && body->edits.items[index - 1].span.start >= start; index--) {
        const Edit2 *edit = &body->edits.items[index - 1];
        hash = hash_backwards(hash, slice_from(text, edit->span.end));
        hash = hash_backwards(hash, edit->under_with);
        text.length = edit->span.start;
    }
    writer->hash_depth--;
    writer->helper_rivals--;
    return hash_backwards(hash, slice_from(text, start));
}
