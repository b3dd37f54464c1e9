/* Finds `{{ interpolations }}` in text. */
#ifndef PARSER_VUE2_INTERPOLATION_H
#define PARSER_VUE2_INTERPOLATION_H

#include "parser/js/parser.h"
#include "support/compilation.h"

/* What the expressions in a template may use. */
static inline unsigned vue2_js_syntax(const Options *options)
{
    return options->is_typescript || options->erase_types ? JS_SYNTAX_TYPESCRIPT : 0;
}

typedef struct {
    Slice open, close;
    bool is_custom;
} Delimiters;

static inline Delimiters vue2_delimiters(const Options *options)
{
    if (options->delimiters.count)
        return (Delimiters){options->delimiters.items[0], options->delimiters.items[1], true};
    return (Delimiters){SLICE("{{"), SLICE("}}"), false};
}

typedef struct {
    Slice before;  /* the text up to the opening delimiter */
    Slice content; /* between the delimiters, untrimmed */
} Interpolation;

/* Takes all up to the end of the next interpolation off `rest`. False if there is none. */
bool vue2_take_interpolation(Slice *rest, const Delimiters *delimiters, Interpolation *found);

/* The start of the content of an interpolation that the text opens and does not close, or null. */
const char *vue2_find_open_interpolation(Slice text, const Delimiters *delimiters);

/* Whether the content is an expression, with or without filters. */
bool vue2_is_valid_interpolation(Compilation *compilation, Slice content);

#endif
