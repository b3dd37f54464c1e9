/* Work on the text of paths. Nothing here looks at the disk. */
#ifndef CLI_PATHS_H
#define CLI_PATHS_H

#include "cli/text.h"

/* Adds a name to a path, after a slash if it needs one. */
void path_add(Text *path, const char *name);

/* Without a leading `./`. */
const char *path_plain(const char *path);

/* The last name in the path. */
const char *path_name(const char *path);

/* From the last dot of the name; the end of the path if it has none. */
const char *path_extension(const char *path);

/* Takes the last name off an absolute path. False at the root. */
bool path_to_parent(Text *path);

/* The path from the root, without `.`, `..` or repeated slashes. The caller frees it. */
Text path_absolute(const char *working_folder, const char *path);

/* What is left of the absolute `path` below the absolute `folder`, or null if it lies elsewhere. */
const char *path_below(const char *folder, const char *path);

/* Adds the way from an absolute folder to an absolute path. */
void path_add_relative(Text *text, const char *folder, const char *path);

/* As in .gitignore: a pattern without a slash matches a name at any depth, and `**` crosses
 * folders. */
bool path_matches(const char *path, const char *pattern);

#endif
