/* Import and export statements. */
#include "parser/js/grammar.h"

/* ModuleExportName */
static void parse_outside_name(JsParser *parser)
{
    if (looking_at(parser, TOKEN_STRING))
        js_parse_string(parser);
    else
        js_parse_word(parser, JS_ROLE_KEY);
}

/* The module's name, and any attributes, which get no nodes. */
static void parse_source(JsParser *parser)
{
    js_parse_string(parser);
    if (looking_at(parser, TOKEN_WITH) ||
        (looking_at_word(parser, "assert") && !parser->token.after_newline)) {
        uint32_t count = parser->count;
        js_advance(parser);
        if (!looking_at(parser, TOKEN_OPEN_BRACE))
            js_fail_expecting(parser, TOKEN_OPEN_BRACE);
        js_parse_primary(parser);
        parser->count = count;
    }
}

static void parse_from(JsParser *parser)
{
    if (!looking_at_word(parser, "from"))
        js_fail(parser, "expected `from`");
    js_advance(parser);
    parse_source(parser);
}

/* The `type` of `{ type A }`, unless it is the name, as in `{ type }` and `{ type as b }`. */
static bool attempt_type_modifier(JsParser *parser, unsigned unused)
{
    (void)unused;
    js_advance(parser);
    if (!looking_at(parser, TOKEN_AS))
        return token_is_word(parser->token) || looking_at(parser, TOKEN_STRING);
    JsToken next = js_peek(parser);
    return !token_is_word(next) || next.kind == TOKEN_AS;
}

static void parse_specifier(JsParser *parser, JsKind kind)
{
    JsMark start = mark(parser);
    bool is_type = in_typescript(parser) && looking_at(parser, TOKEN_TYPE) &&
                   js_guess(parser, GUESS_TYPE, attempt_type_modifier, 0);
    if (kind == JS_EXPORT_SPECIFIER) {
        parse_outside_name(parser);
        if (accept(parser, TOKEN_AS))
            parse_outside_name(parser);
    } else {
        if (js_peek(parser).kind == TOKEN_AS) {
            parse_outside_name(parser);
            js_advance(parser);
        }
        js_parse_identifier(parser, JS_ROLE_BINDING);
    }
    finish(parser, start, kind, JS_IMPORT_NAMED)->flags = is_type ? JS_TYPE_ONLY : 0;
}

static void parse_specifiers(JsParser *parser, JsKind kind)
{
    expect(parser, TOKEN_OPEN_BRACE);
    while (before(parser, TOKEN_CLOSE_BRACE)) {
        parse_specifier(parser, kind);
        if (!accept(parser, TOKEN_COMMA))
            break;
    }
    expect(parser, TOKEN_CLOSE_BRACE);
}

/* `type`, `defer` or `source` after `import`, unless it names the default import. */
static bool attempt_import_modifier(JsParser *parser, unsigned unused)
{
    (void)unused;
    js_advance(parser);
    if (looking_at_word(parser, "from"))
        return js_peek(parser).kind != TOKEN_STRING;
    return !looking_at(parser, TOKEN_COMMA) && !looking_at(parser, TOKEN_ASSIGN);
}

/* ImportClause, and what follows it. */
static JsKind parse_import_clause(JsParser *parser)
{
    JsMark start = mark(parser);
    bool has_more = true;
    if (token_is_word(parser->token)) {
        js_parse_identifier(parser, JS_ROLE_BINDING);
        if (in_typescript(parser) && accept(parser, TOKEN_ASSIGN)) {
            js_parse_chain(parser);
            return JS_IMPORT_ALIAS;
        }
        finish(parser, start, JS_IMPORT_SPECIFIER, JS_IMPORT_DEFAULT);
        has_more = accept(parser, TOKEN_COMMA);
    }
    start = mark(parser);
    if (has_more && accept(parser, TOKEN_STAR)) {
        expect(parser, TOKEN_AS);
        js_parse_identifier(parser, JS_ROLE_BINDING);
        finish(parser, start, JS_IMPORT_SPECIFIER, JS_IMPORT_NAMESPACE);
    } else if (has_more) {
        parse_specifiers(parser, JS_IMPORT_SPECIFIER);
    }
    parse_from(parser);
    return JS_IMPORT;
}

/* ImportDeclaration */
void js_parse_import(JsParser *parser)
{
    JsMark start = mark(parser);
    JsKind kind = JS_IMPORT;
    parser->tree->is_module = true;
    js_advance(parser);
    bool is_type = in_typescript(parser) && looking_at(parser, TOKEN_TYPE);
    if (is_type || looking_at_word(parser, "defer") || looking_at_word(parser, "source"))
        is_type &= js_guess(parser, GUESS_TYPE, attempt_import_modifier, 0);
    if (looking_at(parser, TOKEN_STRING))
        parse_source(parser);
    else
        kind = parse_import_clause(parser);
    js_end_statement(parser);
    finish(parser, start, kind, 0)->flags = is_type ? JS_TYPE_ONLY : 0;
}

/* Without a source, the first name of each specifier is a variable of this module. */
static void make_local_names_references(JsParser *parser, JsMark start)
{
    for (uint32_t index = parser->count; index > start.node;) {
        index -= parser->nodes[index - 1].size;
        JsNode *name = &parser->nodes[index];
        if (name->kind == JS_STRING)
            js_fail_at(parser, name->span, "exporting a string needs `from`");
        name->detail = JS_ROLE_REFERENCE;
    }
}

static JsKind parse_export_clause(JsParser *parser)
{
    JsMark start = mark(parser);
    JsKind kind = accept(parser, TOKEN_STAR) ? JS_EXPORT_ALL : JS_EXPORT;
    if (kind == JS_EXPORT)
        parse_specifiers(parser, JS_EXPORT_SPECIFIER);
    else if (accept(parser, TOKEN_AS))
        parse_outside_name(parser);
    if (kind == JS_EXPORT_ALL || looking_at_word(parser, "from"))
        parse_from(parser);
    else
        make_local_names_references(parser, start);
    js_end_statement(parser);
    return kind;
}

static bool starts_class(JsParser *parser)
{
    if (looking_at(parser, TOKEN_ABSTRACT) && in_typescript(parser)) {
        JsToken next = js_peek(parser);
        return next.kind == TOKEN_CLASS && !next.after_newline;
    }
    return looking_at(parser, TOKEN_CLASS) || looking_at(parser, TOKEN_AT);
}

static void parse_default_export(JsParser *parser, uint32_t first_decorator)
{
    if (starts_class(parser)) {
        js_parse_class(parser, (JsMark){first_decorator, parser->token.start}, JS_DECLARATION,
                       false);
    } else if (looking_at(parser, TOKEN_FUNCTION) ||
               (looking_at(parser, TOKEN_ASYNC) && js_starts_async_function(parser))) {
        js_parse_function(parser, JS_DECLARATION, false);
    } else if (!looking_at(parser, TOKEN_INTERFACE) || !in_typescript(parser) ||
               !js_try_type_statement(parser)) {
        js_parse_assignment(parser, 0);
        js_end_statement(parser);
    }
}

static void parse_exported_declaration(JsParser *parser, uint32_t first_decorator)
{
    if (starts_class(parser)) {
        js_parse_class(parser, (JsMark){first_decorator, parser->token.start}, JS_DECLARATION,
                       true);
        return;
    }
    js_parse_statement(parser, PLACE_MODULE);
    const JsNode *node = last_node(parser);
    if (node->kind != JS_VARIABLES && !(node->flags & JS_DECLARATION) &&
        node->kind < JS_TYPE_DECLARATION)
        js_fail_at(parser, node->span, "only a declaration can follow `export`");
}

static bool opens_export_clause(JsToken token)
{
    return token.kind == TOKEN_STAR || token.kind == TOKEN_OPEN_BRACE;
}

/* ExportDeclaration. Decorators that were parsed since `start` belong to its class. */
void js_parse_export(JsParser *parser, JsMark start)
{
    JsKind kind = JS_EXPORT;
    parser->tree->is_module = true;
    js_advance(parser);
    bool is_type = in_typescript(parser) && looking_at(parser, TOKEN_TYPE) &&
                   opens_export_clause(js_peek(parser)) && accept(parser, TOKEN_TYPE);
    if (accept(parser, TOKEN_DEFAULT) || (in_typescript(parser) && accept(parser, TOKEN_ASSIGN))) {
        kind = JS_EXPORT_DEFAULT;
        parse_default_export(parser, start.node);
    } else if (opens_export_clause(parser->token)) {
        kind = parse_export_clause(parser);
    } else if (in_typescript(parser) && accept(parser, TOKEN_AS)) {
        /* `export as namespace A` */
        expect(parser, TOKEN_MODULE);
        js_parse_word(parser, JS_ROLE_TYPE);
        js_end_statement(parser);
        kind = JS_NAMESPACE;
        is_type = true;
    } else {
        parse_exported_declaration(parser, start.node);
    }
    finish(parser, start, kind, 0)->flags = is_type ? JS_TYPE_ONLY : 0;
}
