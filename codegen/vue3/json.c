/* The nodes after the optimiser, as JSON. */
#include "codegen/vue3/generate.h"
#include "codegen/vue3/writer.h"
#include "runtime-helpers/patch_flags.h"
#include "support/tree_json.h"

static void add_code(TreeJson *tree, const char *key, const Code *code)
{
    if (!code)
        return;
    Writer writer = {{.arena = tree->compilation->arena}, tree->compilation};
    write_code(&writer, code);
    json_add_text(tree, key, buffer_text(&writer.text));
}

static void add_vnode(TreeJson *tree, const VNode *vnode)
{
    json_add_flag(tree, "block", vnode->is_block);
    if (vnode->patch_flags) {
        Buffer names = {.arena = tree->compilation->arena};
        patch_flags_add_names(&names, vnode->patch_flags);
        json_add_text(tree, "patchFlags", buffer_text(&names));
    }
    add_code(tree, "props", vnode->props);
    add_code(tree, "dynamicProps", vnode->dynamic_props);
    add_code(tree, "directives", vnode->directives);
}

static void add_details(TreeJson *tree, const Node *node)
{
    if (node->kind <= NODE_TEXT_CALL)
        add_code(tree, "code", node->content);
    else if (node->kind == NODE_COMMENT)
        json_add_text(tree, "text", node->code->text);
    else if (node->kind == NODE_ELEMENT)
        json_add_text(tree, "tag", node->source->tag);
    else if (node->kind == NODE_BRANCH)
        add_code(tree, "condition", node->condition);
    else if (node->kind == NODE_FOR)
        add_code(tree, "source", node->loop->source);
    json_add_flag(tree, "static", node->flags & NODE_IS_STATIC);

    const Code *code = node->kind == NODE_ROOT ? NULL : node->code;
    if (code && code->kind == CODE_CACHE) {
        json_add_integer(tree, "cacheSlot", code->number);
        code = code->inner;
    }
    if (code_is_call(code, HELPER_CREATE_STATIC))
        add_code(tree, "markup", code->items.items[0]);
    else if (code && code->kind == CODE_VNODE)
        add_vnode(tree, code->vnode);
}

static void add_node(TreeJson *tree, const Node *node)
{
    static const char *const types[] = {
        [NODE_TEXT] = "text",      [NODE_INTERPOLATION] = "text", [NODE_TEXT_RUN] = "text",
        [NODE_TEXT_CALL] = "text", [NODE_COMMENT] = "comment",    [NODE_ELEMENT] = "element",
        [NODE_IF] = "if",          [NODE_BRANCH] = "branch",      [NODE_FOR] = "for",
        [NODE_ROOT] = "root",      [NODE_ABSORBED] = "absorbed",
    };
    json_open_node(tree, NULL, types[node->kind], node->span);
    add_details(tree, node);
    if (node->kind < NODE_ELEMENT || node->kind == NODE_ABSORBED)
        return;
    json_open_list(tree, "children");
    LIST_EACH (child, &node->children) {
        add_node(tree, *child);
        json_close_object(tree);
    }
    json_close_list(tree);
}

void vue3_template_add_json(Buffer *json, const Template *template)
{
    TreeJson tree = {template->compilation, json};
    add_node(&tree, template->root);
    json_open_list(&tree, "hoists");
    LIST_EACH (hoist, &template->hoists) {
        json_open_node(&tree, NULL, "hoist", (*hoist)->span);
        add_code(&tree, "code", *hoist);
        json_close_object(&tree);
    }
    json_close_list(&tree);
    json_close_object(&tree);
}
