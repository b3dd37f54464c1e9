/* Everything that the command line needs beyond C and POSIX's file calls. To port it, replace
 * platform.c. */
#ifndef CLI_PLATFORM_H
#define CLI_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct stat;

void platform_start(void);

unsigned platform_core_count(void);

/* Calls `work` on up to `count` threads, this one among them, and waits for all. */
void platform_run_threads(unsigned count, void (*work)(void *context), void *context);

/* The program's one lock. */
void platform_lock(void);
void platform_unlock(void);

bool platform_is_terminal(int descriptor);
double platform_seconds(void);
void platform_sleep(double seconds);

/* A number that other running programs are unlikely to have. */
unsigned long platform_process_number(void);

/* In nanoseconds. It moves when the file's content or its permissions do. */
int64_t platform_change_time(const struct stat *status);

/* Writes a new file that gets its name only once it is whole, which is quicker than renaming.
 * False if that failed or the system has no such way; nothing is left behind then. */
bool platform_create_whole(const char *path, const char *bytes, size_t length, int mode);

/* Between these two calls, a first request to stop is only noted, so that the program can finish
 * the files that it is writing. The second call then ends the program as the request would have. */
void platform_defer_interrupts(void);
void platform_allow_interrupts(void);
bool platform_interrupted(void);

#endif
