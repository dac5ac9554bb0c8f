/* The expert's move in a game of two. */
#ifndef TICTACTOE_AI_TWO_SEATS_H
#define TICTACTOE_AI_TWO_SEATS_H

#include "common/choice.h"
#include "prover.h"

/* Call it only if neither seat can complete a line with one mark. */
struct choice two_seats_choose(struct prover *prover, const struct state *state, uint64_t *random);

/* What can be proved of a move, for a mover that has no line to complete. */
enum gg_worth two_seats_judge_move(struct prover *prover, const struct state *state, int cell);

#endif
