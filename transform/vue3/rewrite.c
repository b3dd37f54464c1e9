/* Prefixes the free names of a parsed expression, in one sweep over its nodes. */
#include "parser/js/parser.h"
#include "runtime-helpers/globals.h"
#include "support/scan.h"
#include "support/unicode.h"
#include "transform/js/scope.h"
#include "transform/vue3/steps.h"

typedef struct {
    Transform *transform;
    JsTree *tree;
    Slice text;    /* the tree's, perhaps with its types blanked out */
    JsLinks links; /* made when first needed */
    ExpressionUse use;
    bool has_event;         /* `$event` is a parameter */
    const JsNode *repeated; /* the value that is being written a second time, or null */
    uint32_t copied;        /* how much of the text has been dealt with */
    size_t start;           /* of the new text in the scratch buffer */
    PieceList *pieces;
    uint32_t name_count, oldest_scope;
    bool is_constant;
} Rewriter;

static void sweep(Rewriter *rewriter, const JsNode *root);

static inline void copy_up_to(Rewriter *rewriter, uint32_t offset)
{
    buffer_add(&rewriter->transform->scratch,
               slice_range(rewriter->text, rewriter->copied, offset));
    rewriter->copied = offset;
}

/* Where the text up to `offset` will end in the new text, if nothing before it changes. */
static inline uint32_t place_of(const Rewriter *rewriter, uint32_t offset)
{
    return (uint32_t)(rewriter->transform->scratch.length - rewriter->start) + offset -
           rewriter->copied;
}

static inline void add_piece(Rewriter *rewriter, Span generated, Span original)
{
    rewriter->name_count++;
    if (rewriter->pieces)
        LIST_PUSH(rewriter->transform->arena, rewriter->pieces, (Piece){generated, original});
}

static inline void keep_name(Rewriter *rewriter, Span span)
{
    add_piece(rewriter, (Span){place_of(rewriter, span.start), place_of(rewriter, span.end)}, span);
}

/* Parity: a name that is called or has members is never constant, unless the chain is optional. */
static inline bool is_part_of_chain(const JsNode *name)
{
    const JsNode *parent = js_parent(name);
    if (parent && parent->kind == JS_TYPE_WRAPPER && parent->detail == JS_WRAPPER_ARGUMENTS)
        parent = js_parent(parent);
    return parent && !(parent->flags & JS_IN_CHAIN) &&
           (parent->kind == JS_MEMBER || parent->kind == JS_CALL || parent->kind == JS_NEW);
}

static bool is_in_new(const JsNode *name)
{
    const JsNode *parent = js_parent(name);
    while (parent && ((parent->kind == JS_MEMBER && !(parent->flags & JS_IN_CHAIN)) ||
                      (parent->kind == JS_TYPE_WRAPPER && parent->detail == JS_WRAPPER_ARGUMENTS)))
        parent = js_parent(parent);
    return parent && parent->kind == JS_NEW;
}

static const JsNode *binding_of(Rewriter *rewriter, const JsNode *reference)
{
    if (!rewriter->links.bindings)
        rewriter->links = js_link_references(rewriter->transform->arena, rewriter->tree);
    return js_binding_of(rewriter->links, reference);
}

/* The reference knows parameters, and takes any declaration to belong to its nearest block. */
static bool reference_sees_binding(Rewriter *rewriter, const JsNode *reference)
{
    const JsNode *binding = binding_of(rewriter, reference);
    const JsNode *owner = binding ? js_parent(binding) : NULL;
    if (owner && (owner->kind == JS_FUNCTION || owner->kind == JS_CLASS)) {
        if (!(owner->flags & JS_DECLARATION))
            return false;
    } else {
        while (owner && owner->kind != JS_VARIABLES && owner->kind != JS_PARAMETERS &&
               owner->kind != JS_CATCH)
            owner = js_parent(owner);
        if (!owner || owner->kind != JS_VARIABLES)
            return true;
    }
    const JsNode *scope = js_parent(owner);
    bool is_in_loop = scope->kind >= JS_FOR && scope->kind <= JS_FOR_OF;
    if (scope->kind == JS_CASE || (is_in_loop && owner->detail == JS_VAR))
        scope = js_parent(scope);
    return scope->kind != JS_PROGRAM && js_contains(scope, reference);
}

/* The second copy of the value in `_isRef(a) ? a.value = value : a = value`. */
static void repeat_value(const Rewriter *outer, const JsNode *value)
{
    Transform *transform = outer->transform;
    if (value->kind == JS_IDENTIFIER && !(value->flags & JS_LOCAL)) {
        Code name = {CODE_SIMPLE, .text = js_text(outer->tree, value)};
        if (!outer->has_event || !slice_is(name.text, "$event"))
            rewrite_lone_name(transform, &name);
        buffer_add(&transform->scratch, name.text);
        return;
    }
    Rewriter rewriter = *outer;
    rewriter.repeated = value;
    rewriter.copied = value->span.start;
    rewriter.pieces = NULL;
    if (value->kind == JS_SEQUENCE) {
        note_correction(transform, CORRECTION_PARENTHESES);
        buffer_add_byte(&transform->scratch, '(');
    }
    sweep(&rewriter, value);
    copy_up_to(&rewriter, value->span.end);
    if (value->kind == JS_SEQUENCE)
        buffer_add_byte(&transform->scratch, ')');
}

static Slice assignment_operator(JsOperator operator)
{
    static const char *const spellings[] = {
        [JS_OPERATOR_ASSIGN] = "=",        [JS_OPERATOR_PLUS] = "+=",
        [JS_OPERATOR_MINUS] = "-=",        [JS_OPERATOR_MULTIPLY] = "*=",
        [JS_OPERATOR_DIVIDE] = "/=",       [JS_OPERATOR_REMAINDER] = "%=",
        [JS_OPERATOR_POWER] = "**=",       [JS_OPERATOR_SHIFT_LEFT] = "<<=",
        [JS_OPERATOR_SHIFT_RIGHT] = ">>=", [JS_OPERATOR_SHIFT_RIGHT_UNSIGNED] = ">>>=",
        [JS_OPERATOR_BIT_AND] = "&=",      [JS_OPERATOR_BIT_OR] = "|=",
        [JS_OPERATOR_BIT_XOR] = "^=",      [JS_OPERATOR_AND] = "&&=",
        [JS_OPERATOR_OR] = "||=",          [JS_OPERATOR_NULLISH] = "?\?=",
    };
    return slice_of(spellings[operator]);
}

static void add_update(Buffer *code, const JsNode *update, Slice name, const char *member)
{
    const char *sign = update->detail == JS_OPERATOR_INCREMENT ? "++" : "--";
    buffer_add_string(code, update->flags & JS_PREFIX ? sign : "");
    buffer_add(code, name);
    buffer_add_string(code, member);
    buffer_add_string(code, update->flags & JS_PREFIX ? "" : sign);
}

static bool is_operand(const JsNode *node)
{
    const JsNode *parent = js_parent(node);
    if (!parent || node->flags & JS_PARENTHESIZED)
        return false;
    return parent->kind == JS_BINARY || parent->kind == JS_UNARY || parent->kind == JS_AWAIT ||
           (parent->kind == JS_CONDITIONAL && js_is_first_child(node));
}

/* A `let` of `<script setup>` may or may not hold a ref when it is written to. */
static void add_write_to_let(Rewriter *rewriter, const JsNode *write, Slice name)
{
    Transform *transform = rewriter->transform;
    Buffer *code = &transform->scratch;
    bool needs_parentheses = is_operand(write);
    if (needs_parentheses)
        note_correction(transform, CORRECTION_PARENTHESES);
    buffer_add_string(code, needs_parentheses ? "(_isRef(" : "_isRef(");
    buffer_add(code, name);
    buffer_add_string(code, transform->options->is_typescript ? ") //@ts-ignore\n ? " : ") ? ");
    if (write->kind == JS_UPDATE) {
        add_update(code, write, name, ".value");
        buffer_add_string(code, " : ");
        add_update(code, write, name, "");
    } else {
        buffer_add(code, name);
        buffer_add_string(code, ".value ");
        buffer_add(code, assignment_operator(write->detail));
        buffer_add_byte(code, ' ');
        repeat_value(rewriter, js_last_child(write));
        buffer_add_string(code, " : ");
        buffer_add(code, name);
    }
    buffer_add_string(code, needs_parentheses ? ")" : "");
    use_helper(transform, HELPER_IS_REF);
}

/* The reference overlooks some targets: `[...rest] = list`, `({ a = 1 } = o)`, `a! = 1`. */
static void note_overlooked_target(Transform *transform, const JsNode *target, BindingType type)
{
    JsKind parent = js_parent(target)->kind;
    bool would_unref = transform->options->is_inline && type != BINDING_SETUP_REF &&
                       binding_may_be_ref(type) && parent != JS_PROPERTY &&
                       parent != JS_ARRAY_PATTERN && parent != JS_ASSIGNMENT && parent != JS_UPDATE;
    if (parent == JS_REST || (parent == JS_DEFAULT && target->flags & JS_SHORTHAND) || would_unref)
        note_correction(transform, CORRECTION_SCOPE);
}

static void prefix_name(Rewriter *rewriter, const JsNode *node, Slice name)
{
    Transform *transform = rewriter->transform;
    BindingType type = binding_type(transform, name);
    const JsNode *write = NULL;
    Access access = type && is_in_new(node) ? ACCESS_IN_NEW : ACCESS_READ;
    if (node->flags & JS_ASSIGNED) {
        access = ACCESS_WRITE;
        note_overlooked_target(transform, node, type);
        const JsNode *parent = js_parent(node);
        if (type == BINDING_SETUP_LET && transform->options->is_inline &&
            (parent->kind == JS_ASSIGNMENT || parent->kind == JS_UPDATE))
            write = parent;
    }
    Span span = write && write->kind == JS_UPDATE ? write->span : node->span;
    copy_up_to(rewriter, span.start);
    if (node->flags & JS_SHORTHAND) {
        buffer_add(&transform->scratch, name);
        buffer_add_string(&transform->scratch, ": ");
    }
    uint32_t start = place_of(rewriter, span.start);
    if (write)
        add_write_to_let(rewriter, write, name);
    else
        add_binding_access(transform, name, type, access);
    rewriter->copied = span.end;
    add_piece(rewriter, (Span){start, place_of(rewriter, span.end)}, span);
}

static void keep_local(Rewriter *rewriter, const JsNode *node, Slice name, uint32_t level)
{
    Transform *transform = rewriter->transform;
    if (node->flags & JS_LOCAL) {
        if (!level && !reference_sees_binding(rewriter, node))
            note_correction(transform, CORRECTION_SCOPE);
        /* Parity: the second copy of a value spells out the variables from around it. */
        if (rewriter->repeated && node->flags & JS_SHORTHAND && !level &&
            !js_contains(rewriter->repeated, binding_of(rewriter, node))) {
            copy_up_to(rewriter, node->span.start);
            buffer_add(&transform->scratch, name);
            buffer_add_string(&transform->scratch, ": ");
        }
    } else if (rewriter->use == USE_ALIAS && level == transform->scopes.depth) {
        note_correction(transform, CORRECTION_SCOPE);
    }
    keep_name(rewriter, node->span);
}

/* Parity: a plain parameter or variable loses its type annotation. */
static void keep_binding(Rewriter *rewriter, const JsNode *node)
{
    const JsNode *parent = js_parent(node);
    if (!parent || parent->kind != JS_TYPE_WRAPPER) {
        keep_name(rewriter, node->span);
        return;
    }
    uint32_t start = place_of(rewriter, node->span.start);
    copy_up_to(rewriter, node->span.end);
    rewriter->copied = parent->span.end;
    add_piece(rewriter, (Span){start, place_of(rewriter, parent->span.end)}, parent->span);
}

static inline bool is_global(Slice name)
{
    return global_traits(name) & GLOBAL_VUE3 || slice_is(name, "require") ||
           slice_is(name, "arguments");
}

static inline void visit_name(Rewriter *rewriter, const JsNode *node)
{
    Transform *transform = rewriter->transform;
    Slice name = node->flags & JS_ESCAPED ? js_string_value(transform->arena, rewriter->tree, node)
                                          : js_text(rewriter->tree, node);
    /* Parity: such names belong to the filters of Vue's migration build. */
    if (slice_starts_with(name, "_filter_"))
        return;
    uint32_t level = scopes_level(&transform->scopes, name);
    if (node->detail != JS_ROLE_REFERENCE || is_global(name)) {
        rewriter->is_constant &= !is_part_of_chain(node);
        if (node->detail == JS_ROLE_BINDING)
            keep_binding(rewriter, node);
        else
            keep_name(rewriter, node->span);
    } else {
        rewriter->is_constant = false;
        if (level || node->flags & JS_LOCAL || (rewriter->has_event && slice_is(name, "$event")))
            keep_local(rewriter, node, name, level);
        else
            prefix_name(rewriter, node, name);
    }
    if (transform->in_server_slot && is_inherited_by_objects(name))
        level = 1;
    rewriter->oldest_scope = older_level(rewriter->oldest_scope, level);
}

/* Parity: the keys of a class count as names, and those of an object do not. */
static inline bool counts_as_name(const JsNode *node)
{
    if (node->detail == JS_ROLE_KEY) {
        const JsNode *owner = js_parent(js_parent(node));
        return owner && owner->kind == JS_CLASS;
    }
    return node->detail != JS_ROLE_TYPE;
}

static void sweep(Rewriter *rewriter, const JsNode *root)
{
    for (const JsNode *node = js_subtree_start(root); node <= root; node++) {
        if (node->kind == JS_IDENTIFIER && counts_as_name(node)) {
            visit_name(rewriter, node);
        } else if (node->kind == JS_META_PROPERTY) {
            uint32_t dot = node->span.start + slice_find_byte(js_text(rewriter->tree, node), '.');
            keep_name(rewriter, (Span){node->span.start, dot});
            keep_name(rewriter, (Span){dot + 1, node->span.end});
        }
    }
}

static void count_in_utf16(PieceList *pieces, Slice text)
{
    uint32_t offset = 0;
    uint32_t units = 0;
    LIST_EACH (piece, pieces) {
        Span bytes = piece->original;
        piece->original.start =
            units + unicode_utf16_length(slice_range(text, offset, bytes.start));
        units = piece->original.start + unicode_utf16_length(slice_span(text, bytes));
        piece->original.end = units;
        offset = bytes.end;
    }
}

void rewrite_names(Transform *transform, Code *expression, ExpressionUse use)
{
    JsTree *tree = expression->tree;
    Rewriter rewriter = {
        transform,
        tree,
        expression->text,
        .use = use,
        .has_event = use == USE_HANDLER && !(expression->flags & (CODE_IS_PATH | CODE_IS_FUNCTION)),
        .start = transform->scratch.length,
        .pieces = transform->options->source_map ? ARENA_NEW(transform->arena, PieceList) : NULL,
        .is_constant = true,
    };
    js_resolve_scopes(transform->arena, tree);
    sweep(&rewriter, js_root(tree));
    expression->constness = rewriter.is_constant ? CONSTANT_LITERAL : NOT_CONSTANT;
    if (rewriter.name_count == 0)
        return;
    if (rewriter.copied || transform->scratch.length > rewriter.start) {
        copy_up_to(&rewriter, rewriter.text.length);
        expression->text = take_scratch(transform, rewriter.start);
    }
    if (rewriter.pieces && scan_finds(tree->text, scan_non_ascii))
        count_in_utf16(rewriter.pieces, tree->text);
    expression->kind = CODE_REWRITTEN;
    expression->oldest_scope = rewriter.oldest_scope;
    expression->pieces = rewriter.pieces;
}
