/* The nodes after the optimiser, as JSON. */
#include "support/json.h"
#include "codegen/vue3/generate.h"
#include "codegen/vue3/writer.h"
#include "runtime-helpers/patch_flags.h"

static void add_code(JsonWriter *json, const char *key, const Code *code)
{
    if (!code)
        return;
    Writer writer = {{.arena = json->compilation->arena}, json->compilation};
    write_code(&writer, code);
    json_add_text(json, key, buffer_text(&writer.text));
}

static void add_vnode(JsonWriter *json, const VNode *vnode)
{
    json_add_flag(json, "block", vnode->is_block);
    if (vnode->patch_flags) {
        Buffer names = {.arena = json->compilation->arena};
        patch_flags_add_names(&names, vnode->patch_flags);
        json_add_text(json, "patchFlags", buffer_text(&names));
    }
    add_code(json, "props", vnode->props);
    add_code(json, "dynamicProps", vnode->dynamic_props);
    add_code(json, "directives", vnode->directives);
}

static void add_details(JsonWriter *json, const Node *node)
{
    if (node->kind <= NODE_TEXT_CALL)
        add_code(json, "code", node->content);
    else if (node->kind == NODE_COMMENT)
        json_add_text(json, "text", node->code->text);
    else if (node->kind == NODE_ELEMENT)
        json_add_text(json, "tag", node->source->tag);
    else if (node->kind == NODE_BRANCH)
        add_code(json, "condition", node->condition);
    else if (node->kind == NODE_FOR)
        add_code(json, "source", node->loop->source);
    json_add_flag(json, "static", node->flags & NODE_IS_STATIC);

    const Code *code = node->kind == NODE_ROOT ? NULL : node->code;
    if (code && code->kind == CODE_CACHE) {
        json_add_integer(json, "cacheSlot", code->number);
        code = code->inner;
    }
    if (code_is_call(code, HELPER_CREATE_STATIC))
        add_code(json, "markup", code->items.items[0]);
    else if (code && code->kind == CODE_VNODE)
        add_vnode(json, code->vnode);
}

static void add_node(JsonWriter *json, const Node *node)
{
    static const char *const types[] = {
        [NODE_TEXT] = "text",      [NODE_INTERPOLATION] = "text", [NODE_TEXT_RUN] = "text",
        [NODE_TEXT_CALL] = "text", [NODE_COMMENT] = "comment",    [NODE_ELEMENT] = "element",
        [NODE_IF] = "if",          [NODE_BRANCH] = "branch",      [NODE_FOR] = "for",
        [NODE_ROOT] = "root",      [NODE_ABSORBED] = "absorbed",
    };
    json_open_node(json, NULL, types[node->kind], node->span);
    add_details(json, node);
    if (node->kind < NODE_ELEMENT || node->kind == NODE_ABSORBED)
        return;
    json_open_list(json, "children");
    LIST_EACH (child, &node->children) {
        add_node(json, *child);
        json_close_object(json);
    }
    json_close_list(json);
}

void vue3_template_add_json(Buffer *text, const Template *template)
{
    JsonWriter json = {template->compilation, text};
    add_node(&json, template->root);
    json_open_list(&json, "hoists");
    LIST_EACH (hoist, &template->hoists) {
        json_open_node(&json, NULL, "hoist", (*hoist)->span);
        add_code(&json, "code", *hoist);
        json_close_object(&json);
    }
    json_close_list(&json);
    json_close_object(&json);
}
