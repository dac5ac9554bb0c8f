/* The turns of one game: who may look, and how fast the programs move. */
#ifndef TABLE_TURNS_H
#define TABLE_TURNS_H

#include "table/play.h"

/* Plays the game in hand on to its result and returns 0; or GG_QUIT, or GG_FAILED with an error. */
int turns_play(struct play *play);

/* For when a player has stopped the game. Returns GG_QUIT, or GG_FAILED with an error. */
int turns_stop(struct play *play);

#endif
