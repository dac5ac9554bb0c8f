/* --details: plays a game move by move, and notes what each took and what its player said. */
#ifndef ARENA_DETAILS_H
#define ARENA_DETAILS_H

#include "referee/referee.h"

#include <jansson.h>

/* As referee_run(). `*fields` is set to what the record gains, for the caller to release. */
bool details_run(struct referee *referee, json_t **fields);

/* After a forfeit, adds to such fields, which may be NULL, what "fault" gains: the player's
   standard error if that is wanted, and the hash of the sandbox unless that is 0. */
void details_add_fault(const struct referee *referee, bool with_errors, uint64_t sandbox,
                       json_t **fields);

#endif
