#include "arena/entrant_starts.h"

#include "base/json.h"
#include "base/language.h"
#include "base/signals.h"
#include "base/system.h"

#include <stdatomic.h>
#include <unistd.h>

/* ---- The throttle, which all workers share ---- */

/* A bot that has started before gets more tries, since it has more likely been unlucky. */
enum { TRIES_ALONE = 2, TRIES_ALONE_IF_PROVEN = 5 };

/* The other jobs wait meanwhile, so no further try begins after this long. */
static const double SECONDS_FOR_TRIES = 9;

void throttle_init(struct throttle *throttle, int jobs)
{
    throttle->jobs = jobs;
    throttle->cores = count_cores();
}

/* Workers wait for each other by polling, since not every system has semaphores that processes can
   share. False if the run was interrupted. */
static bool pause_briefly(void)
{
    signals_wait(-1, 0.005);
    return !signals_interrupted();
}

bool throttle_begin_game(struct throttle *throttle, bool *is_crowded)
{
    for (;;) {
        bool is_limited = throttle->limits_games;
        *is_crowded = !is_limited && throttle->jobs > throttle->cores;
        if (++throttle->in_play <= throttle->cores || !is_limited)
            return true;
        throttle->in_play--;
        if (!pause_briefly())
            return false;
    }
}

void throttle_end_game(struct throttle *throttle)
{
    throttle->in_play--;
}

static bool take_a_core(struct throttle *throttle)
{
    while (++throttle->under_way > throttle->cores || throttle->is_reserved) {
        throttle->under_way--;
        if (!pause_briefly())
            return false;
    }
    return true;
}

static bool try_among_others(struct throttle *throttle, const struct player *player,
                             const struct start_log *log, struct gg_text *why)
{
    if (!take_a_core(throttle))
        return false;
    bool started = !log->is_given_up && player_prepare(player, why);
    throttle->under_way--;
    return started;
}

/* `errors` are those of a build, or NULL for the bot's own. */
static void give_up(struct start_log *log, const struct player *player, const char *why,
                    const char *errors)
{
    if (!errors && player->details)
        errors = player->details->errors(player->self);
    gg_say(&log->why, "%s", why);
    gg_say(&log->errors, "%s", errors ? errors : "");
    log->is_given_up = true;
}

static bool try_again(struct throttle *throttle, const struct player *player, struct start_log *log)
{
    struct gg_text why = {0};
    while (throttle->under_way > 0)
        if (!pause_briefly())
            return false;
    double deadline = clock_seconds() + SECONDS_FOR_TRIES;
    for (int tries = log->has_started ? TRIES_ALONE_IF_PROVEN : TRIES_ALONE;
         tries > 0 && clock_seconds() < deadline; tries--) {
        text_clear(&why);
        if (player_prepare(player, &why))
            return true;
        if (signals_interrupted())
            return false;
    }
    give_up(log, player, why.data, NULL);
    return false;
}

static bool try_alone(struct throttle *throttle, const struct player *player, struct start_log *log,
                      const char *fault, const char *errors)
{
    while (atomic_exchange(&throttle->is_reserved, true))
        if (!pause_briefly())
            return false;
    if (fault && !log->is_given_up && !signals_interrupted())
        give_up(log, player, fault, errors);
    bool started = !log->is_given_up && !signals_interrupted() && try_again(throttle, player, log);
    throttle->is_reserved = false;
    return started;
}

/* Makes sure that the player, which has this index, is running. False if it is given up, or if the
   run was interrupted. `entrant` may be NULL. */
static bool throttle_prepare(struct throttle *throttle, const struct player *player, int index,
                             const struct entrant *entrant)
{
    const char *fault = entrant ? entrant->fault : NULL;
    struct start_log *log = &throttle->players[index];
    if (log->is_given_up)
        return false;
    struct gg_text why;
    text_clear(&why);
    bool started = !fault && try_among_others(throttle, player, log, &why);
    if (!fault && log->has_failed_before && !log->has_started)
        fault = why.data;
    started = started || try_alone(throttle, player, log, fault, entrant ? entrant->errors : NULL);
    if (started)
        log->has_started = true;
    return started;
}

void throttle_explain(const struct start_log *log, struct gg_text *detail)
{
    if (log->hangs)
        gg_say(detail, NOT_PLAYED);
    else
        gg_say(detail, NO_START ": %s", log->why.data);
}

/* ---- One worker's players ---- */

/* A stand-in needs no functions, since it is never asked for a move. Its `self` is the start_log of
   the player that it stands for, or NULL if that player is not at fault. */
static const struct gg_player no_calls;

static const char *tell_nothing(void *self)
{
    (void)self;
    return NULL;
}

static const char *tell_errors(void *self)
{
    return ((struct start_log *)self)->errors.data;
}

static struct player stand_in_for(const struct player *player, struct start_log *log)
{
    static const struct gg_details details = {tell_nothing, tell_errors};
    return (struct player){.name = player->name,
                           .plugin = player->plugin,
                           .calls = &no_calls,
                           .details = &details,
                           .learning = player->learning,
                           .self = log};
}

/* In the second game of a pair, a bot plays against the seat that it had in the first. If the deal
   has secrets, such as cards or the fleets of an opening, the bot could remember them. So it is
   started anew for every game. */
struct starter starter_make(const struct plan *plan, struct lineup *lineup,
                            struct throttle *throttle)
{
    const struct game *game = &plan->game;
    bool starts_afresh = plan->paired && game->seats > 1 && game->secrets &&
                         lineup_runs_commands(lineup) &&
                         (openings_are_set(&plan->openings) || game_deals_secrets(game));
    return (struct starter){plan, lineup, throttle, starts_afresh, .hanging.hangs = true};
}

bool starter_prepare(struct starter *starter, int index, struct gg_text *why)
{
    const struct player *player = &starter->lineup->players[index];
    const struct entrant *entrant = starter->plan->players[index].entrant;
    const struct start_log *log = &starter->throttle->players[index];
    if (!player_starts_bot(player))
        return player_prepare(player, why);
    /* An entrant's reason goes into records, so it is English. */
    const char *language = entrant ? language_use("en") : NULL;
    bool started = throttle_prepare(starter->throttle, player, index, entrant);
    if (entrant)
        language_use(language);
    if (!started && log->is_given_up)
        *why = log->why;
    return started;
}

/* Puts the player first in the list of running bots. If the list is full, the last one is
   closed. */
static void move_to_front(struct starter *starter, int index, struct referee *referee)
{
    int *running = starter->running;
    int place = 0;
    while (place < starter->count && running[place] != index)
        place++;
    if (place == PAIRINGS_BLOCK + starter->plan->game.seats + 1) {
        struct player *resting = &starter->lineup->players[running[--place]];
        referee->running = resting;
        player_close(resting);
    } else if (place == starter->count) {
        starter->count++;
    }
    memmove(running + 1, running, (size_t)place * sizeof *running);
    running[0] = index;
}

static bool wake(struct starter *starter, int index, struct referee *referee)
{
    struct player *player = &starter->lineup->players[index];
    if (starter->plan->entrants)
        move_to_front(starter, index, referee);
    referee->running = player;
    if (starter->starts_afresh && player_starts_bot(player))
        player_close(player);
    if (player->self)
        return true;
    struct gg_error error = {0};
    bool opened = player_open(player, player->services, player->game_info.key, &error);
    referee->why = error.message;
    return opened;
}

bool starter_seat_players(struct starter *starter, struct deal *deal, struct referee *referee)
{
    const struct plan *plan = starter->plan;
    for (int seat = 0; seat < plan->game.seats; seat++) {
        int index = (int)(deal->players[seat] - starter->lineup->players);
        struct start_log *log = &starter->throttle->players[index];
        referee->speaker = seat;
        referee->running = deal->players[seat];
        text_clear(&referee->why);
        if (!log->is_given_up && !wake(starter, index, referee))
            return false;
        if (starter_prepare(starter, index, &referee->why))
            continue;
        /* A start that was cut short is nobody's fault. */
        if (!plan->players[index].entrant || signals_interrupted())
            return false;
        starter->stand_ins[seat] = stand_in_for(deal->players[seat], log);
        deal->players[seat] = &starter->stand_ins[seat];
    }
    return true;
}

void starter_seat_hanging(struct starter *starter, struct deal *deal, int hanging)
{
    for (int seat = 0; seat < starter->plan->game.seats; seat++) {
        bool hangs = deal->players[seat] == &starter->lineup->players[hanging];
        starter->stand_ins[seat] =
            stand_in_for(deal->players[seat], hangs ? &starter->hanging : NULL);
        deal->players[seat] = &starter->stand_ins[seat];
    }
}

/* The start_log of the player that a stand-in replaces in this seat, or NULL if there is no
   stand-in. */
static const struct start_log *absence_of(const struct referee *referee, int seat)
{
    const struct player *player = referee->deal.players[seat];
    return player->calls == &no_calls ? player->self : NULL;
}

void starter_forfeit_absent(struct referee *referee)
{
    int seats = referee->game->seats;
    struct result result = {END_UNFINISHED};
    for (int turn = 0; turn < seats && referee->mover != GG_NOBODY; turn++) {
        int seat = (referee->mover + turn) % seats;
        const struct start_log *absence = absence_of(referee, seat);
        if (absence && result.end == END_UNFINISHED) {
            result = result_of_giving_up(seats, seat, absence->hangs ? GG_TIMEOUT : GG_CRASH);
            text_clear(&referee->why);
            throttle_explain(absence, &referee->why);
        }
        if (absence)
            result.scores[seat] = 0;
    }
    if (result.end != END_UNFINISHED)
        referee_concede(referee, result);
}

json_t *starter_encode_faults(const struct referee *referee)
{
    json_t *faults = must(json_array());
    for (int seat = 0; seat < referee->game->seats; seat++) {
        const struct start_log *absence = absence_of(referee, seat);
        if (!absence)
            continue;
        struct gg_text why = {0};
        throttle_explain(absence, &why);
        json_t *fault = record_encode_fault(seat, GG_CRASH, why.data);
        json_object_set_new(fault, "stderr", json_text(absence->errors.data));
        json_array_append_new(faults, fault);
    }
    if (json_array_size(faults) > 1)
        return faults;
    json_decref(faults);
    return NULL;
}
