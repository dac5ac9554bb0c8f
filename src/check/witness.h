/*
 * A check runs in a child process, since the plugin may crash or hang. The child keeps notes in
 * shared memory, so that whatever happens, the parent can say in which call and after which moves.
 */
#ifndef CHECK_WITNESS_H
#define CHECK_WITNESS_H

#include "base/message.h"

enum { TRAIL_SIZE = 2000 };

struct witness {
    _Atomic uint64_t calls;  /* a sign of life */
    _Atomic int patience_ms; /* for the call in hand */
    char call[GG_NAME_SIZE];
    uint64_t game;          /* its number, or 0 before the first */
    char trail[TRAIL_SIZE]; /* its latest moves */
};

/* Runs `job` in a child, and returns its status. A crash or a hang is reported as a failure. */
enum status witness_watch(enum status (*job)(struct witness *witness, void *context), void *context,
                          int patience_ms);

/* Notes what is about to be called. */
void witness_call(struct witness *witness, const char *call);
void witness_begin_game(struct witness *witness, uint64_t number);
void witness_move(struct witness *witness, const char *name);

/* Reports a broken rule, with the call and the moves. Returns false. */
GG_PRINTF(2, 3) bool witness_accuse(const struct witness *witness, const char *format, ...);

#endif
