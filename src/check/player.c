/* Checks a player, by playing it through the referee. */
#include "check/checks.h"

#include "base/i18n.h"
#include "base/language.h"
#include "base/text.h"
#include "config/options.h"
#include "referee/deal.h"
#include "referee/referee.h"

#include <limits.h>
#include <stdlib.h>

/* ---- A wrapper that notes each call to the player for the watchdog ---- */

struct watched_player {
    struct player player; /* for the referee */
    const struct player *real;
    struct watchdog *watchdog;
};

/* Notes that the player is not to blame for what comes next. */
static inline void blame_the_game(struct watchdog *watchdog)
{
    watchdog_call(watchdog, "gg_game");
}

static const struct player *enter(void *self, const char *call)
{
    const struct watched_player *watched = self;
    watchdog_call(watched->watchdog, call);
    return watched->real;
}

static void leave(void *self)
{
    blame_the_game(((struct watched_player *)self)->watchdog);
}

static bool prepare(void *self, struct gg_text *why)
{
    bool is_ready = player_prepare(enter(self, "prepare"), why);
    leave(self);
    return is_ready;
}

static void begin(void *self, const struct gg_seating *seating)
{
    const struct player *real = enter(self, "begin");
    if (real->calls->begin)
        real->calls->begin(real->self, seating);
    leave(self);
}

static int choose(void *self, const struct gg_turn *turn, struct gg_text *why)
{
    const struct player *real = enter(self, "choose");
    int answer = real->calls->choose(real->self, turn, why);
    if (real->details && answer >= 0)
        text_touch(enter(self, "note")->details->note(real->self));
    leave(self);
    return answer;
}

static void hear(void *self, const struct gg_event *event)
{
    const struct player *real = enter(self, "hear");
    real->listener->hear(real->self, event);
    leave(self);
}

static void finish(void *self, const int *scores)
{
    const struct player *real = enter(self, "finish");
    real->listener->finish(real->self, scores);
    leave(self);
}

static void rewound(void *self)
{
    const struct player *real = enter(self, "rewound");
    real->rewinder->rewound(real->self);
    leave(self);
}

/* It borrows the other two, and must not move. */
static void watched_player_init(struct watched_player *watched, const struct player *real,
                                struct watchdog *watchdog)
{
    static const struct gg_player calls = {.prepare = prepare, .begin = begin, .choose = choose};
    static const struct gg_listener listener = {hear, finish};
    static const struct gg_rewinder rewinder = {rewound};
    *watched = (struct watched_player){{.name = real->name,
                                        .calls = &calls,
                                        .listener = real->listener ? &listener : NULL,
                                        .rewinder = real->rewinder ? &rewinder : NULL,
                                        .self = watched},
                                       real,
                                       watchdog};
}

/* ---- The games ---- */

enum { STARTING_MS = 15000 }; /* for a player that sets itself no limit */

static int milliseconds_of(const struct player *player, const char *name)
{
    enum { MOST = INT_MAX / 8 };
    int index = options_find(player->plugin->exported->options, name);
    int number = index >= 0 ? player->options[index].number : 0;
    return number < MOST ? number : MOST;
}

/* How much longer the watchdog waits for a bot. The bot's own time limits should strike first,
   since their messages say more. In one move it may be asked, be started again, and be asked
   again. */
static int extra_patience(const struct player *player)
{
    return milliseconds_of(player, "startup") + 3 * milliseconds_of(player, "timeout");
}

static bool fail_with_reason(struct watchdog *watchdog, const char *call, const char *fault,
                             const char *why)
{
    watchdog_call(watchdog, call);
    watchdog_fail(watchdog, "%s", fault);
    add_details(watchdog->problems, why);
    return false;
}

static struct watchdog *practice_watchdog; /* since `goes_on` takes no argument */

static bool note_practice(void)
{
    watchdog_call(practice_watchdog, "practise");
    return true;
}

static void try_training(const struct gg_trainer *trainer, const struct watched_player *watched)
{
    struct watchdog *watchdog = practice_watchdog = watched->watchdog;
    watchdog->patience_ms += STARTING_MS;
    watchdog_call(watchdog, "gg_trainer.open");
    void *training = trainer->open(watched->real->self, 1, &(struct gg_text){0});
    if (training) {
        note_practice();
        trainer->practise(training, 1, note_practice, &(struct gg_text){0});
        watchdog_call(watchdog, "take_stock");
        trainer->take_stock(training);
        watchdog_call(watchdog, "encode");
        free(
            trainer->encode(training, (struct gg_file_terms){.most_size = SIZE_MAX}, &(size_t){0}));
        watchdog_call(watchdog, "gg_trainer.close");
        trainer->close(training);
    }
    watchdog_call(watchdog, "gg_trainer.close"); /* restarts the wait, before it is shortened */
    watchdog->patience_ms -= STARTING_MS;
}

static bool break_off(void)
{
    return false;
}

static void try_composing(const struct gg_composer *composer, const struct watched_player *watched,
                          const struct gg_turn *turn, int seat)
{
    watchdog_call(watched->watchdog, "compose");
    composer->compose(watched->real->self, turn, (struct gg_puzzle_terms){.moves = 1}, break_off,
                      &(struct gg_puzzle){0});
    watchdog_call(watched->watchdog, "examine");
    composer->examine(watched->real->self, turn, (struct gg_goal){seat, 1});
}

/* Calls the functions that playing a game would not reach. The rewind takes no move back. */
static void try_other_calls(struct referee *referee, const struct watched_player *watched)
{
    const struct player *real = watched->real;
    const struct gg_turn *turn = referee_turn(referee);
    if (real->analyst) {
        watchdog_call(watched->watchdog, "worth");
        real->analyst->worth(real->self, turn);
        watchdog_call(watched->watchdog, "advise");
        real->analyst->advise(real->self, turn, &(struct gg_advice){0});
        watchdog_call(watched->watchdog, "review");
        real->analyst->review(real->self, turn, 0, &(struct gg_text){0});
    }
    const struct gg_adviser *adviser = real->plugin->exported->get(GG_ADVISER);
    watchdog_call(watched->watchdog, "suggest");
    if (adviser)
        adviser->suggest(real->self, turn, &(struct gg_advice){0});
    const struct gg_grader *grader = real->plugin->exported->get(GG_GRADER);
    watchdog_call(watched->watchdog, "grade");
    if (grader)
        grader->grade(real->self, turn, &(struct gg_grade){0}, 1);
    const struct gg_composer *composer = real->plugin->exported->get(GG_COMPOSER);
    if (composer)
        try_composing(composer, watched, turn, referee->mover);
    const struct gg_trainer *trainer = real->plugin->exported->get(GG_TRAINER);
    if (trainer)
        try_training(trainer, watched);
    watchdog_call(watched->watchdog, "errors");
    if (real->details)
        text_touch(real->details->errors(real->self));
    blame_the_game(watched->watchdog);
    if (!(real->traits & GG_TRAIT_NO_UNDO))
        referee_rewind(referee, referee->steps);
}

static bool check_turn(struct referee *referee, const struct watched_player *watched)
{
    struct watchdog *watchdog = watched->watchdog;
    if (referee->deal.number == 1 && referee->moves_made[referee->mover] == 0)
        try_other_calls(referee, watched);
    int answer = referee_step(referee);
    if (referee->result.end == END_FORFEIT && watchdog->is_entrant) {
        tell_verdict(watchdog, &referee->result, referee->why.data);
        return false;
    }
    if (referee->result.end == END_FORFEIT)
        return fail_with_reason(watchdog, "choose", forfeit_word(referee->result.answer),
                                referee->why.data);
    return answer >= 0 || answer == GG_RESIGN ||
           fail_with_reason(watchdog, "choose", _("it stops in mid-game"), referee->why.data);
}

static bool begin_deal(struct referee *referee, const struct deal *deal, struct watchdog *watchdog)
{
    watchdog->patience_ms += STARTING_MS;
    blame_the_game(watchdog);
    /* A contest records in English why an entrant does not start. */
    const char *language = watchdog->is_entrant ? language_use("en") : NULL;
    bool is_ready = referee_begin(referee, deal);
    watchdog->patience_ms -= STARTING_MS;
    if (!watchdog->is_entrant)
        return is_ready || fail_with_reason(watchdog, "prepare", _("it cannot be made ready"),
                                            referee->why.data);
    language_use(language);
    if (!is_ready)
        tell_verdict(watchdog, NULL, referee->why.data);
    return is_ready;
}

/* Plays the deal, and leaves a hash of its moves in `*hash`. */
static bool check_deal(struct referee *referee, const struct deal *deal,
                       const struct watched_player *watched, uint64_t *hash)
{
    struct watchdog *watchdog = watched->watchdog;
    watchdog_begin_game(watchdog, deal->number);
    if (!begin_deal(referee, deal, watchdog))
        return false;
    uint64_t random = seed_derive(deal->seed, deal->number, SEED_OPENER);
    for (*hash = 0; referee->mover != GG_NOBODY;) {
        size_t steps = referee->steps;
        if (!deal->players[referee->mover])
            referee_play(referee, gg_random_below(&random, referee_turn(referee)->count));
        else if (!check_turn(referee, watched))
            return false;
        if (referee->steps > steps) {
            const char *name = referee->history[steps].event.move;
            watchdog_move(watchdog, name);
            *hash = siphash_text(*hash, name);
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

bool check_player(const struct player *player, const struct game *game, struct watchdog *watchdog,
                  uint64_t seed, uint64_t games)
{
    struct referee referee;
    struct watched_player watched;
    referee_init(&referee, game, true);
    watched_player_init(&watched, player, watchdog);
    watchdog->patience_ms += extra_patience(player);
    bool sound = true;
    uint64_t first_hash = 0;
    uint64_t hash = 0;
    /* The first game comes again at the end. */
    for (uint64_t played = 0; sound && played <= games; played++) {
        struct deal deal = deal_for(&watched.player, game, seed, played % games + 1);
        sound = check_deal(&referee, &deal, &watched, played == 0 ? &first_hash : &hash);
    }
    if (sound && hash != first_hash && watchdog->seats == 0)
        add_warning(watchdog->problems,
                    _("%s plays differently with the same seed, so its runs cannot be repeated"),
                    player->name);
    watchdog_begin_game(watchdog, 0);
    watchdog->patience_ms -= extra_patience(player);
    referee_free(&referee);
    return sound;
}
