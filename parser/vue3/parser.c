#include "parser/vue3/state.h"

enum { USUAL_DEPTH = 16 };

static Parser3 parser_for(Compilation *compilation, Span range)
{
    const Options *options = compilation->options;
    const char *source = compilation->source.bytes;
    bool has_delimiters = options->delimiters.count == 2;
    return (Parser3){
        .compilation = compilation,
        .arena = compilation->arena,
        .options = options,
        .source = source,
        .start = source + range.start,
        .end = source + range.end,
        .open_delimiter = has_delimiters ? options->delimiters.items[0] : SLICE("{{"),
        .close_delimiter = has_delimiters ? options->delimiters.items[1] : SLICE("}}"),
        .mode = options->parse_mode,
        .parses_expressions = options->prefix_identifiers,
        .keeps_comments = options_keep_comments(options),
        .syntax = vue3_expression_syntax(options),
        .in_foreign_content = options->root_namespace != NAMESPACE_HTML,
    };
}

static const Ast3Node *parse(Parser3 *parser)
{
    Ast3Node *root = ARENA_NEW(parser->arena, Ast3Node);
    root->kind = AST3_ROOT;
    root->namespace = parser->options->root_namespace;
    root->span = parser3_span(parser, parser->start, parser->end);
    LIST_RESERVE(parser->arena, &parser->open, USUAL_DEPTH);
    LIST_PUSH(parser->arena, &parser->open, (OpenElement){.node = root});
    parser->parent = parser->open.items;

    const char *at = parser->start;
    while (at < parser->end && !parser->compilation->halted)
        at = *at == '<' ? parser3_read_markup(parser, at) : parser3_read_text(parser, at);
    parser3_close_all(parser);
    return root;
}

const Ast3Node *vue3_parse(Compilation *compilation, Span range)
{
    Parser3 parser = parser_for(compilation, range);
    return parse(&parser);
}

const Ast3Node *vue3_parse_component(Compilation *compilation, SpanList *contents,
                                     bool parses_expressions)
{
    Parser3 parser = parser_for(compilation, (Span){0, compilation->source.length});
    parser.mode = PARSE_MODE_SFC;
    parser.parses_expressions = parses_expressions;
    parser.contents = contents;
    return parse(&parser);
}
