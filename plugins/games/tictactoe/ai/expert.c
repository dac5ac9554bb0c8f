/* Tic-tac-toe's own AI. */
#include "../interfaces.h"
#include "common/i18n.h"
#include "greedy.h"
#include "three_seats.h"
#include "two_seats.h"

#include <stdlib.h>

struct expert {
    const struct rules *rules;
    enum gg_level level;
    uint64_t random;
    struct geometry geometry;
    struct prover prover;
};

static void *open_expert(const void *rules, enum gg_level level, uint64_t key)
{
    (void)key;
    struct expert *expert = calloc(1, sizeof *expert);
    if (!expert)
        return NULL;
    expert->rules = rules;
    expert->level = level;
    geometry_init(&expert->geometry, rules);
    expert->prover.geometry = &expert->geometry;
    return expert;
}

static void begin(void *self, const struct gg_seating *seating)
{
    struct expert *expert = self;
    expert->random = seating->seed;
    expert->prover.salt = gg_random(&expert->random);
}

static struct choice think(struct expert *expert, const struct state *state)
{
    const struct rules *rules = expert->rules;
    for (int wait = 0; wait < rules->seats; wait++) {
        struct bits wins = greedy_wins(rules, state, (state->mover + wait) % rules->seats);
        if (bits_any(wins))
            return (struct choice){
                bits_pick(greedy_weightiest(rules, state, wins), &expert->random),
                wait == 0 ? REASON_WINS : REASON_BLOCKS};
    }
    if (rules->seats == 2)
        return two_seats_choose(&expert->prover, state, &expert->random);
    return (struct choice){three_seats_choose(rules, state, &expert->random), REASON_TRIALS};
}

static void explain(struct choice choice, struct gg_text *text)
{
    static const char *const reasons[] = {
        [REASON_WINS] = N_("It wins."),
        [REASON_BLOCKS] = N_("It blocks a line that is about to be completed."),
        [REASON_DEFENDS] = N_("It holds off an attack that the obvious move would allow."),
        [REASON_BUILDS] = N_("It does much for your lines and against your opponent's."),
        [REASON_TRIALS] = N_("It did best in trial games."),
    };
    if (choice.reason == REASON_FORCES)
        gg_say(text,
               PLURAL("It forces a win in %d move.", "It forces a win in %d moves.", choice.moves),
               choice.moves);
    else
        gg_say(text, "%s", _(reasons[choice.reason]));
}

static gg_move choose(void *self, const struct gg_turn *turn, struct gg_advice *advice)
{
    struct expert *expert = self;
    if (expert->level == GG_LEVEL_EASY)
        return greedy_easy(expert->rules, turn->view, &expert->random);
    if (expert->level == GG_LEVEL_HARD)
        return greedy_hard(expert->rules, turn->view, &expert->random);
    struct choice choice = think(expert, turn->view);
    if (advice)
        explain(choice, &advice->reason);
    return choice.cell;
}

const struct gg_expert tictactoe_expert = {
    .open = open_expert,
    .close = free,
    .begin = begin,
    .choose = choose,
};
