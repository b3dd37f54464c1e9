#include "cli/suggestion.h"

#include <ctype.h>
#include <string.h>

enum { WORD_BYTES = 48, LETTERS_PER_SLIP = 3 };

typedef struct {
    char letters[WORD_BYTES];
    size_t length;
} Word;

static Word word_of(const char *text)
{
    Word word = {0};
    for (; *text && word.length + 1 < WORD_BYTES; text++) {
        if (*text != '-' && *text != '_')
            word.letters[word.length++] = (char)tolower((unsigned char)*text);
    }
    return word;
}

static size_t least(size_t left, size_t right)
{
    return left < right ? left : right;
}

/* Edit distance, in which swapping two neighbours is one slip. */
static size_t count_slips(const Word *from, const Word *to)
{
    uint8_t slips[WORD_BYTES][WORD_BYTES];
    for (size_t row = 0; row <= from->length; row++) {
        for (size_t column = 0; column <= to->length; column++) {
            const char *left = from->letters + row, *right = to->letters + column;
            size_t best = row + column;
            if (row > 0 && column > 0) {
                best = least(slips[row - 1][column], slips[row][column - 1]) + 1;
                best = least(best, slips[row - 1][column - 1] + (left[-1] != right[-1]));
            }
            if (row > 1 && column > 1 && left[-1] == right[-2] && left[-2] == right[-1])
                best = least(best, slips[row - 2][column - 2] + 1);
            slips[row][column] = (uint8_t)best;
        }
    }
    return slips[from->length][to->length];
}

/* For a word that was cut short or carried on: `out` for `out-dir`, `development` for `dev`. */
static bool start_alike(const Word *left, const Word *right)
{
    return memcmp(left->letters, right->letters, LETTERS_PER_SLIP) == 0;
}

const char *suggestion_find(const char *typed, const Strings *candidates)
{
    Word word = word_of(typed);
    const char *closest = NULL;
    size_t fewest = WORD_BYTES;
    for (size_t index = 0; index < candidates->count; index++) {
        Word candidate = word_of(candidates->items[index]);
        size_t slips = count_slips(&word, &candidate);
        bool is_close = slips <= word.length / LETTERS_PER_SLIP || start_alike(&word, &candidate) ||
                        (word.length > LETTERS_PER_SLIP && strstr(candidate.letters, word.letters));
        if (is_close && slips < fewest) {
            fewest = slips;
            closest = candidates->items[index];
        }
    }
    return closest;
}
