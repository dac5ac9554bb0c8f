/* --details: plays a game move by move, and notes what each took and what its player said. */
#ifndef ARENA_DETAILS_H
#define ARENA_DETAILS_H

#include "core/referee.h"

#include <jansson.h>

/* As referee_run(). `*fields` is set to what the record gains, for the caller to release. */
bool details_run(struct referee *referee, json_t **fields);

/* After a forfeit, adds the player's standard error to such fields. */
void details_add_errors(const struct referee *referee, json_t *fields);

#endif
