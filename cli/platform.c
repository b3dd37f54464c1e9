/* For Linux, macOS and the BSDs, and for WASI, which has no threads or signals. */
#define _GNU_SOURCE
#include "cli/platform.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { NANOSECONDS = 1000000000 };

double platform_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / NANOSECONDS;
}

void platform_sleep(double seconds)
{
    time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * NANOSECONDS)}, NULL);
}

bool platform_is_terminal(int descriptor)
{
    return isatty(descriptor);
}

int64_t platform_change_time(const struct stat *status)
{
#ifdef __APPLE__
    struct timespec time = status->st_ctimespec;
#else
    struct timespec time = status->st_ctim;
#endif
    return (int64_t)time.tv_sec * NANOSECONDS + time.tv_nsec;
}

bool platform_create_whole(const char *path, const char *bytes, size_t length, int mode)
{
#ifdef __linux__
    const char *slash = strrchr(path, '/');
    char *folder = slash ? strndup(path, (size_t)(slash - path) + 1) : NULL;
    int descriptor = folder ? open(folder, O_WRONLY | O_TMPFILE, mode) : -1;
    free(folder);
    if (descriptor < 0)
        return false;
    char handle[sizeof "/proc/self/fd/2147483647"];
    snprintf(handle, sizeof handle, "/proc/self/fd/%d", descriptor);
    bool is_made = write(descriptor, bytes, length) == (ssize_t)length &&
                   linkat(AT_FDCWD, handle, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
    return close(descriptor) == 0 && is_made;
#else
    (void)path, (void)bytes, (void)length, (void)mode;
    return false;
#endif
}

#ifdef __wasi__

/* A WASI program starts at the root, so the host names the working folder. */
void platform_start(void)
{
    const char *folder = getenv("PWD");
    if (folder)
        chdir(folder);
}

unsigned platform_core_count(void)
{
    return 1;
}

void platform_run_threads(unsigned count, void (*work)(void *context), void *context)
{
    (void)count;
    work(context);
}

void platform_lock(void)
{
}

void platform_unlock(void)
{
}

unsigned long platform_process_number(void)
{
    return arc4random();
}

void platform_defer_interrupts(void)
{
}

void platform_allow_interrupts(void)
{
}

bool platform_interrupted(void)
{
    return false;
}

#else

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { THREAD_LIMIT = 64, STACK_BYTES = 4 << 20, HEAP_LIMIT = 8 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static atomic_int interrupt;
static const int INTERRUPTS[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};

void platform_start(void)
{
    /* A file that passes the user's size quota is then a failed write like any other. */
    signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
    /* Each heap reserves 64 MB of addresses, which counts against `ulimit -v`. */
    mallopt(M_ARENA_MAX, HEAP_LIMIT);
#endif
}

unsigned platform_core_count(void)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (unsigned)count : 1;
}

typedef struct {
    void (*work)(void *context);
    void *context;
} ThreadStart;

static void *start_thread(void *argument)
{
    const ThreadStart *start = argument;
    start->work(start->context);
    return NULL;
}

void platform_run_threads(unsigned count, void (*work)(void *context), void *context)
{
    ThreadStart start = {work, context};
    pthread_t threads[THREAD_LIMIT];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);

    unsigned started = 0;
    while (started + 1 < count && started + 1 < THREAD_LIMIT &&
           pthread_create(&threads[started], &attributes, start_thread, &start) == 0)
        started++;
    work(context);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    pthread_attr_destroy(&attributes);
}

void platform_lock(void)
{
    pthread_mutex_lock(&lock);
}

void platform_unlock(void)
{
    pthread_mutex_unlock(&lock);
}

unsigned long platform_process_number(void)
{
    /* Containers that share a folder often share process numbers too. */
    return (unsigned long)getpid() << 20 ^ (unsigned long)(platform_seconds() * 1e6) % (1 << 20);
}

static void note_interrupt(int number)
{
    interrupt = number;
}

/* A signal that the caller ignores, as `nohup` does, stays ignored. */
static void handle_interrupts(void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESETHAND}, before;
    for (size_t index = 0; index < sizeof INTERRUPTS / sizeof *INTERRUPTS; index++) {
        sigaction(INTERRUPTS[index], &action, &before);
        if (before.sa_handler == SIG_IGN)
            sigaction(INTERRUPTS[index], &before, NULL);
    }
}

void platform_defer_interrupts(void)
{
    handle_interrupts(note_interrupt);
}

void platform_allow_interrupts(void)
{
    handle_interrupts(SIG_DFL);
    if (interrupt)
        raise(interrupt);
}

bool platform_interrupted(void)
{
    return interrupt != 0;
}

#endif
