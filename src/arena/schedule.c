#include "arena/schedule.h"

#include "arena/pairings.h"
#include "arena/terms.h"
#include "base/i18n.h"

/* What came after the first release is named only if it is used, so that old runs keep their ids.
 */
static void describe_deals(const struct schedule *schedule, struct buffer *text)
{
    const struct plan *plan = schedule->plan;
    buffer_printf(text, " first=%d", plan->first);
    if (plan->paired || plan->from)
        buffer_printf(text, " paired=%d orders=%ju openings=%jx", plan->paired,
                      (uintmax_t)schedule->orders, (uintmax_t)plan->openings.hash);
    if (plan->clock.start > 0)
        buffer_printf(text, " clock=%d+%d most=%d", plan->clock.start, plan->clock.increment,
                      plan->clock.most);
    if (plan->confinement.memory > 0 && plan->confinement.memory != USUAL_MEMORY_MB)
        buffer_printf(text, " memory=%d", plan->confinement.memory);
}

static uint64_t make_id(const struct schedule *schedule)
{
    const struct plan *plan = schedule->plan;
    struct buffer text = {0};
    if (plan->entrants)
        buffer_printf(&text, "entrants timeout=%d", plan->clock.most);
    else
        buffer_printf(&text, "pairings=%ju", (uintmax_t)schedule->pairings);
    describe_deals(schedule, &text);
    uint64_t id = lineup_run_id(schedule->lineup, plan->entrants ? 0 : schedule->lineup->count,
                                schedule->seed, text.data);
    buffer_free(&text);
    return id;
}

bool schedule_make(struct schedule *schedule, const struct plan *plan, const struct lineup *lineup,
                   uint64_t seed, bool gauntlet, uint64_t games_each, struct problems *problems)
{
    int seats = plan->game.seats;
    *schedule = (struct schedule){plan, lineup, seed, gauntlet && seats > 1, .orders = 1};
    schedule->pairings = schedule->gauntlet ? pairings_count(lineup->count - 1, seats - 1)
                                            : pairings_count(lineup->count, seats);
    if (seats > 2 || plan->swaps_seats || plan->paired)
        for (int i = 2; i <= seats; i++)
            schedule->orders *= (uint64_t)i;
    if (plan->paired)
        games_each = (games_each + (uint64_t)seats - 1) / (uint64_t)seats * (uint64_t)seats;
    if (games_each > MAX_GAME_NUMBER / schedule->pairings)
        return add_error(problems, _("too many games; the limit for a run is 2^53"));
    schedule->games = games_each * schedule->pairings;
    schedule->id = make_id(schedule);
    schedule_settle_versions(schedule, &(struct versions){0});
    return true;
}

void schedule_settle_versions(struct schedule *schedule, const struct versions *before)
{
    const struct lineup *lineup = schedule->lineup;
    for (int i = 0; schedule->plan->entrants && i < lineup->count; i++) {
        const struct entrant *entrant = schedule->plan->players[i].entrant;
        schedule->versions[i] =
            versions_settle(before, schedule->id, lineup->players[i].name,
                            entrant ? entrant->version : lineup_player_id(lineup, i));
    }
}

static void pick_members(const struct schedule *schedule, uint64_t rank, int *members)
{
    const struct plan *plan = schedule->plan;
    int count = schedule->lineup->count;
    if (schedule->gauntlet)
        pairings_pick_with(plan->leader, count, plan->game.seats, rank, members);
    else if (plan->entrants)
        pairings_pick_by_blocks(count, plan->game.seats, rank, members);
    else
        pairings_pick(count, plan->game.seats, rank, members);
}

/* Moves the first player to the end. */
static void rotate(const struct player **players, int count)
{
    const struct player *first = players[0];
    for (int i = 1; i < count; i++)
        players[i - 1] = players[i];
    players[count - 1] = first;
}

/* Orders that follow each other are rotations of the whole table, so that even a short run gives
   each player each seat equally often. */
static void seat_players(const struct player **players, int seats, uint64_t order)
{
    if (order == 0 || seats < 2)
        return;
    seat_players(players + 1, seats - 1, order / (uint64_t)seats);
    for (uint64_t turns = order % (uint64_t)seats; turns > 0; turns--)
        rotate(players, seats);
}

/* A pairing of entrants is a run of its own. In solitaire everybody gets the same dice. */
static void name_own_run(const struct schedule *schedule, const int *members, uint64_t round,
                         struct fixture *fixture)
{
    int seats = schedule->plan->game.seats;
    uint64_t names = 0;
    fixture->deal.number = round + 1;
    for (int i = 0; i < seats; i++) {
        const char *name = schedule->lineup->players[members[i]].name;
        names = siphash(names, 0, name, strlen(name));
        fixture->run = siphash(fixture->run, schedule->versions[members[i]].id, name, strlen(name));
    }
    if (seats > 1)
        fixture->deal.seed = seed_derive(schedule->seed, names, SEED_PAIRING);
}

/* `round` counts the games of the pairing. A set is one pairing's games on one opening, and in
   solitaire everybody's. */
static void deal_round(const struct schedule *schedule, uint64_t rank, uint64_t round,
                       struct fixture *fixture)
{
    const struct plan *plan = schedule->plan;
    struct deal *deal = &fixture->deal;
    uint64_t opening = fixture->opening = round / (uint64_t)plan->game.seats;
    if (schedule->orders > 1) {
        seat_players(deal->players, plan->game.seats, round % schedule->orders);
        round += round / schedule->orders; /* so that each order meets each opener */
    }
    if (!plan->paired)
        deal->set = 0;
    else if (plan->game.seats == 1 || plan->entrants)
        deal->set = opening + 1;
    else
        deal->set = opening * schedule->pairings + rank + 1;
    deal->first =
        plan_opener(plan, deal->seed, deal_dice_number(deal), plan->paired ? opening : round);
}

/* Pairings take turns, but among entrants each plays all its games before the next. */
void schedule_fixture(const struct schedule *schedule, uint64_t number, struct fixture *fixture)
{
    bool has_entrants = schedule->plan->entrants != NULL;
    uint64_t games_each = schedule->games / schedule->pairings;
    uint64_t rank = has_entrants ? (number - 1) / games_each : (number - 1) % schedule->pairings;
    uint64_t round = has_entrants ? (number - 1) % games_each : (number - 1) / schedule->pairings;
    int members[GG_MAX_SEATS];
    pick_members(schedule, rank, members);
    for (int i = 0; i < schedule->plan->game.seats; i++)
        fixture->deal.players[i] = &schedule->lineup->players[members[i]];
    fixture->run = schedule->id;
    fixture->deal.seed = schedule->seed;
    fixture->deal.number = number;
    if (has_entrants)
        name_own_run(schedule, members, round, fixture);
    deal_round(schedule, rank, round, fixture);
}

struct contest_note schedule_note(const struct schedule *schedule, const struct deal *deal)
{
    struct contest_note note = {true, schedule->id, schedule->seed};
    for (int seat = 0; seat < schedule->plan->game.seats; seat++)
        note.versions[seat] = schedule->versions[deal->players[seat] - schedule->lineup->players];
    return note;
}
