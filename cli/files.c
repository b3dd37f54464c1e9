#define _DEFAULT_SOURCE
#include "cli/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/paths.h"
#include "cli/platform.h"

enum { READ_BYTES = 64 << 10, PATH_BYTES = 4096 };

int file_examine(const char *path, FileStamp *stamp, FileType *type)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return errno;
    *stamp = (FileStamp){
        {status.st_dev, status.st_ino},
        status.st_size,
        platform_change_time(&status),
    };
    *type = S_ISREG(status.st_mode)   ? FILE_REGULAR
            : S_ISDIR(status.st_mode) ? FILE_FOLDER
                                      : FILE_OTHER;
    return 0;
}

bool file_is_folder(const char *path)
{
    FileStamp stamp;
    FileType type = FILE_OTHER;
    return file_examine(path, &stamp, &type) == 0 && type == FILE_FOLDER;
}

bool file_is_absent(const char *path)
{
    struct stat status;
    return lstat(path, &status) != 0 && errno == ENOENT;
}

int file_identity_compare(const void *left, const void *right)
{
    return memcmp(left, right, sizeof(FileIdentity));
}

/* Node.js leaves the pipes that it shares with its children non-blocking. */
static bool is_worth_retrying(void)
{
    if (errno != EAGAIN)
        return errno == EINTR && !platform_interrupted();
    platform_sleep(0.001);
    return true;
}

int file_read_descriptor(int descriptor, Text *content, size_t limit)
{
    content->length = 0;
    for (;;) {
        char *end = text_reserve(content, READ_BYTES);
        *end = '\0';
        if (content->length > limit)
            return EFBIG;
        ssize_t count = read(descriptor, end, content->capacity - content->length - 1);
        if (count == 0)
            return 0;
        if (count > 0)
            content->length += (size_t)count;
        else if (!is_worth_retrying())
            return errno;
    }
}

int file_read(const char *path, Text *content, size_t limit)
{
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0)
        return errno;
    int error = file_read_descriptor(descriptor, content, limit);
    close(descriptor);
    return error;
}

bool file_starts_with(const char *path, const char *bytes, size_t length)
{
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0)
        return false;
    char piece[READ_BYTES];
    while (length > 0) {
        ssize_t count = read(descriptor, piece, length < sizeof piece ? length : sizeof piece);
        if (count <= 0 || memcmp(piece, bytes, (size_t)count) != 0)
            break;
        bytes += count;
        length -= (size_t)count;
    }
    close(descriptor);
    return length == 0;
}

int file_write_descriptor(int descriptor, const char *bytes, size_t length)
{
    while (length > 0) {
        ssize_t count = write(descriptor, bytes, length);
        if (count >= 0) {
            bytes += count;
            length -= (size_t)count;
        } else if (!is_worth_retrying()) {
            return errno;
        }
    }
    return 0;
}

int file_make_folders_above(const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash || slash == path)
        return ENOENT;
    char *folder = string_copy(path, (size_t)(slash - path));
    int error = mkdir(folder, 0777) == 0 ? 0 : errno;
    if (error == ENOENT && (error = file_make_folders_above(folder)) == 0)
        error = mkdir(folder, 0777) == 0 ? 0 : errno;
    free(folder);
    return error == EEXIST ? 0 : error;
}

int file_create(const char *path, const char *bytes, size_t length, int mode)
{
    int flags = O_WRONLY | O_CREAT | O_EXCL, error;
    int descriptor = open(path, flags, mode);
    if (descriptor < 0 && errno == ENOENT) {
        if ((error = file_make_folders_above(path)))
            return error;
        descriptor = open(path, flags, mode);
    }
    if (descriptor < 0)
        return errno;

    error = file_write_descriptor(descriptor, bytes, length);
    if (close(descriptor) != 0 && !error)
        error = errno;
    if (error)
        unlink(path);
    return error;
}

int file_move(const char *from, const char *to)
{
    if (rename(from, to) == 0)
        return 0;
    if (errno != ENOENT)
        return errno;
    int error = file_make_folders_above(to);
    return error ? error : rename(from, to) == 0 ? 0 : errno;
}

static void add_entry(FolderListing *listing, const struct dirent *entry)
{
    if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
        return;
    listing->items =
        with_room(listing->items, listing->count, &listing->capacity, sizeof(FolderEntry));
    listing->items[listing->count++] = (FolderEntry){
        string_copy(entry->d_name, strlen(entry->d_name)),
        entry->d_type == DT_REG   ? FILE_REGULAR
        : entry->d_type == DT_DIR ? FILE_FOLDER
                                  : FILE_OTHER,
    };
}

int folder_list(const char *path, FolderListing *listing)
{
    *listing = (FolderListing){0};
    DIR *folder = opendir(path);
    if (!folder)
        return errno;
    struct stat status;
    if (fstat(dirfd(folder), &status) == 0) {
        listing->identity = (FileIdentity){status.st_dev, status.st_ino};
        for (struct dirent *entry; (errno = 0, entry = readdir(folder));)
            add_entry(listing, entry);
    }
    int error = errno;
    closedir(folder);
    return error;
}

void folder_listing_free(FolderListing *listing)
{
    for (size_t index = 0; index < listing->count; index++)
        free(listing->items[index].name);
    free(listing->items);
}

int folder_move(const char *from, const char *to)
{
    int error = file_move(from, to);
    if (!error || !file_is_folder(from))
        return error;
    FolderListing listing;
    error = folder_list(from, &listing);
    Text source = {0}, destination = {0};
    for (size_t index = 0; index < listing.count; index++) {
        text_set(&source, from);
        text_set(&destination, to);
        path_add(&source, listing.items[index].name);
        path_add(&destination, listing.items[index].name);
        int failure = folder_move(source.bytes, destination.bytes);
        error = error ? error : failure;
    }
    rmdir(from);
    text_free(&source);
    text_free(&destination);
    folder_listing_free(&listing);
    return error;
}

Text file_working_folder(void)
{
    char buffer[PATH_BYTES];
    Text folder = {0};
    text_add(&folder, getcwd(buffer, sizeof buffer) ? buffer : "/");
    return folder;
}
