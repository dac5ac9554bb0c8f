/* Finds a good move in any game: by its own expert if it has one, or else by the general search. */
#ifndef AI_BACKEND_H
#define AI_BACKEND_H

#include "learning/network.h"

struct ai_backend;

struct ai_settings {
    int strength; /* as in search/levels.h */
    int effort;   /* a percentage */
    bool uses_expert;
    const struct network *network; /* or NULL */
};

/* NULL if out of memory. It borrows the table and the network. */
struct ai_backend *ai_backend_open(const struct gg_table *table, struct ai_settings settings);
void ai_backend_close(struct ai_backend *backend);

const struct gg_table *ai_backend_table(const struct ai_backend *backend);
int ai_backend_seat(const struct ai_backend *backend);

/* True if the game offers no way to think, so that moves are picked at random. */
bool ai_backend_is_blind(const struct ai_backend *backend);

void ai_backend_begin(struct ai_backend *backend, const struct gg_seating *seating);

/* An index into the turn's moves, or GG_FAILED with `why`. `advice` may be NULL. */
int ai_backend_choose(struct ai_backend *backend, const struct gg_turn *turn,
                      struct gg_advice *advice, struct gg_text *why);

/* The same for a move that is really made, so that it can get out of a circle. */
int ai_backend_play(struct ai_backend *backend, const struct gg_turn *turn, struct gg_text *why);

/* As struct gg_forecaster's `forecast`, for moves of the turn that ai_backend_choose() was last
   asked about. False if the game cannot be searched. The general search only guesses where it has
   to stand in for an expert in a game with secrets. */
bool ai_backend_forecast(struct ai_backend *backend, const struct gg_turn *some, bool may_guess,
                         struct gg_forecast *forecast);

/* Whether its choice is sure to keep a result that it proves. An expert without a judge may not. */
bool ai_backend_keeps_proofs(const struct ai_backend *backend);

/* Whether its advice says so when a move wins by force. */
bool ai_backend_explains_wins(const struct ai_backend *backend);

/* What is proved for the seat: of the position, and of the move with this index. Below the greatest
   strength, nothing is. */
enum gg_worth ai_backend_judge(struct ai_backend *backend, const struct gg_turn *turn);
enum gg_worth ai_backend_judge_move(struct ai_backend *backend, const struct gg_turn *turn,
                                    int move);

/* The index of the move among the turn's, or less than 0. */
int turn_find(const struct gg_turn *turn, gg_move move);

#endif
