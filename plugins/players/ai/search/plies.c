#include "plies.h"

#include "hashing.h"

#include <stdlib.h>
#include <string.h>

bool plies_init(struct plies *plies, const struct gg_table *table)
{
    size_t words = stride_of(table->shape.state_size) / sizeof(uint64_t);
    *plies = (struct plies){table, words, calloc(MOST_PLIES + 1, words * sizeof(uint64_t)),
                            calloc(MOST_PLIES, (size_t)table->shape.max_moves * sizeof(gg_move))};
    return plies->states && plies->moves;
}

void plies_free(struct plies *plies)
{
    free(plies->states);
    free(plies->moves);
}

void *plies_state(const struct plies *plies, int ply)
{
    return plies->states + (size_t)ply * plies->words;
}

void plies_start(const struct plies *plies, const struct gg_turn *turn)
{
    memcpy(plies->states, turn->view, plies->table->shape.state_size);
}

uint64_t plies_hash(const struct plies *plies, int ply, uint64_t seed)
{
    const uint64_t *state = plies_state(plies, ply);
    return hash_words(state, plies->words, seed);
}

gg_move *plies_list_moves(struct plies *plies, int ply, int *count)
{
    const struct gg_table *table = plies->table;
    gg_move *moves = plies->moves + (size_t)ply * (size_t)table->shape.max_moves;
    *count = table->game->moves(table->rules, plies_state(plies, ply), moves);
    plies->work -= table->shape.max_moves;
    return moves;
}

int plies_play(struct plies *plies, int ply, gg_move move)
{
    void *next = memcpy(plies_state(plies, ply + 1), plies_state(plies, ply),
                        plies->words * sizeof(uint64_t));
    plies->work -= WORK_A_MOVE + (int64_t)plies->words;
    return plies->table->game->play(plies->table->rules, next, move);
}

enum gg_worth plies_final_worth(const struct plies *plies, int ply, int seat)
{
    const struct gg_table *table = plies->table;
    const void *state = plies_state(plies, ply);
    int own = table->game->score(table->rules, state, seat);
    enum gg_worth worth = GG_WORTH_WIN;
    for (int other = 0; other < table->seats; other++) {
        int score = table->game->score(table->rules, state, other);
        if (score > own)
            return GG_WORTH_LOSS;
        if (score == own && other != seat)
            worth = GG_WORTH_DRAW;
    }
    return worth;
}
