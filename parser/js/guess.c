/* Backtracking, kept within time that is linear in the text. */
#include "parser/js/state.h"

enum {
    /* Repeating a wrong guess this short costs less than remembering it. */
    SHORT_GUESS_BYTES = 16,
    /* Wrong guesses inside wrong guesses reread text once for each level. */
    REREADS_FOR_EACH_BYTE = 32,
    FREE_REREAD_BYTES = 4 << 20,
};

static size_t guess_bit(JsGuess guess, uint32_t offset)
{
    return (size_t)offset * 2 + guess;
}

void js_rule_out_guess(JsParser *parser, JsGuess guess, uint32_t offset)
{
    if (has_failed(parser) && parser->tree->error.span.start - offset < SHORT_GUESS_BYTES)
        return;
    if (!parser->failed_guesses)
        parser->failed_guesses =
            arena_allocate_zeroed(parser->arena, parser->tree->text.length / 4 + 1);
    size_t bit = guess_bit(guess, offset);
    parser->failed_guesses[bit / 8] |= (uint8_t)(1U << bit % 8);
}

static bool is_ruled_out(const JsParser *parser, JsGuess guess)
{
    size_t bit = guess_bit(guess, parser->token.start);
    return parser->failed_guesses && parser->failed_guesses[bit / 8] >> bit % 8 & 1;
}

static bool has_reread_too_much(const JsParser *parser)
{
    return parser->bytes_reread >
           (uint64_t)parser->tree->text.length * REREADS_FOR_EACH_BYTE + FREE_REREAD_BYTES;
}

bool js_guess(JsParser *parser, JsGuess guess, bool (*attempt)(JsParser *, unsigned),
              unsigned argument)
{
    JsTree *tree = parser->tree;
    if (has_failed(parser) || is_ruled_out(parser, guess))
        return false;

    JsToken token = parser->token;
    uint32_t previous_end = parser->previous_end;
    uint32_t node_count = parser->count;
    uint32_t type_count = tree->type_spans.count;
    bool had_bindings = tree->has_bindings;
    const char *strict_message = tree->strict_error.message;
    if (attempt(parser, argument) && !has_failed(parser))
        return true;

    /* A long `a < b, c < d, ...` looks like deeply nested types, but is not nested at all. */
    if (tree->too_deep && (guess == GUESS_ARROW || token.kind == TOKEN_OPEN_PAREN))
        return false;
    js_fail(parser, "the guess was wrong");
    js_rule_out_guess(parser, guess, token.start);
    if (tree->error.span.start > token.start)
        parser->bytes_reread += tree->error.span.start - token.start;

    parser->token = token;
    parser->previous_end = previous_end;
    parser->count = node_count;
    tree->type_spans.count = type_count;
    tree->has_bindings = had_bindings;
    tree->strict_error.message = strict_message;
    tree->error.message = NULL;
    tree->too_deep = false;
    if (has_reread_too_much(parser))
        js_fail_too_deep(parser);
    return false;
}
