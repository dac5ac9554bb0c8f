/* Begins a game of a run at its opening. */
#ifndef ARENA_OPENING_H
#define ARENA_OPENING_H

#include "arena/schedule.h"
#include "arena/work.h"

/* MESSAGE_GAME; or else MESSAGE_BROKEN or MESSAGE_NO_OPENING, with the referee's `why`. */
enum message_kind opening_begin(const struct schedule *schedule, struct referee *referee,
                                const struct fixture *fixture);

#endif
