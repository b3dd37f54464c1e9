#ifndef CLI_CODE_FRAME_H
#define CLI_CODE_FRAME_H

#include "api/vuec.h"
#include "cli/terminal.h"

/* The columns that the line numbers of a diagnostic's frame take. */
int code_frame_margin(const vuec_diagnostic *diagnostic);

/* Adds the lines that the diagnostic is about, with carets under its span. The time does not
 * depend on the length of the lines or of the span. */
void code_frame_add(Text *text, const Palette *palette, vuec_text source,
                    const vuec_diagnostic *diagnostic);

#endif
