/* Proves that a seat can be kept from ever making five. */
#ifndef FIVE_DRAWS_H
#define FIVE_DRAWS_H

#include "board.h"

/* Whether the seat, being to move, cannot win against good play. */
bool draws_can_never_win(const struct board *board, int seat);

/* A move after which the other seat can never win: `preferred` if that is one. Or NO_CELL. */
int draws_safe_move(struct board *board, int seat, int preferred);

#endif
