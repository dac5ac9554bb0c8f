/*
 * The extra fields of a record: each move's time and note for --details, and the facts of a
 * forfeit.
 */
#ifndef ARENA_DETAILS_H
#define ARENA_DETAILS_H

#include "referee/referee.h"

#include <jansson.h>

/* Plays the game to its end as referee_run() does, but times each move and takes the player's note.
   `*fields` is set to the record's extra fields, for the caller to release. */
bool details_run(struct referee *referee, json_t **fields);

/* A bit for each seat that has made a move of its own, and not just those of an opening. Only a
   game with a bot is sure to have the history that this needs. */
unsigned details_movers(const struct referee *referee);

/* After a forfeit, adds "fault" to the extra fields, which may be NULL. It has the player's
   standard error if `with_errors`, and the hash of the sandbox unless that is 0. */
void details_add_fault(const struct referee *referee, bool with_errors, uint64_t sandbox,
                       json_t **fields);

#endif
