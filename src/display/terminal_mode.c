#include "display/terminal_mode.h"

#include "base/memory.h"
#include "base/signals.h"
#include "base/system.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char MARK_PASTES[] = "\033[?2004h", STOP_MARKING[] = "\033[?2004l";

/* Those that stop or end the program, but for the ones that base/signals.h catches. */
static const int signals[] = {SIGTSTP, SIGQUIT, SIGABRT, SIGSEGV, SIGBUS, SIGFPE,
                              SIGILL,  SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

/* Signal handlers need it, so there is only one. */
static struct {
    pid_t owner; /* a child inherits the handlers, and must leave the terminal alone */
    int in, out;
    bool takes_keys;
    void (*volatile before_stop)(void); /* or NULL */
    struct termios usual;
    volatile sig_atomic_t is_on, is_pasting, was_stopped;
    struct sigaction earlier[COUNT(signals)];
} mode;

static bool is_in_foreground(void)
{
    pid_t foreground = tcgetpgrp(mode.in);
    return foreground <= 0 || foreground == getpgrp();
}

/* After SIGSTOP the mode is still taken to be on, and the usual settings are those from before. */
static void switch_on(void)
{
    if (!is_in_foreground() || (!mode.is_on && tcgetattr(mode.in, &mode.usual) != 0))
        return;
    mode.is_on = true;
    struct termios own = mode.usual;
    own.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    own.c_cc[VMIN] = 1;
    own.c_cc[VTIME] = 0;
    if (mode.takes_keys)
        tcsetattr(mode.in, TCSANOW, &own);
    write_all(mode.out, MARK_PASTES, sizeof MARK_PASTES - 1); /* a failure shows in later output */
}

void terminal_mode_stop(void)
{
    if (!mode.is_on || mode.owner != getpid())
        return;
    write_all(mode.out, STOP_MARKING, sizeof STOP_MARKING - 1);
    if (mode.takes_keys)
        tcsetattr(mode.in, TCSANOW, &mode.usual);
    mode.is_on = false;
}

/* Puts the terminal back, and lets the signal do what it did before. */
static void pass_on(int number)
{
    int cause = errno;
    bool was_on = mode.is_on && mode.owner == getpid();
    terminal_mode_stop();
    if (number == SIGTSTP && mode.before_stop && mode.owner == getpid())
        mode.before_stop();
    size_t index = 0;
    while (signals[index] != number)
        index++;
    struct sigaction own;
    sigaction(number, &mode.earlier[index], &own);
    raise(number);
    sigaction(number, &own, NULL);
    mode.is_pasting = false; /* Ctrl-Z throws away the input, and with it the end of a paste */
    if (was_on)
        switch_on();
    errno = cause;
}

static void note_end_of_stop(int number)
{
    (void)number;
    mode.was_stopped = true;
}

bool terminal_mode_resume(void)
{
    if (!mode.was_stopped || !is_in_foreground())
        return false;
    mode.was_stopped = false;
    switch_on();
    return true;
}

/* The handlers stay for good. */
static void guard_every_way_out(void)
{
    if (mode.owner != 0)
        return;
    mode.owner = getpid();
    struct sigaction own = {.sa_handler = pass_on, .sa_flags = SA_NODEFER | SA_RESTART};
    for (size_t i = 0; i < COUNT(signals); i++)
        if (sigaction(signals[i], NULL, &mode.earlier[i]) == 0 &&
            mode.earlier[i].sa_handler != SIG_IGN)
            sigaction(signals[i], &own, NULL);
    sigaction(SIGCONT, &(struct sigaction){.sa_handler = note_end_of_stop, .sa_flags = SA_RESTART},
              NULL);
    signals_before_kill(terminal_mode_stop);
    atexit(terminal_mode_stop);
}

void terminal_mode_before_stop(void (*tidy_up)(void))
{
    guard_every_way_out();
    mode.before_stop = tidy_up;
}

void terminal_mode_start(int in, int out, bool takes_keys)
{
    if (mode.is_on)
        return;
    guard_every_way_out();
    mode.in = in;
    mode.out = out;
    mode.takes_keys = takes_keys;
    mode.was_stopped = false;
    switch_on();
}

bool terminal_mode_is_on(void)
{
    return mode.is_on;
}

const struct termios *terminal_mode_usual(void)
{
    return &mode.usual;
}

void terminal_mode_note_sequence(const char *sequence)
{
    if (strcmp(sequence, "200~") == 0)
        mode.is_pasting = true;
    if (strcmp(sequence, "201~") == 0)
        mode.is_pasting = false;
}

bool terminal_mode_is_pasting(void)
{
    return mode.is_pasting;
}
