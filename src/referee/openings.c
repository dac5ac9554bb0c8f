#include "referee/openings.h"

#include "referee/referee.h"

#include <stdlib.h>

void openings_free(struct openings *openings)
{
    buffer_free(&openings->text);
    free(openings->starts);
}

/* Returns whether the game is still open. */
static bool play_at_random(struct referee *referee, int moves, uint64_t *random,
                           struct buffer *position)
{
    for (; moves > 0 && referee->mover != GG_NOBODY; moves--) {
        const struct gg_turn *turn = referee_turn(referee);
        int index = gg_random_below(random, turn->count);
        char name[GG_NAME_SIZE];
        buffer_add_item(position, " ", game_name_move(referee->game, turn, index, name));
        referee_play(referee, index);
    }
    return referee->mover != GG_NOBODY;
}

bool openings_pick(const struct openings *openings, struct referee *referee,
                   const struct deal *deal, uint64_t turn, struct buffer *position)
{
    enum { ATTEMPTS = 1000 };
    if (openings->count > 0) {
        buffer_add(position, openings->text.data + openings->starts[turn % openings->count]);
        return true;
    }
    uint64_t random = seed_derive(openings->seed, turn + 1, SEED_OPENING);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        buffer_truncate(position, 0);
        referee_begin(referee,
                      &(struct deal){deal->seed, deal->number, deal->first, .set = deal->set});
        if (play_at_random(referee, openings->random_moves, &random, position))
            return true;
    }
    return false;
}
