/* Runs a command and prints, after its output, its seconds and its peak memory in bytes. A child
 * starts with its parent's peak, so the parent has to be as small as this one.
 * Usage: measure TIMEOUT COMMAND... */
#define _DEFAULT_SOURCE
#include "tests/bench/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
enum { PEAK_UNIT = 1 };
#else
enum { PEAK_UNIT = 1024 };
#endif

int main(int count, char **words)
{
    if (count < 3)
        return EXIT_FAILURE;
    double start = clock_seconds();
    if (fork() == 0) {
        alarm((unsigned)strtoul(words[1], NULL, 10));
        execvp(words[2], words + 2);
        perror(words[2]);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage usage;
    if (wait3(&status, 0, &usage) < 0 || status != 0)
        return EXIT_FAILURE;
    printf("\n%.9f %ld\n", clock_seconds() - start, usage.ru_maxrss * PEAK_UNIT);
    return EXIT_SUCCESS;
}
