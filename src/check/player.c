#include "check/player.h"

#include "base/i18n.h"
#include "config/options.h"
#include "referee/referee.h"
#include "referee/seeds.h"

#include <limits.h>
#include <string.h>

enum { STARTING_MS = 15000 }; /* for a player that sets itself no limit */

static int milliseconds_of(const struct player *player, const char *name)
{
    enum { MOST = INT_MAX / 8 };
    int index = options_find(player->plugin->exported->options, name);
    int number = index >= 0 ? player->options[index].number : 0;
    return number < MOST ? number : MOST;
}

/* A bot's own limits come first, and say more. In one move it may be asked, be started again, and
   be asked again. */
static int extra_patience(const struct player *player)
{
    return milliseconds_of(player, "startup") + 3 * milliseconds_of(player, "timeout");
}

static bool accuse_with_reason(const struct witness *witness, const char *fault, const char *why)
{
    witness_accuse(witness, "%s", fault);
    complain_further(why);
    return false;
}

static bool check_turn(struct referee *referee, struct witness *witness)
{
    witness_call(witness, "choose");
    int answer = referee_step(referee);
    if (referee->result.end == END_FORFEIT)
        return accuse_with_reason(witness, forfeit_word(referee->result.answer), referee->why.data);
    return answer >= 0 || answer == GG_RESIGN ||
           accuse_with_reason(witness, _("it stops in mid-game"), referee->why.data);
}

/* Plays the deal, and leaves a hash of its moves in `*print`. */
static bool check_deal(struct referee *referee, const struct deal *deal, struct witness *witness,
                       uint64_t *print)
{
    witness_begin_game(witness, deal->number);
    witness->patience_ms += STARTING_MS;
    witness_call(witness, "prepare");
    if (!referee_begin(referee, deal))
        return accuse_with_reason(witness, _("it cannot be made ready"), referee->why.data);
    witness_call(witness, "choose");
    witness->patience_ms -= STARTING_MS;
    uint64_t random = seed_derive(deal->seed, deal->number, SEED_OPENER);
    for (*print = 0; referee->mover != GG_NOBODY;) {
        size_t steps = referee->steps;
        if (!deal->players[referee->mover])
            referee_play(referee, gg_random_below(&random, referee_turn(referee)->count));
        else if (!check_turn(referee, witness))
            return false;
        if (referee->steps > steps) {
            const char *name = referee->history[steps].event.move;
            witness_move(witness, name);
            *print = siphash(*print, 0, name, strlen(name));
        }
    }
    return true;
}

static struct deal deal_for(const struct player *player, const struct game *game, uint64_t seed,
                            uint64_t number)
{
    uint64_t seats = (uint64_t)game->seats;
    struct deal deal = {seed, number,
                        game->shape.fixed_opener ? 0 : (int)((number - 1) / seats % seats)};
    deal.players[(number - 1) % seats] = player;
    return deal;
}

bool check_player(const struct player *player, const struct game *game, struct witness *witness,
                  uint64_t seed, uint64_t games)
{
    struct referee referee;
    referee_init(&referee, game, true);
    witness->patience_ms += extra_patience(player);
    bool sound = true;
    uint64_t first_print = 0;
    uint64_t print = 0;
    /* The first game comes again at the end. */
    for (uint64_t played = 0; sound && played <= games; played++) {
        struct deal deal = deal_for(player, game, seed, played % games + 1);
        sound = check_deal(&referee, &deal, witness, played == 0 ? &first_print : &print);
    }
    if (sound && print != first_print)
        complain(_("%s plays differently with the same seed, so its runs cannot be repeated"),
                 player->name);
    witness->patience_ms -= extra_patience(player);
    referee_free(&referee);
    return sound;
}
