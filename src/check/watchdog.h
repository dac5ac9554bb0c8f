/*
 * A check runs in a child process, since the plugin may crash or hang. The child keeps notes in
 * shared memory, so that whatever happens, the parent can say in which call and after which moves.
 */
#ifndef CHECK_WATCHDOG_H
#define CHECK_WATCHDOG_H

#include "base/problems.h"

enum { MOVES_SO_FAR_SIZE = 2000, PLAYER_NAME_SIZE = 1024, MOST_WARNINGS = 16 };

struct watchdog {
    _Atomic uint64_t calls;  /* a sign of life */
    _Atomic int patience_ms; /* for the call in hand */
    char call[GG_NAME_SIZE];
    char player[PLAYER_NAME_SIZE]; /* to be named in an error; or "" */
    bool is_entrant;               /* so its faults are told as a contest would judge them */
    int seats; /* to be named in an error, where they are not those asked for; or 0 */
    const char *warned_of[MOST_WARNINGS]; /* their formats */
    uint64_t game;                        /* its number, or 0 before the first */
    char moves_so_far[MOVES_SO_FAR_SIZE]; /* its latest moves */
    struct problems *problems; /* the parent's own in the parent, and the child's in the child */
};

typedef enum status watched_job(struct watchdog *watchdog, void *context);

/* Runs `job` in a child, and returns its status. A crash or a hang is an error. */
enum status watchdog_run(watched_job *job, void *context, int patience_ms,
                         struct problems *problems);

/* Notes what is about to be called. */
void watchdog_call(struct watchdog *watchdog, const char *call);
void watchdog_begin_player(struct watchdog *watchdog, const char *name);
void watchdog_begin_game(struct watchdog *watchdog, uint64_t number);
void watchdog_move(struct watchdog *watchdog, const char *name);

/* Adds the game and its moves so far to the latest problem. */
void watchdog_add_place(const struct watchdog *watchdog);

/* Adds the error of a broken rule, with the call and the moves. Returns false. */
GG_PRINTF(2, 3) bool watchdog_fail(const struct watchdog *watchdog, const char *format, ...);
/* Adds a warning in the same way, but only once for each format. It is for faults that do not stop
   a game, or that an earlier gridgames.h allowed. Returns true. */
GG_PRINTF(2, 3) bool watchdog_warn(struct watchdog *watchdog, const char *format, ...);

#endif
