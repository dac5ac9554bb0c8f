/* Unpacks a zip that is not trusted. Only files and folders are made, so no path leads outside. */
#ifndef ARENA_ENTRANTS_UNZIP_H
#define ARENA_ENTRANTS_UNZIP_H

#include "base/memory.h"
#include "base/problems.h"

/* An entry that was not unpacked. An empty file or folder stands in for it, so that its owner is
   still found. */
struct zip_fault {
    const char *path; /* as far as it is safe, from the folder */
    const char *why;  /* in English: "has a file that..." */
    const struct zip_fault *next;
};

enum unzip_end {
    UNZIP_DONE,
    UNZIP_NO_ZIP,
    UNZIP_TOO_LARGE,
    UNZIP_FAILED /* through no fault of the zip, with an error */
};

/* As a zip declares it. Folders count as files. */
struct zip_size {
    int64_t bytes, files;
};

struct unzipping {
    struct pool *pool;
    struct zip_size left; /* for this zip, and any that are unpacked after it */
    const struct zip_fault *faults;
};

enum unzip_end unzip(struct unzipping *unzipping, const char *path, const char *folder,
                     struct problems *problems);

#endif
