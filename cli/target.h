/* Which Vue a folder is compiled for. */
#ifndef CLI_TARGET_H
#define CLI_TARGET_H

typedef enum { TARGET_UNKNOWN, TARGET_VUE2, TARGET_VUE3 } Target;

/* The value of the option `target`. */
const char *target_name(Target target);

/* The Vue in this folder's own node_modules. */
Target target_installed_in(const char *folder);

/* The Vue that a module in this absolute folder would import. */
Target target_nearest(const char *folder);

#endif
