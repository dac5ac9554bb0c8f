#include "arena/schedule.h"

#include "base/i18n.h"
#include "records/record.h"

/* The ways to pick k of n. With n up to 256 and k up to 8, nothing overflows. */
static uint64_t choose(int n, int k)
{
    uint64_t ways = 1;
    for (int i = 0; i < k; i++)
        ways = ways * (uint64_t)(n - i) / (uint64_t)(i + 1);
    return ways;
}

bool schedule_make(struct schedule *schedule, const struct plan *plan, const struct lineup *lineup,
                   uint64_t seed, bool gauntlet, uint64_t games_each, struct problems *problems)
{
    int seats = plan->game.seats;
    *schedule = (struct schedule){plan, lineup, seed, gauntlet && seats > 1, .orders = 1};
    /* In the order of pick_players(), the pairings of the first player come first. */
    schedule->pairings =
        schedule->gauntlet ? choose(lineup->count - 1, seats - 1) : choose(lineup->count, seats);
    if (seats > 2 || plan->swaps_seats || plan->paired)
        for (int i = 2; i <= seats; i++)
            schedule->orders *= (uint64_t)i;
    if (plan->paired)
        games_each = (games_each + (uint64_t)seats - 1) / (uint64_t)seats * (uint64_t)seats;
    if (games_each > MAX_GAME_NUMBER / schedule->pairings)
        return add_error(problems, _("too many games; the limit for a run is 2^53"));
    schedule->games = games_each * schedule->pairings;
    return true;
}

/* The pairing with this rank in dictionary order. */
static void pick_players(const struct schedule *schedule, uint64_t rank,
                         const struct player **picked)
{
    int count = schedule->lineup->count;
    int next = 0;
    for (int left = schedule->plan->game.seats; left > 0; left--) {
        for (uint64_t with_next;
             rank > 0 && rank >= (with_next = choose(count - next - 1, left - 1)); next++)
            rank -= with_next;
        *picked++ = &schedule->lineup->players[next++];
    }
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

uint64_t schedule_opening(const struct schedule *schedule, uint64_t number)
{
    return (number - 1) / schedule->pairings / (uint64_t)schedule->plan->game.seats;
}

/* A set is one pairing's games on one opening. In solitaire it is everybody's. */
static void deal_in_set(const struct schedule *schedule, struct deal *deal)
{
    uint64_t opening = schedule_opening(schedule, deal->number);
    deal->set = schedule->plan->game.seats == 1
                    ? opening + 1
                    : opening * schedule->pairings + (deal->number - 1) % schedule->pairings + 1;
    deal->first = plan_opener(schedule->plan, schedule->seed, deal->set, opening);
}

void schedule_deal(const struct schedule *schedule, uint64_t number, struct deal *deal)
{
    uint64_t round = (number - 1) / schedule->pairings;
    deal->seed = schedule->seed;
    deal->number = number;
    deal->set = 0;
    pick_players(schedule, (number - 1) % schedule->pairings, deal->players);
    if (schedule->orders > 1) {
        seat_players(deal->players, schedule->plan->game.seats, round % schedule->orders);
        round += round / schedule->orders; /* so that each order meets each opener */
    }
    if (schedule->plan->paired)
        deal_in_set(schedule, deal);
    else
        deal->first = plan_opener(schedule->plan, schedule->seed, number, round);
}

/* What came after the first release is named only if it is used, so that old runs keep their ids.
 */
uint64_t schedule_run_id(const struct schedule *schedule)
{
    const struct plan *plan = schedule->plan;
    struct buffer text = {0};
    buffer_printf(&text, "pairings=%ju first=%d", (uintmax_t)schedule->pairings, plan->first);
    if (plan->paired || plan->from)
        buffer_printf(&text, " paired=%d orders=%ju openings=%jx", plan->paired,
                      (uintmax_t)schedule->orders, (uintmax_t)plan->openings.hash);
    if (plan->clock.start > 0)
        buffer_printf(&text, " clock=%d+%d most=%d", plan->clock.start, plan->clock.increment,
                      plan->clock.most);
    uint64_t id = lineup_run_id(schedule->lineup, schedule->seed, text.data);
    buffer_free(&text);
    return id;
}
