#include "base/signals.h"

#include "base/memory.h"

#include <errno.h>
#include <signal.h>
#include <sys/select.h>
#include <unistd.h>

static const int stop_signals[] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t caught;

static volatile sig_atomic_t times_caught;
static volatile sig_atomic_t grace_seconds;

static void note(int number)
{
    caught = number;
    if (++times_caught >= 3)
        signal(number, SIG_DFL);
    if (grace_seconds)
        alarm((unsigned)grace_seconds);
}

void signals_start(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL); /* if it came ignored, no child's status could be had */
}

void signals_catch(void)
{
    for (size_t i = 0; i < COUNT(stop_signals); i++) {
        struct sigaction action;
        sigaction(stop_signals[i], NULL, &action);
        if (stop_signals[i] == SIGHUP && action.sa_handler == SIG_IGN)
            continue; /* nohup */
        action = (struct sigaction){.sa_handler = note};
        sigaction(stop_signals[i], &action, NULL);
    }
}

void signals_catch_in_worker(unsigned seconds)
{
    grace_seconds = (sig_atomic_t)seconds;
    signal(SIGALRM, SIG_DFL);
    signals_catch();
}

bool signals_interrupted(void)
{
    return caught != 0;
}

enum wake signals_wait(int fd, double seconds)
{
    /* The signals are held back between the check and the wait, so that none slips through. */
    sigset_t held;
    sigset_t usual;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT(stop_signals); i++)
        sigaddset(&held, stop_signals[i]);
    sigprocmask(SIG_BLOCK, &held, &usual);
    fd_set readable;
    FD_ZERO(&readable);
    if (fd >= 0)
        FD_SET(fd, &readable);
    struct timespec limit = {(time_t)seconds, (long)((seconds - (double)(time_t)seconds) * 1e9)};
    int ready =
        caught ? -1 : pselect(fd + 1, &readable, NULL, NULL, seconds < 0 ? NULL : &limit, &usual);
    bool signalled = caught || (ready < 0 && errno == EINTR);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    if (signalled)
        return WAKE_SIGNAL;
    return ready == 0 ? WAKE_TIME : WAKE_INPUT; /* reading will show any other error */
}

bool signals_await_input(int fd)
{
    while (!caught && fd < FD_SETSIZE && signals_wait(fd, -1) == WAKE_SIGNAL)
        continue;
    return !caught;
}

void signals_finish(void)
{
    if (caught) {
        signal((int)caught, SIG_DFL);
        raise((int)caught);
    }
}
