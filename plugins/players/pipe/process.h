/* A bot's process: started in a group of its own, and killed with all its children. */
#ifndef PIPE_PROCESS_H
#define PIPE_PROCESS_H

#include "gridgames.h"

#include <sys/types.h>

struct process {
    struct gg_launcher *launcher; /* or NULL */
    pid_t pid;                    /* 0 if it is not running */
    int input, output, errors;    /* our ends of its standard streams, not blocking */
    pid_t watchdog, witness;      /* see process.c */
    int lifeline;
    bool may_hand_over;    /* if it exits with 0, it is taken to have left a child in its place */
    struct gg_text breach; /* the launcher's limit that it was killed for, if any */
};

/* Runs the command with /bin/sh. False, with errno set, if even that cannot be done. */
bool process_start(struct process *process, const char *command, struct gg_launcher *launcher);

/* Says whether it is being waited for. A launcher may pause it while it is not. */
void process_allow(const struct process *process, bool may_run);

/* Has the launcher look at it. False once it has been killed for a breach. */
bool process_keeps_limits(struct process *process);

/* Whether it has ended; if so, `*code` is its exit status, or minus the signal that killed it. */
bool process_has_ended(const struct process *process, int *code);

/* Whether it has ended, and has not left a child in its place (see `may_hand_over`). */
bool process_is_over(const struct process *process);

/* False only if it is running, and neither it nor its group has been stopped by a signal since this
   was last asked. */
bool process_may_have_stopped(const struct process *process);

/* The nanoseconds since it last wrote to its output, or INT64_MAX if that is not known. File times
   are coarse, so this may be a little too much. */
int64_t process_silence(const struct process *process);

/* Whether some of its output has not been read. */
bool process_has_output(const struct process *process);

/* The bytes that wait in its input; 0 where the system does not tell. */
size_t process_unread(const struct process *process);

/* Lets it see the end of its input. */
void process_close_input(struct process *process);

void process_kill(struct process *process);

#endif
