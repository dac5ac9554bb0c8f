/* To be preloaded: no directory can be made, even by root, as on a read-only file system. */
#include <errno.h>
#include <sys/stat.h>

int mkdir(const char *path, mode_t mode)
{
    (void)path, (void)mode;
    errno = EROFS;
    return -1;
}
