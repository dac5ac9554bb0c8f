#include "base/signals.h"

#include "base/lifeline.h"
#include "base/memory.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef HAVE_PRCTL
#include <sys/prctl.h>
#endif

static const int stop_signals[] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t caught;
static int put_off; /* one that was caught before */

static volatile sig_atomic_t times_caught;
static volatile sig_atomic_t grace_seconds;
static void (*volatile before_kill)(void);

static void note(int number)
{
    caught = number;
    if (++times_caught > 3) {
        if (before_kill)
            before_kill();
        signal(number, SIG_DFL);
        raise(number);
    }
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

void signals_before_kill(void (*tidy_up)(void))
{
    before_kill = tidy_up;
}

bool signals_interrupted(void)
{
    return caught != 0;
}

void signals_hold_for_sleep(bool is_on)
{
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH);
    sigaddset(&held, SIGCONT);
    sigprocmask(is_on ? SIG_BLOCK : SIG_UNBLOCK, &held, NULL);
}

/* The parent's handlers for these would write to its terminal. */
static void forget_terminal(void)
{
    static const int terminal_signals[] = {SIGTSTP, SIGWINCH, SIGCONT};
    for (size_t i = 0; i < COUNT(terminal_signals); i++)
        if (signal(terminal_signals[i], SIG_DFL) == SIG_IGN)
            signal(terminal_signals[i], SIG_IGN);
    signals_hold_for_sleep(false);
}

/* Where the kernel can do this itself, the child is spared a thread, which slows malloc() down. */
static pid_t fork_dependent(void)
{
#ifdef HAVE_PRCTL
    pid_t parent = getpid();
    pid_t child = fork();
    if (child != 0)
        return child;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) /* it has ended already */
        _exit(EXIT_FAILURE);
    return 0;
#else
    return lifeline_fork();
#endif
}

pid_t signals_fork(void)
{
    fflush(NULL);
    pid_t child = fork_dependent();
    if (child == 0)
        forget_terminal();
    return child;
}

struct watch watch_start(double seconds)
{
    return (struct watch){.seconds = seconds};
}

/* One fd_set ends at FD_SETSIZE, but pselect() reads on into the next. Nothing else will do: poll()
   can miss a signal, and on macOS takes no terminal, and ppoll() is not everywhere. */
static void make_room(struct watch *watch, int fd)
{
    for (; !watch->readable || watch->set_count <= fd / FD_SETSIZE; watch->set_count++) {
        size_t size = ((size_t)watch->set_count + 1) * sizeof(fd_set);
        watch->readable = must(realloc(watch->readable, size));
        watch->writable = must(realloc(watch->writable, size));
        FD_ZERO(&watch->readable[watch->set_count]);
        FD_ZERO(&watch->writable[watch->set_count]);
    }
    if (fd >= watch->end)
        watch->end = fd + 1;
}

static void add_descriptor(struct watch *watch, fd_set *const *sets, int fd)
{
    if (fd < 0)
        return;
    make_room(watch, fd);
    FD_SET(fd % FD_SETSIZE, &(*sets)[fd / FD_SETSIZE]);
}

void watch_for_input(struct watch *watch, int fd)
{
    add_descriptor(watch, &watch->readable, fd);
}

void watch_for_room(struct watch *watch, int fd)
{
    add_descriptor(watch, &watch->writable, fd);
}

void watch_at_most(struct watch *watch, double seconds)
{
    if (watch->seconds < 0 || seconds < watch->seconds)
        watch->seconds = seconds > 0 ? seconds : 0;
}

enum wake signals_watch(struct watch *watch)
{
    /* The signals are held back between the check and the wait, so that none slips through. */
    sigset_t held;
    sigset_t usual;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT(stop_signals); i++)
        sigaddset(&held, stop_signals[i]);
    sigprocmask(SIG_BLOCK, &held, &usual);
    double seconds = watch->seconds;
    sigset_t asleep = usual;
    if (seconds != 0) {
        sigdelset(&asleep, SIGWINCH);
        sigdelset(&asleep, SIGCONT);
    }
    struct timespec limit = {(time_t)seconds, (long)((seconds - (double)(time_t)seconds) * 1e9)};
    int ready = caught ? -1
                       : pselect(watch->end, watch->readable, watch->writable, NULL,
                                 seconds < 0 ? NULL : &limit, &asleep);
    bool signalled = caught || (ready < 0 && errno == EINTR);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    free(watch->readable);
    free(watch->writable);
    *watch = watch_start(seconds);
    if (signalled)
        return WAKE_SIGNAL;
    return ready == 0 ? WAKE_TIME : WAKE_INPUT; /* reading will show any other error */
}

enum wake signals_wait(int fd, double seconds)
{
    struct watch watch = watch_start(seconds);
    watch_for_input(&watch, fd);
    return signals_watch(&watch);
}

bool signals_await_input(int fd)
{
    while (!caught && signals_wait(fd, -1) == WAKE_SIGNAL)
        continue;
    return !caught;
}

void signals_put_off(void)
{
    if (caught) {
        put_off = (int)caught;
        caught = 0;
    }
}

void signals_finish(void)
{
    signals_put_off();
    if (put_off) {
        signal(put_off, SIG_DFL);
        raise(put_off);
    }
}
