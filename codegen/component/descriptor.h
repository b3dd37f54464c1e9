/* Describes a .vue file as JSON, in the shape of the references' descriptors.
 *
 * The fields are `template`, `script`, `scriptSetup`, `styles`, `customBlocks`, `cssVars`,
 * `slotted` if it is true, `usedNames`, `overlookedNames` and `modeledNames`. A block has `type`,
 * `attrs`, the `start` and `end` of its content, and `range`, the value for that option. It has
 * `content` only where that is not the text between those places, and `mappings` where the options
 * ask for maps.
 */
#ifndef CODEGEN_COMPONENT_DESCRIPTOR_H
#define CODEGEN_COMPONENT_DESCRIPTOR_H

#include "transform/component/usage.h"

Slice descriptor_json(Compilation *compilation, const Component *component,
                      const TemplateUsage *usage);

#endif
