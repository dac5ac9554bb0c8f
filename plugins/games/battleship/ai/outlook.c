#include "outlook.h"

#include "sweep.h"

/* Over all trial games, so a small board gets more of them. */
enum { CELLS_PLAYED = 24000 };

/* Returns the winner. */
static int play_out(const struct rules *rules, struct state *state, int shot, uint64_t *random)
{
    struct sweep sweeps[SIDES];
    for (int seat = 0; seat < SIDES; seat++)
        sweep_plan(&sweeps[seat], rules, random);
    for (int mover; (mover = battleship_game.play(rules, state, shot)) != GG_NOBODY;)
        shot = chase_shoot(rules, battle_target(&state->battle), &sweeps[mover], random);
    return state->battle.winner;
}

double outlook_after(const struct rules *rules, const struct view *view, int shot)
{
    int games = CELLS_PLAYED / (rules->size * rules->size);
    int wins = 0;
    for (int game = 0; game < games; game++) {
        uint64_t random = (uint64_t)game;
        struct state state;
        if (!battleship_secrets.sample(rules, view, gg_random(&random), &state))
            return -1;
        wins += play_out(rules, &state, shot, &random) == view->battle.mover;
    }
    return (double)wins / games;
}
