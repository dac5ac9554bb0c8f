/* To be preloaded: nothing can be made, changed or removed under .local while there is a file
   "read-only" in the current folder. It holds even for root, as a read-only file system would. */
#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_refused(const char *path)
{
    if (!strstr(path, "/.local") || access("read-only", F_OK) != 0)
        return false;
    errno = EROFS;
    return true;
}

int mkdir(const char *path, mode_t mode)
{
    return is_refused(path) ? -1 : mkdirat(AT_FDCWD, path, mode);
}

int unlink(const char *name)
{
    return is_refused(name) ? -1 : unlinkat(AT_FDCWD, name, 0);
}

static int open_unless_refused(const char *path, int flags)
{
    return (flags & O_ACCMODE) != O_RDONLY && is_refused(path)
               ? -1
               : openat(AT_FDCWD, path, flags, 0600);
}

int open(const char *file, int oflag, ...)
{
    return open_unless_refused(file, oflag);
}

/* The name that a program with large files calls, in the GNU C library. */
#if defined __GLIBC__ && !defined _FILE_OFFSET_BITS
int open64(const char *file, int oflag, ...)
{
    return open_unless_refused(file, oflag);
}
#endif
