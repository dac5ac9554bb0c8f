#include "base/system.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "base/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <sched.h>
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

/* Closes the descriptor, and keeps errno. */
static bool close_after(bool outcome, int fd)
{
    int cause = errno;
    close(fd);
    errno = cause;
    return outcome;
}

bool read_file(const char *path, struct buffer *content)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    return fd >= 0 && close_after(read_all(fd, content), fd);
}

/* Where the system can, the file gets its name only once it is whole, so a kill leaves nothing. */
static bool write_then_name(const char *path, const void *data, size_t size)
{
#ifdef O_TMPFILE
    char *copy = duplicate(path);
    int fd = open(dirname(copy), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0600);
    free(copy);
    char own[32];
    snprintf(own, sizeof own, "/proc/self/fd/%d", fd);
    return fd >= 0 && close_after(write_all(fd, data, size) && fsync(fd) == 0 &&
                                      linkat(AT_FDCWD, own, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0,
                                  fd);
#else
    (void)path, (void)data, (void)size;
    return false;
#endif
}

static bool name_then_write(const char *path, const void *data, size_t size)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    return fd >= 0 && close_after(write_all(fd, data, size) && fsync(fd) == 0, fd);
}

/* The draft's name is always the same, so one that a crash has left goes with the next write. */
bool write_private_file(const char *path, const void *data, size_t size)
{
    char *draft = formatted("%s" DRAFT_SUFFIX, path);
    unlink(draft);
    bool written = (write_then_name(draft, data, size) || name_then_write(draft, data, size)) &&
                   rename(draft, path) == 0;
    int cause = errno;
    if (!written)
        unlink(draft);
    free(draft);
    errno = cause;
    return written;
}

int lock_beside(const char *path)
{
    char *own = formatted("%s.lock", path);
    int fd = path_make_directories(own) ? open(own, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
    int cause = errno;
    while (fd >= 0 && fcntl(fd, F_SETLKW, &(struct flock){.l_type = F_WRLCK}) != 0 &&
           errno == EINTR)
        continue;
    free(own);
    errno = cause;
    return fd;
}

int await_child(pid_t child)
{
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

bool random_from_system(void *bytes, size_t count, struct problems *problems)
{
    return getentropy(bytes, count) == 0 ||
           add_error(problems, _("cannot get a random seed: %s"), strerror(errno));
}

int count_cores(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return cores > 1 ? (int)cores : 1;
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
