#include "absence.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

int64_t absence_busy_time(void)
{
    char text[80] = "";
    int fd = open("/proc/self/schedstat", O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return -1;
    ssize_t count = read(fd, text, sizeof text - 1);
    close(fd);
    char *rest;
    int64_t worked = strtoll(text, &rest, 10);
    return count > 0 ? worked + strtoll(rest, NULL, 10) : -1;
}

/* A blocked SIGCONT still continues the process, and then stays pending. */
void absence_watch_stops(bool is_on)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCONT);
    sigprocmask(is_on ? SIG_BLOCK : SIG_UNBLOCK, &signals, NULL);
}

bool absence_was_stopped(void)
{
    sigset_t pending;
    if (sigpending(&pending) != 0 || !sigismember(&pending, SIGCONT))
        return false;
    absence_watch_stops(false);
    absence_watch_stops(true);
    return true;
}
