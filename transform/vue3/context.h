/* The state of the walk that gives each node its code, for the client and the server alike. */
#ifndef TRANSFORM_VUE3_CONTEXT_H
#define TRANSFORM_VUE3_CONTEXT_H

#include "support/buffer.h"
#include "transform/vue3/scopes.h"
#include "transform/vue3/tree.h"

typedef struct Transform Transform;

/* A list of children in the middle of being visited. Nodes may be dropped or replaced, so those
 * that are done move down to the first `kept` places. */
typedef struct Siblings {
    Node *parent;
    const struct Siblings *outer;
    uint32_t kept, current;
    uint32_t branch_count; /* of all the `v-if` chains so far: the key of the next branch */
    Code *last_condition;  /* of the latest chain */
    NameMap user_keys;     /* of the latest chain */
} Siblings;

/* What a directive adds to its element. */
typedef struct {
    Property properties[3];
    uint32_t count;
    Helper runtime_helper;
    Code *markup; /* on the server: code that renders whole attributes */
} DirectiveResult;

/* What the client and the server do differently. */
typedef struct {
    /* Returns the node that takes the element's place, or null if none does. */
    Node *(*visit_element)(Transform *transform, Node *node);
    /* False for a directive that the side leaves to the runtime or ignores. */
    bool (*compile_directive)(Transform *transform, Node *node, Prop *prop,
                              DirectiveResult *result);
    bool renders_markup;
} Side;

struct Transform {
    Arena *arena;
    const Options *options;
    Template *template;
    HelperSet *helpers; /* the template's, except in the vnode branch of a server slot */
    const Side *side;
    Siblings *siblings;
    Scopes scopes;
    Buffer scratch;
    uint32_t loop_depth, slot_depth;
    bool in_once, has_outlets;
    bool in_server_slot;
    uint64_t lowered_count;
    uint64_t repeated_output; /* at least this many bytes come from vnode branches */
    NameMap hoisted_urls;     /* to the number of the hoist */
    Slice self_name;          /* what the file's component calls itself, or absent */
};

static inline Helper use_helper(Transform *transform, Helper helper)
{
    return helper_set_use(transform->helpers, helper);
}

/* Uses the helper and gives its variable. */
static inline Code *helper_code(Transform *transform, Helper helper)
{
    return code_raw(transform->arena, helper_variable(use_helper(transform, helper)));
}

/* Parity: helpers are imported in order of first use. C leaves the order of arguments open, so at
 * most one argument of a call may use helpers itself. */
static inline Code *call_of(Transform *transform, Helper helper, Code *call)
{
    call->helper = use_helper(transform, helper);
    return call;
}

#define CALL(transform, helper, ...)                                                               \
    call_of(transform, helper, CODE_OF((transform)->arena, CODE_CALL, __VA_ARGS__))

/* Takes what was added to the scratch buffer since it was `start` bytes long. */
static inline Slice take_scratch(Transform *transform, size_t start)
{
    size_t length = transform->scratch.length - start;
    char *bytes = arena_allocate(transform->arena, length);
    copy_bytes(bytes, transform->scratch.bytes + start, length);
    transform->scratch.length = start;
    return (Slice){bytes, (uint32_t)length};
}

static inline BindingType binding_type(const Transform *transform, Slice name)
{
    const Bindings *bindings = transform->options->bindings;
    return bindings ? (BindingType)name_map_get(&bindings->types, name) : BINDING_NONE;
}

static inline bool binding_may_be_ref(BindingType type)
{
    return type == BINDING_SETUP_LET || type == BINDING_SETUP_REF ||
           type == BINDING_SETUP_MAYBE_REF;
}

static inline bool binding_is_constant(BindingType type)
{
    return type == BINDING_SETUP_CONST || type == BINDING_LITERAL_CONST;
}

static inline Slice source_text(const Transform *transform, Span span)
{
    return slice_span(transform->template->compilation->source, span);
}

static inline void note_correction(Transform *transform, Correction correction)
{
    compilation_correct(transform->template->compilation, correction);
}

/* The server visits the content of slots more than once; these two drop the repeats. */
void report(Transform *transform, DiagnosticId id, Span span, Slice detail) __attribute__((cold));
void suspect(Transform *transform, DiagnosticId id, Span span, Slice detail) __attribute__((cold));

static inline void report_prop(Transform *transform, DiagnosticId id, const Prop *prop)
{
    report(transform, id, prop_span(prop), prop->source->name);
}

/* Starts a template from its syntax tree. */
Transform transform_start(Compilation *compilation, const Ast3Node *root, const Side *side);

#endif
