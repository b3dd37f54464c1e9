/* Text for people to read: colours, and users' text made safe to show. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "cli/text.h"

typedef enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorChoice;

/* Escape sequences, or empty strings when there is no colour. */
typedef struct {
    const char *error, *warning, *success, *margin, *strong, *plain;
} Palette;

/* True for a terminal that can redraw a line. */
bool terminal_is_live(int descriptor);

const Palette *terminal_palette(ColorChoice choice, int descriptor);

/* Adds text with stand-ins for tabs, control characters and broken UTF-8, so that a file cannot
 * send commands to the terminal. Returns the columns that it takes. */
size_t terminal_add(Text *text, const char *bytes, size_t length);
void terminal_add_string(Text *text, const char *string);

/* Writes to standard error, and empties the text. */
void terminal_flush(Text *text);

#endif
