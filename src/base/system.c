#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* getentropy() is declared here on macOS, and in <unistd.h> on most other systems. */
#ifdef HAVE_SYS_RANDOM_H
#include <sys/random.h>
#endif

bool write_all(int fd, const void *data, size_t size)
{
    for (const char *next = data; size > 0;) {
        ssize_t written = write(fd, next, size);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0) {
            next += written;
            size -= (size_t)written;
        }
    }
    return true;
}

bool file_is_open_as(const char *path, int fd)
{
    struct stat named;
    struct stat opened;
    return stat(path, &named) == 0 && fstat(fd, &opened) == 0 && !S_ISCHR(named.st_mode) &&
           named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

bool read_all(int fd, struct buffer *content)
{
    char bytes[BUFSIZ];
    ssize_t count;
    while ((count = read(fd, bytes, sizeof bytes)) > 0)
        buffer_add_bytes(content, bytes, (size_t)count);
    return count == 0;
}

bool read_file(const char *path, struct buffer *content)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (fd < 0)
        return false;
    bool was_read = read_all(fd, content);
    int cause = errno;
    close(fd);
    errno = cause;
    return was_read;
}

bool write_private_file(const char *path, const void *data, size_t size)
{
    char *draft = formatted("%s.XXXXXX", path);
    int fd = mkstemp(draft);
    bool written =
        fd >= 0 && write_all(fd, data, size) && fsync(fd) == 0 && rename(draft, path) == 0;
    int cause = errno;
    if (fd >= 0)
        close(fd);
    if (fd >= 0 && !written)
        unlink(draft);
    free(draft);
    errno = cause;
    return written;
}

int await_child(pid_t child)
{
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

bool random_from_system(void *bytes, size_t count)
{
    return getentropy(bytes, count) == 0;
}

double clock_seconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

struct stopwatch stopwatch_start(void)
{
    return (struct stopwatch){0, clock_seconds()};
}

double stopwatch_read(struct stopwatch *stopwatch)
{
    const double longest_gap = 0.3;
    double gap = clock_seconds() - stopwatch->read_at;
    stopwatch->read_at += gap;
    return stopwatch->seconds += gap < longest_gap ? gap : longest_gap;
}
