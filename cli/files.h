/* Reading and writing whole files. Each call returns zero or an `errno` value. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "cli/text.h"

/* What makes a file the same file under any name. */
typedef struct {
    uint64_t device, inode;
} FileIdentity;

/* Differs whenever the file has been saved, whether in place or by renaming. */
typedef struct {
    FileIdentity identity;
    int64_t size, change_time;
} FileStamp;

typedef enum { FILE_REGULAR, FILE_FOLDER, FILE_OTHER } FileType;

/* A symbolic link is FILE_OTHER here, as is any entry on a file system that does not tell. */
typedef struct {
    char *name;
    FileType type;
} FolderEntry;

typedef struct {
    FileIdentity identity;
    FolderEntry *items;
    size_t count, capacity;
} FolderListing;

/* Follows symbolic links. */
int file_examine(const char *path, FileStamp *stamp, FileType *type);

bool file_is_folder(const char *path);

/* True if the name is free: not even a broken link has it. */
bool file_is_absent(const char *path);

int file_identity_compare(const void *left, const void *right);

/* Replace the text with the content. Past `limit` bytes they stop, with EFBIG. */
int file_read(const char *path, Text *content, size_t limit);
int file_read_descriptor(int descriptor, Text *content, size_t limit);

/* False too if the file cannot be read. */
bool file_starts_with(const char *path, const char *bytes, size_t length);

int file_write_descriptor(int descriptor, const char *bytes, size_t length);

/* Another thread may be making the same folders. */
int file_make_folders_above(const char *path);

/* Creates a file that does not exist yet, and any folders above it. A failure leaves no file. */
int file_create(const char *path, const char *bytes, size_t length, int mode);

/* Renames a file, and creates any folders above its new place. */
int file_move(const char *from, const char *to);

/* Without `.` and `..`. Free the listing after a failure too. */
int folder_list(const char *path, FolderListing *listing);
void folder_listing_free(FolderListing *listing);

/* Moves a folder. If the new place is taken, the files go into the folder that is there. */
int folder_move(const char *from, const char *to);

/* The caller frees the text. */
Text file_working_folder(void);

#endif
