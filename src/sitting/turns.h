/* The turns of one game at a sitting: who may look, and what may be taken back. */
#ifndef SITTING_TURNS_H
#define SITTING_TURNS_H

#include "sitting/keeper.h"

/* Plays the stage's game on to its result and returns 0; or GG_QUIT, or GG_FAILED if reported. */
int turns_play(struct stage *stage, struct keeper *keeper, int people);

/* Reports the player that stopped the referee. Returns GG_QUIT or GG_FAILED. */
int turns_report_failure(struct stage *stage);

#endif
