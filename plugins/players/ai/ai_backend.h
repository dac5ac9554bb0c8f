/* Finds a good move in any game: by its own expert if it has one, or else by the general search. */
#ifndef AI_BACKEND_H
#define AI_BACKEND_H

#include "gridgames.h"

struct ai_backend;

enum ai_level { AI_EASY, AI_MEDIUM, AI_HARD, AI_EXPERT };

/* NULL if out of memory. `effort` is a percentage, and `always_search` passes over the game's
 * expert. */
struct ai_backend *ai_backend_open(const struct gg_table *table, enum ai_level level, int effort,
                                   bool always_search);
void ai_backend_close(struct ai_backend *backend);

const struct gg_table *ai_backend_table(const struct ai_backend *backend);

/* True if the game offers no way to think, so that moves are picked at random. */
bool ai_backend_is_blind(const struct ai_backend *backend);

void ai_backend_begin(struct ai_backend *backend, const struct gg_seating *seating);

/* An index into the turn's moves, or GG_FAILED with `why`. `advice` may be NULL. */
int ai_backend_choose(struct ai_backend *backend, const struct gg_turn *turn,
                      struct gg_advice *advice, struct gg_text *why);

/* What is proved for the seat: of the position, and of the move with this index. Below the expert
   level, nothing is. */
enum gg_worth ai_backend_judge(struct ai_backend *backend, const struct gg_turn *turn);
enum gg_worth ai_backend_judge_move(struct ai_backend *backend, const struct gg_turn *turn,
                                    int move);

/* The share of a win that the move got in the trial games for the latest choice, or less than 0. */
float ai_backend_share(const struct ai_backend *backend, const struct gg_turn *turn, int move);

/* Whether the game's estimate makes the move far worse than the latest choice. */
bool ai_backend_looks_far_worse(const struct ai_backend *backend, const struct gg_turn *turn,
                                int move);

/* Adds to the reason for its chosen move that the game is won or lost, if that is proved. */
void ai_backend_add_outlook(struct ai_backend *backend, const struct gg_turn *turn, int move,
                            struct gg_text *reason);

#endif
