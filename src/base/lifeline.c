/*
 * The parent holds the only writing end of a pipe, and never writes to it. In each child a thread
 * reads that pipe, and so wakes when the parent has gone, whatever the child is busy with. That
 * thread shares no data and takes no lock, so the child can still act as if it had none.
 */
#include "base/lifeline.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

static int to_children[2] = {-1, -1};
static int from_parent = -1;

static void *await_parents_end(void *unused)
{
    char byte;
    ssize_t count;
    while ((count = read(from_parent, &byte, 1)) < 0 && errno == EINTR)
        continue;
    if (count == 0)
        kill(getpid(), SIGKILL);
    return unused;
}

/* The thread starts with all signals blocked, so that they still go to the child's own code. */
static bool watch_parent(void)
{
    sigset_t all;
    sigset_t usual;
    pthread_t thread;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &usual);
    bool has_started = pthread_create(&thread, NULL, await_parents_end, NULL) == 0;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return has_started;
}

pid_t lifeline_fork(void)
{
    if (to_children[0] < 0 && pipe(to_children) != 0)
        return -1;
    fcntl(to_children[0], F_SETFD, FD_CLOEXEC);
    fcntl(to_children[1], F_SETFD, FD_CLOEXEC);
    pid_t child = fork();
    if (child != 0)
        return child;
    from_parent = to_children[0];
    close(to_children[1]);
    to_children[0] = to_children[1] = -1; /* its own children get a pipe of their own */
    if (!watch_parent())
        _exit(EXIT_FAILURE);
    return 0;
}
