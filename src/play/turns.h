/* The turns of one game: who may look, and what may be taken back. */
#ifndef PLAY_TURNS_H
#define PLAY_TURNS_H

#include "play/saving.h"

/* Plays the presenter's game on to its result and returns 0; or GG_QUIT, or GG_FAILED with an
 * error.
 */
int turns_play(struct presenter *presenter, struct saving *saving, int people);

/* Reports the player that stopped the referee. Returns GG_QUIT or GG_FAILED. */
int turns_report_failure(struct presenter *presenter);

#endif
