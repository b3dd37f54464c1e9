/* The data object of a vnode. Each entry is written with a comma after it. */
#include "codegen/vue2/nodes.h"
#include "parser/vue2/directive.h"
#include "support/js_string.h"

/* Parity: `v-pre` is handed down only through elements that the client's generator writes. */
bool vue2_renders_as_pre(const Element2 *element)
{
    while (element->is_raw && !element->has_v_pre && element->server_form == SERVER2_VNODES)
        element = element->parent;
    return element->has_v_pre;
}

ALWAYS_INLINE void write_entry(Writer2 *writer, const char *key, const Code2 *value)
{
    if (!value)
        return;
    write2(writer, key);
    write2_code(writer, value);
    write2(writer, ",");
}

static uint32_t count_dynamic(const Property2List *properties)
{
    uint32_t count = 0;
    LIST_EACH (property, properties)
        count += property->dynamic_name != NULL;
    return count;
}

static inline void write_property_value(Writer2 *writer, const Code2 *value)
{
    (writer->may_have_separators ? write2_portable_code : write2_code)(writer, value);
}

static void write_static_properties(Writer2 *writer, const Property2List *properties)
{
    write2(writer, "{");
    LIST_EACH (property, properties) {
        if (property->dynamic_name)
            continue;
        write2_quoted_name(writer, property->name);
        write2(writer, ":");
        write_property_value(writer, property->value);
        write2(writer, ",");
    }
    write2_after_list(writer, "}");
}

/* The last argument of `_d`. */
static void write_dynamic_properties(Writer2 *writer, const Property2List *properties)
{
    write2(writer, ",[");
    LIST_EACH (property, properties) {
        if (!property->dynamic_name)
            continue;
        write2_code(writer, property->dynamic_name);
        write2(writer, ",");
        write_property_value(writer, property->value);
        write2(writer, ",");
    }
    write2_after_list(writer, "])");
}

void write2_properties(Writer2 *writer, const Property2List *properties)
{
    bool has_dynamic = count_dynamic(properties) > 0;
    if (has_dynamic)
        write2_call(writer, "_d(");
    write_static_properties(writer, properties);
    if (has_dynamic)
        write_dynamic_properties(writer, properties);
}

static void write_directive(Writer2 *writer, const Directive2 *directive)
{
    write2(writer, "{name:");
    write2_quoted_name(writer, directive->name);
    write2(writer, ",rawName:");
    write2_quoted_name(writer, directive->source->name);
    if (directive->value->text.length) {
        write2(writer, ",value:");
        write2_group(writer, directive->value);
        write2(writer, ",expression:");
        js_string_add(&writer->body.text, directive->source->value);
    }
    if (directive->argument.length) {
        write2(writer, ",arg:");
        if (directive->dynamic_argument)
            write2_code(writer, directive->dynamic_argument);
        else
            write2_quoted_name(writer, directive->argument);
    }
    if (directive->modifiers.count) {
        write2(writer, ",modifiers:{");
        LIST_EACH (modifier, &directive->modifiers) {
            js_string_add(&writer->body.text, *modifier);
            write2(writer, ":true,");
        }
        write2_after_list(writer, "}");
    }
    write2(writer, "},");
}

static void write_directives(Writer2 *writer, const Element2 *element)
{
    writer2_report_model_fault(writer, element);
    bool is_open = false;
    LIST_EACH (directive, &element->directives) {
        if (directive->is_compiled_away)
            continue;
        if (!is_open)
            write2(writer, "directives:[");
        is_open = true;
        write_directive(writer, directive);
    }
    if (is_open)
        write2_after_list(writer, "],");
}

static void write_model(Writer2 *writer, const Model2 *model)
{
    write2(writer, "model:{value:");
    write2_group(writer, model->directive.value);
    write2(writer, ",callback:function ($$v) {");
    writer->callback_parameter = SLICE("$$v");
    write2_code(writer, model->assignment);
    writer->callback_parameter = NO_SLICE;
    write2(writer, "},expression:");
    js_string_add(&writer->body.text, model->directive.source->value);
    write2(writer, "},");
}

NEVER_INLINE void write_inline_template(Writer2 *writer, const Element2 *element)
{
    const Element2 *root = element->children.count ? node2_element(*element->children.items) : NULL;
    if (!root || element->children.count > 1) {
        compilation_report(writer->compilation, DIAGNOSTIC_VUE2_INLINE_TEMPLATE_ROOT,
                           element->source->node.span);
    }
    if (!root)
        return;
    Unit2 outer = writer->unit;
    writer->unit = (Unit2){.outer_local_count = writer->locals.count};
    write2(writer, "inlineTemplate:{render:function(){");
    write2_render_start(writer);
    write2_root(writer, root);
    write2_render_end(writer);
    write2(writer, "},staticRenderFns:[");
    LIST_EACH (function, &writer->unit.static_functions) {
        write2(writer, "function(){");
        write2_render_start(writer);
        write2_part(writer, function);
        write2_render_end(writer);
        write2(writer, "},");
    }
    write2_after_list(writer, "]},");
    writer->unit = outer;
}

static void write_identity_and_looks(Writer2 *writer, const Element2 *element)
{
    write_entry(writer, "key:", element->key);
    write_entry(writer, "ref:", element->ref);
    if (element->ref && element->is_in_loop)
        write2(writer, "refInFor:true,");
    if (element->is_raw && vue2_renders_as_pre(element))
        write2(writer, "pre:true,");
    if (element->component) {
        write2(writer, "tag:");
        write2_quoted_name(writer, element2_tag(element));
        write2(writer, ",");
    }
    write_entry(writer, "staticClass:", element->static_class);
    write_entry(writer, "class:", element->class_binding);
    write_entry(writer, "staticStyle:", element->static_style);
    if (element->style_binding) {
        write2(writer, "style:");
        write2_group(writer, element->style_binding);
        write2(writer, ",");
    }
}

static void write_object(Writer2 *writer, const Element2 *element, bool has_static_attributes)
{
    write2(writer, "{");
    if (element->directives.count)
        write_directives(writer, element);
    write_identity_and_looks(writer, element);
    if (has_static_attributes) {
        write2(writer, "attrs:");
        write_static_properties(writer, &element->attributes);
        write2(writer, ",");
    }
    if (element->dom_properties.count) {
        write2(writer, "domProps:");
        write2_properties(writer, &element->dom_properties);
        write2(writer, ",");
    }
    if (element->events) {
        write2(writer, "on:");
        write2_events(writer, element->events);
    }
    if (element->native_events) {
        write2(writer, "nativeOn:");
        write2_events(writer, element->native_events);
    }
    if (!element->slot_scope)
        write_entry(writer, "slot:", element->slot_target);
    if (element->scoped_slots)
        write2_scoped_slots(writer, element);
    if (element->model)
        write_model(writer, element->model);
    if (element->is_inline_template)
        write_inline_template(writer, element);
    write2_after_list(writer, "}");
}

static void write_bound_object(Writer2 *writer, const Element2 *element)
{
    const Directive2 *directive = element->bound_object;
    write2(writer, ",");
    write2_tag(writer, element);
    write2(writer, ",");
    write2_code(writer, directive->value);
    write2(writer, vue2_has_modifier(&directive->modifiers, "prop") ? ",true" : ",false");
    write2(writer, vue2_has_modifier(&directive->modifiers, "sync") ? ",true)" : ")");
}

void write2_data(Writer2 *writer, const Element2 *element)
{
    uint32_t dynamic_count = count_dynamic(&element->attributes);
    if (element->listener_object)
        write2_call(writer, "_g(");
    if (element->bound_object)
        write2_call(writer, "_b(");
    if (dynamic_count)
        write2_call(writer, "_b(");
    write_object(writer, element, dynamic_count < element->attributes.count);
    if (dynamic_count) {
        write2(writer, ",");
        write2_quoted_name(writer, element2_tag(element));
        write2(writer, ",");
        write2_call(writer, "_d(");
        write2(writer, "{}");
        write_dynamic_properties(writer, &element->attributes);
        write2(writer, ")");
    }
    if (element->bound_object)
        write_bound_object(writer, element);
    if (element->listener_object) {
        write2(writer, ",");
        write2_code(writer, element->listener_object->value);
        write2(writer, ")");
    }
}
