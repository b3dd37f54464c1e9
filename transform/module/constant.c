#include "transform/module/constant.h"

#include "parser/js/parser.h"
#include "support/ascii.h"
#include "support/scan.h"
#include "support/unicode.h"
#include "transform/js/evaluate.h"

typedef struct {
    Script *script;
    Buffer text;
    LocatedText *constant;
    const JsNode *obstacle;
    unsigned depth;
} Reader;

static bool read_string(Reader *reader, const JsNode *node);

static bool give_up(Reader *reader, const JsNode *node)
{
    reader->obstacle = node;
    return false;
}

/* Notes that the latest `length` bytes of the text were written at `span`. */
static void note_run(Reader *reader, size_t length, Span span)
{
    Script *script = reader->script;
    Span in_file = {script->start + span.start, script->start + span.end};
    script_count_markup(script, length);
    LIST_PUSH(script->arena, &reader->constant->runs,
              (TextRun){(uint32_t)reader->text.length, in_file});
}

static void add_run(Reader *reader, Slice text, Span span)
{
    buffer_add(&reader->text, text);
    note_run(reader, text.length, span);
}

static bool escapes_trailing_surrogate(Slice text)
{
    return text.length > 3 && slice_starts_with(text, "\\u") &&
           ascii_hex_value(text.bytes[2]) == 0xD && ascii_hex_value(text.bytes[3]) >= 0xC;
}

/* A run ends before the next escape or carriage return, but keeps a surrogate pair whole. */
static const char *find_run_end(const char *at, const char *end)
{
    do
        at = scan_until(at + (*at == '\\' ? 2 : 1), end, scan_changed_in_literal);
    while (escapes_trailing_surrogate(slice_between(at, end)));
    return at;
}

static void add_literal(Reader *reader, const JsNode *literal)
{
    Slice text = reader->script->tree->text;
    uint32_t quote = literal->kind == JS_STRING;
    uint32_t end = literal->span.end - quote;
    for (Span run = {literal->span.start + quote}; run.start < end; run.start = run.end) {
        size_t length_before = reader->text.length;
        run.end = (uint32_t)(find_run_end(text.bytes + run.start, text.bytes + end) - text.bytes);
        js_add_unescaped(&reader->text, slice_span(text, run));
        note_run(reader, reader->text.length - length_before, run);
    }
}

/* Where JavaScript converts the value to a string, a number will do as well. */
static bool read_as_string(Reader *reader, const JsNode *node)
{
    Script *script = reader->script;
    const JsNode *source = script_value(script, node);
    JsValue value;
    if ((source->kind != JS_NUMBER && source->kind != JS_BOOLEAN) ||
        !js_evaluate(script->arena, script->tree, source, &value))
        return read_string(reader, node);
    add_run(reader, js_value_to_string(script->arena, value), source->span);
    return true;
}

static bool read_template_literal(Reader *reader, const JsNode *literal)
{
    for (const JsNode *part = js_first_child(literal); part; part = js_next_sibling(part)) {
        if (part->kind == JS_TEMPLATE_TEXT)
            add_literal(reader, part);
        else if (!read_as_string(reader, part))
            return false;
    }
    return true;
}

/* An `html` tag is there for the editor. Whether it cooks escapes is only known for
 * `String.raw`, so under any other the literal must have none. */
static bool read_tagged_literal(Reader *reader, const JsNode *tagged)
{
    Script *script = reader->script;
    const JsNode *tag = js_first_child(tagged);
    bool is_raw = slice_is(js_text(script->tree, script_value(script, tag)), "String.raw");
    if (!is_raw && !slice_is(script_name(script, tag), "html"))
        return give_up(reader, tag);
    const JsNode *literal = js_last_child(tagged);
    for (const JsNode *part = js_first_child(literal); part; part = js_next_sibling(part)) {
        Slice raw = js_text(script->tree, part);
        if (part->kind != JS_TEMPLATE_TEXT) {
            if (!read_as_string(reader, part))
                return false;
        } else if (!slice_has_byte(raw, '\\')) {
            add_literal(reader, part);
        } else if (is_raw) {
            for (Slice line; (line = slice_take_until(&raw, '\r')).bytes;) {
                uint32_t start = (uint32_t)(line.bytes - script->tree->text.bytes);
                add_run(reader, line, (Span){start, start + line.length});
            }
        } else {
            return give_up(reader, tag);
        }
    }
    return true;
}

static bool is_sum(const JsNode *node)
{
    return node->kind == JS_BINARY && node->detail == JS_OPERATOR_PLUS;
}

static bool read_sum(Reader *reader, const JsNode *sum)
{
    const JsNode *left = sum;
    while (is_sum(left))
        left = js_first_child(left);
    bool is_read = read_string(reader, left);
    for (; is_read && left != sum; left = js_parent(left))
        is_read = read_as_string(reader, js_last_child(js_parent(left)));
    return is_read;
}

/* An array in a variable could have been changed, unless this is the variable's only use. */
static const JsNode *unchanged_array(const Script *script, const JsNode *node)
{
    if (node->kind == JS_IDENTIFIER) {
        const JsNode *binding = js_binding_of(script->links, node);
        const JsNode *value = script_value(script, node);
        if (!binding || script_next_use(script, script_next_use(script, binding)) ||
            js_parent(value) != js_parent(binding))
            return NULL;
        node = value;
    }
    return node->kind == JS_ARRAY ? node : NULL;
}

static bool read_join(Reader *reader, const JsNode *call, const JsNode *receiver)
{
    const JsNode *array = unchanged_array(reader->script, js_unwrap_types(receiver));
    const JsNode *separator = script_argument(call, 0);
    if (!array || !separator)
        return give_up(reader, call);
    for (const JsNode *item = js_first_child(array); item; item = js_next_sibling(item)) {
        if (!js_is_first_child(item) && !read_string(reader, separator))
            return false;
        if (!read_as_string(reader, item))
            return false;
    }
    return true;
}

static bool read_trimmed(Reader *reader, const JsNode *receiver)
{
    uint32_t start = (uint32_t)reader->text.length;
    uint32_t first_run = reader->constant->runs.count;
    if (!read_string(reader, receiver))
        return false;
    Slice whole = slice_from(buffer_text(&reader->text), start);
    Slice kept = js_trim(whole);
    uint32_t removed = whole.length - js_trim_start(whole).length;
    uint32_t end = start + kept.length;
    memmove(reader->text.bytes + start, kept.bytes, kept.length);
    reader->text.length = end;
    for (uint32_t index = first_run; index < reader->constant->runs.count; index++) {
        TextRun *run = &reader->constant->runs.items[index];
        run->end = run->end < start + removed ? start : run->end - removed;
        uint32_t excess = run->end > end ? run->end - end : 0;
        uint32_t written = run->source.end - run->source.start;
        run->source.end -= excess < written ? excess : written;
        run->end -= excess;
    }
    return true;
}

static bool read_call(Reader *reader, const JsNode *call)
{
    const JsNode *callee = js_first_child(call);
    if (callee->kind != JS_MEMBER)
        return give_up(reader, call);
    Slice method = script_name(reader->script, callee);
    const JsNode *receiver = js_first_child(callee);
    if (slice_is(method, "join"))
        return read_join(reader, call, receiver);
    if (slice_is(method, "trim"))
        return read_trimmed(reader, receiver);
    if (!slice_is(method, "concat"))
        return give_up(reader, call);
    bool is_read = read_string(reader, receiver);
    for (const JsNode *part = js_next_sibling(callee); is_read && part;
         part = js_next_sibling(part))
        is_read = read_as_string(reader, part);
    return is_read;
}

static bool read_value(Reader *reader, const JsNode *node)
{
    switch (node->kind) {
    case JS_STRING:
        add_literal(reader, node);
        return true;
    case JS_TEMPLATE:
        return read_template_literal(reader, node);
    case JS_TAGGED_TEMPLATE:
        return read_tagged_literal(reader, node);
    case JS_CALL:
        return read_call(reader, node);
    default:
        return is_sum(node) ? read_sum(reader, node) : give_up(reader, node);
    }
}

static bool read_string(Reader *reader, const JsNode *node)
{
    enum { DEEPEST = 256 };
    if (reader->depth == DEEPEST || !script_take_step(reader->script))
        return give_up(reader, node);
    const JsNode *value = script_value(reader->script, node);
    reader->depth++;
    bool is_read = read_value(reader, value);
    reader->depth--;
    if (reader->obstacle == value)
        reader->obstacle = node;
    return is_read;
}

const JsNode *constant_read(Script *script, const JsNode *node, LocatedText *constant)
{
    *constant = (LocatedText){0};
    Reader reader = {script, {.arena = script->arena}, constant, NULL, 0};
    read_string(&reader, node);
    constant->text = buffer_text(&reader.text);
    return reader.obstacle;
}

Slice constant_string(Script *script, const JsNode *node)
{
    LocatedText constant;
    return constant_read(script, node, &constant) ? NO_SLICE : constant.text;
}

uint32_t located_text_origin(const LocatedText *text, uint32_t offset)
{
    uint32_t low = 0;
    uint32_t high = text->runs.count - 1;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (text->runs.items[middle].end > offset)
            high = middle;
        else
            low = middle + 1;
    }
    const TextRun *run = &text->runs.items[low];
    uint32_t run_start = low ? run[-1].end : 0;
    uint32_t from_end = offset < run->end ? run->end - offset : 0;
    if (offset == run_start || from_end > run->source.end - run->source.start)
        return run->source.start;
    return run->source.end - from_end;
}
