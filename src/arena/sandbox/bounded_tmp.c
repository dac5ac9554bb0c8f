#include "arena/sandbox/bounded_tmp.h"

#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#ifdef __linux__
#include <sched.h>
#include <sys/mount.h>

/* The new folder covers one that Linux always has, and that no sandbox needs. */
#define PLACE "/sys"

static bool set(const char *path, const char *value)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC);
    bool is_written = fd >= 0 && write_all(fd, value, strlen(value));
    return fd >= 0 && close(fd) == 0 && is_written;
}

static bool keep_id(const char *map, unsigned id)
{
    char line[32];
    snprintf(line, sizeof line, "%u %u 1", id, id);
    return set(map, line);
}

const char *bounded_tmp_make(int megabytes)
{
    uid_t user = geteuid();
    gid_t group = getegid();
    char options[32];
    snprintf(options, sizeof options, "size=%dm,mode=755", megabytes);
    bool is_made = unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0 &&
                   set("/proc/self/setgroups", "deny") && keep_id("/proc/self/uid_map", user) &&
                   keep_id("/proc/self/gid_map", group) &&
                   mount("tmpfs", PLACE, "tmpfs", MS_NOSUID | MS_NODEV, options) == 0;
    return is_made ? PLACE : NULL;
}
#else
const char *bounded_tmp_make(int megabytes)
{
    (void)megabytes;
    errno = ENOSYS;
    return NULL;
}
#endif
