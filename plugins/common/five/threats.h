/* Tactics with fours, which must be blocked at once. All that these functions find is certain. */
#ifndef FIVE_THREATS_H
#define FIVE_THREATS_H

#include "board.h"
#include "score.h"

/* The score of a position that is full, or is decided by a five or by two fours at once; or else
   SCORE_NONE. */
int threats_outcome(const struct board *board, int seat);

/* The first move of a win by nothing but fours; or SCORE_NONE. The seat is to move, and neither has
   a five to make. Adds the stones that it tries to `placed`. */
struct finding threats_win_by_fours(struct board *board, int seat, int *placed);

/* Lists the only moves that do not lose at once, if the other seat threatens two fours with one
   stone, and returns how many. */
int threats_defences(const struct board *board, int seat, uint16_t *cells);

#endif
