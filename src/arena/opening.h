/* Begins a game of a run at its opening. */
#ifndef ARENA_OPENING_H
#define ARENA_OPENING_H

#include "arena/schedule.h"
#include "arena/work.h"

/* Returns MESSAGE_GAME if the game has begun. Otherwise it returns MESSAGE_BROKEN or
   MESSAGE_NO_OPENING, and the referee's `why` has the reason. */
enum message_kind opening_begin(const struct schedule *schedule, struct referee *referee,
                                const struct fixture *fixture);

#endif
