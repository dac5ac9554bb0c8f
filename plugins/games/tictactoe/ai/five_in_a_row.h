/*
 * Five in a row with two seats, by gomoku's engine, which numbers cells differently.
 *
 * The engine expects the best defence, and on a small board that draws. So against an opponent who
 * keeps to the obvious moves, it sets traps: of the moves that are about as good, it takes the one
 * that wins most trial games against such play.
 */
#ifndef TICTACTOE_FIVE_IN_A_ROW_H
#define TICTACTOE_FIVE_IN_A_ROW_H

#include "../rules.h"
#include "common/choice.h"

struct five_in_a_row;

/* NULL if out of memory. It borrows the rules. */
struct five_in_a_row *five_in_a_row_open(const struct rules *rules, int effort);
void five_in_a_row_close(struct five_in_a_row *player);
void five_in_a_row_begin(struct five_in_a_row *player, uint64_t seed);

/* The engine's own choice. */
struct choice five_in_a_row_choose(struct five_in_a_row *player, const struct state *state);

/* For each move that is really made, forced ones too: returns the choice's cell, or a trap in its
   place. */
int five_in_a_row_commit(struct five_in_a_row *player, const struct state *state,
                         struct choice choice);

enum gg_worth five_in_a_row_judge_move(struct five_in_a_row *player, const struct state *state,
                                       int cell);
void five_in_a_row_forecast(struct five_in_a_row *player, const struct gg_turn *turn,
                            struct gg_forecast *forecast);

#endif
