/* What a display is told when it starts to show a run, or a game. Use its language for these. */
#ifndef TABLE_INTRODUCTIONS_H
#define TABLE_INTRODUCTIONS_H

#include "table/play.h"

/* The title, the rules, and how to get help. */
void introduce_run(struct play *play, struct presenter *presenter);
/* What the seats are called. */
void introduce_seats(const struct play *play, struct presenter *presenter);
/* A game that has begun, or is taken up again. */
void introduce_game(const struct play *play, struct presenter *presenter, bool is_taken_up);
/* How a game has ended. */
void introduce_ending(struct presenter *presenter);

#endif
