#include "base/signals.h"

#include "base/memory.h"

#include <errno.h>
#include <signal.h>
#include <sys/select.h>
#include <unistd.h>

static const int stop_signals[] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t caught;

static volatile sig_atomic_t grace_seconds;

static void note(int number)
{
    caught = number;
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
        if (stop_signals[i] == SIGINT)
            action.sa_flags = (int)SA_RESETHAND;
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

bool signals_await_input(int fd)
{
    /* The signals are held back between the check and the wait, so that none slips through. */
    sigset_t held;
    sigset_t usual;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT(stop_signals); i++)
        sigaddset(&held, stop_signals[i]);
    sigprocmask(SIG_BLOCK, &held, &usual);
    while (!caught && fd < FD_SETSIZE) {
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(fd, &readable);
        if (pselect(fd + 1, &readable, NULL, NULL, NULL, &usual) >= 0 || errno != EINTR)
            break;
    }
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return !caught;
}

void signals_finish(void)
{
    if (caught) {
        signal(caught, SIG_DFL);
        raise(caught);
    }
}
