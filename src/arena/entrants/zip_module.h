/* All that the host asks of libarchive. It is a module: see loader/modules.h. */
#ifndef ARENA_ENTRANTS_ZIP_MODULE_H
#define ARENA_ENTRANTS_ZIP_MODULE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

struct archive;

struct zip_entry {
    const char *path; /* valid until the next entry; NULL if it cannot be read */
    int64_t size;     /* as the entry declares it */
    bool is_file, is_folder, is_encrypted, may_run;
};

struct zip_module {
    /* The descriptor stays the caller's. NULL if memory has run out. */
    struct archive *(*open)(int fd);
    /* 1 for an entry, 0 at the end, and -1 if the file is no whole zip. */
    int (*next)(struct archive *zip, struct zip_entry *entry);
    /* Reads on in the entry, as read() would. It also fails at a wrong checksum, and at a method of
       compression that libarchive lacks, such as Deflate64. */
    ssize_t (*read)(struct archive *zip, void *bytes, size_t size);
    void (*close)(struct archive *zip);
};

extern __attribute__((visibility("default"))) const struct zip_module zip_module_1;

#endif
