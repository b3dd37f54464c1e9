/* Decides whether an object is a Vue component. docs/precompiling.md gives users the rule. */
#ifndef TRANSFORM_MODULE_COMPONENT_RULE_H
#define TRANSFORM_MODULE_COMPONENT_RULE_H

#include "transform/module/markup.h"

typedef enum { VERDICT_NO, VERDICT_UNSURE, VERDICT_YES } Verdict;

/* What a comment before the node, or before the statement that it is the value of, says. */
Verdict component_rule_comment(const Script *script, const JsNode *node);

/* Whether the value could be a template at all, unlike a function or a prop's definition. */
bool component_rule_may_be_template(const Script *script, const JsNode *value);

/* `property` is the one that drew attention to the object. Without a template, `markup` is null. */
Verdict component_rule_judge(Script *script, const JsNode *object, const JsNode *property,
                             const Markup *markup);

#endif
