#include "arena/schedule.h"

#include "arena/pairings.h"
#include "arena/terms.h"
#include "base/i18n.h"
#include "base/json.h"

/* How many sets of references each other player meets. */
static uint64_t count_panels(const struct plan *plan)
{
    return pairings_count(plan->references, plan->game.seats - 1);
}

bool schedule_make(struct schedule *schedule, const struct plan *plan, const struct lineup *lineup,
                   uint64_t seed, bool gauntlet, uint64_t games_each, struct problems *problems)
{
    int seats = plan->game.seats;
    gauntlet |= plan->entrants && plan->entrants->leader;
    *schedule = (struct schedule){plan, lineup, seed, gauntlet && seats > 1, .orders = 1};
    schedule->pairings = schedule->gauntlet ? pairings_count(lineup->count - 1, seats - 1)
                                            : pairings_count(lineup->count, seats);
    if (plan->references > 0)
        schedule->pairings = (uint64_t)(lineup->count - plan->references) * count_panels(plan);
    if (seats > 2 || plan->swaps_seats || plan->paired)
        for (int i = 2; i <= seats; i++)
            schedule->orders *= (uint64_t)i;
    if (plan->paired)
        games_each = (games_each + (uint64_t)seats - 1) / (uint64_t)seats * (uint64_t)seats;
    if (games_each > MAX_GAME_NUMBER / schedule->pairings)
        return add_error(problems, _("too many games; the limit for a run is 2^53"));
    schedule->games = games_each * schedule->pairings;
    schedule->id = terms_id(schedule);
    schedule->sandbox = terms_sandbox(&plan->confinement);
    for (int i = 0; plan->entrants && i < lineup->count; i++) {
        const struct entrant *entrant = plan->players[i].entrant;
        uint64_t id = entrant ? entrant->version : terms_player_id(&lineup->players[i]);
        schedule->versions[i] = (struct version){id, 1};
    }
    return true;
}

void schedule_settle_revisions(struct schedule *schedule, const struct versions *before)
{
    for (int i = 0; i < schedule->lineup->count; i++)
        schedule->versions[i].revision = versions_revision(
            before, schedule->id, schedule->lineup->players[i].name, schedule->versions[i].id);
}

/* The members come in the order of the line-up, as in any contest, so that their games are the
   same. */
static void pick_with_references(const struct plan *plan, uint64_t rank, int *members)
{
    int seats = plan->game.seats;
    int panel[GG_MAX_SEATS];
    pairings_pick(plan->references, seats - 1, rank % count_panels(plan), panel);
    uint64_t entrant = rank / count_panels(plan);
    uint64_t others = 0;
    for (int i = 0, references = 0, taken = 0; i < plan->player_count; i++)
        if (!plan->players[i].is_reference) {
            if (others++ == entrant)
                *members++ = i;
        } else if (taken < seats - 1 && references++ == panel[taken]) {
            *members++ = i;
            taken++;
        }
}

static void pick_members(const struct schedule *schedule, uint64_t rank, int *members)
{
    const struct plan *plan = schedule->plan;
    int count = schedule->lineup->count;
    if (count == plan->game.seats) /* a match: everybody plays every game */
        for (int i = 0; i < count; i++)
            members[i] = i;
    else if (plan->references > 0)
        pick_with_references(plan, rank, members);
    else if (schedule->gauntlet)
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
    for (uint64_t shifts = order % (uint64_t)seats; shifts > 0; shifts--)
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
        const struct entrant *entrant = schedule->plan->players[members[i]].entrant;
        /* A student's deals stay the same when a namesake comes or goes. */
        names = siphash_text(names, entrant ? entrant->student : name);
        fixture->run = siphash(fixture->run, schedule->versions[members[i]].id, name, strlen(name));
    }
    if (seats > 1)
        fixture->deal.seed = seed_derive(schedule->seed, names, SEED_PAIRING);
}

/* What the seat that opens is counted by. The players move on by one seat with each game. If that
   seat did too, then with an even number of seats half of them would never open; so there it stays
   for as many games as there are seats. Each order of the seats meets each opener in the end. */
static uint64_t count_openers(const struct schedule *schedule, uint64_t round)
{
    uint64_t seats = (uint64_t)schedule->plan->game.seats;
    if (schedule->orders == 1)
        return round;
    return (seats % 2 == 0 ? round % schedule->orders / seats : round) + round / schedule->orders;
}

/* `round` counts the games of the pairing. A set is one pairing's games on one opening, and in
   solitaire everybody's. */
static void deal_round(const struct schedule *schedule, uint64_t rank, uint64_t round,
                       struct fixture *fixture)
{
    const struct plan *plan = schedule->plan;
    struct deal *deal = &fixture->deal;
    uint64_t opening = fixture->opening = round / (uint64_t)plan->game.seats;
    seat_players(deal->players, plan->game.seats, round % schedule->orders);
    if (!plan->paired)
        deal->set = 0;
    else if (plan->game.seats == 1 || plan->entrants)
        deal->set = opening + 1;
    else
        deal->set = opening * schedule->pairings + rank + 1;
    deal->first = plan_opener(plan, deal->seed, deal_dice_number(deal),
                              plan->paired ? opening : count_openers(schedule, round));
}

/* Pairings take turns, but among entrants each plays all its games before the next. */
void schedule_fixture(const struct schedule *schedule, uint64_t number, struct fixture *fixture)
{
    bool has_entrants = schedule->plan->entrants != NULL;
    uint64_t games_each = schedule->games / schedule->pairings;
    uint64_t rank = has_entrants ? (number - 1) / games_each : (number - 1) % schedule->pairings;
    uint64_t round = has_entrants ? (number - 1) % games_each : (number - 1) / schedule->pairings;
    int members[GG_MAX_SEATS] = {0};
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

void schedule_describe_seat(const struct schedule *schedule, int player, int seat,
                            struct contest_note *note)
{
    const struct player_spec *spec = &schedule->plan->players[player];
    note->is_reference[seat] = spec->is_reference;
    note->ids[seat] = spec->entrant ? spec->entrant->id : NULL;
}

void schedule_add_fields(const struct schedule *schedule, const struct deal *deal, json_t **fields)
{
    int seats = schedule->plan->game.seats;
    struct contest_note note = {true, schedule->id, schedule->seed};
    uint64_t files[GG_MAX_SEATS] = {0};
    for (int seat = 0; seat < seats; seat++) {
        ptrdiff_t player = deal->players[seat] - schedule->lineup->players;
        note.versions[seat] = schedule->versions[player];
        schedule_describe_seat(schedule, (int)player, seat, &note);
        files[seat] = schedule->files[player];
    }
    if (schedule->plan->entrants)
        json_set_field(fields, "contest", record_encode_contest(&note, seats));
    if (deal->number == 1)
        json_set_field(fields, "terms", terms_encode(schedule));
    /* A contest always says it, since a record without the field is taken to have today's files. */
    json_set_field(fields, "files",
                   record_encode_files(files, seats, schedule->plan->entrants != NULL));
}

int schedule_player(const struct schedule *schedule, const char *name)
{
    for (int i = 0; i < schedule->lineup->count; i++)
        if (strcmp(schedule->lineup->players[i].name, name) == 0)
            return i;
    return -1;
}

bool schedule_owns(const struct schedule *schedule, const struct record *record)
{
    if (record->result.end == END_UNFINISHED)
        return false;
    if (schedule->plan->entrants)
        return record->contest.is_there && record->contest.id == schedule->id;
    for (int seat = 0; seat < record->seats; seat++)
        if (schedule_player(schedule, record->players[seat]) < 0)
            return false;
    return record->run == schedule->id;
}

/* An entrant keeps its games through a run that leaves out the --share that they were played with.
 */
static bool has_other_files(const struct schedule *schedule, const struct record *record, int seat,
                            int player)
{
    if (schedule->plan->players[player].entrant && schedule->files[player] == 0 &&
        record->files[seat] != FILES_UNKNOWN && !record->is_aside)
        return false;
    return record->has_files && record->files[seat] != schedule->files[player];
}

bool schedule_has_replaced(const struct schedule *schedule, const struct record *record, int seat)
{
    int player = schedule_player(schedule, record->players[seat]);
    return player < 0 || has_other_files(schedule, record, seat, player) ||
           record->learned[seat] != schedule->lineup->players[player].learning.hash ||
           (schedule->plan->entrants &&
            record->contest.versions[seat].id != schedule->versions[player].id);
}

/* A bot may have forfeited for want of a folder, so a forfeit holds only for what was shared then;
   one that does not say is taken to have had nothing. Only a contest chooses among several tries at
   a game, so elsewhere a forfeit that was set aside stays so. */
static bool fits_sandbox(const struct schedule *schedule, const struct record *record)
{
    if (record->result.end != END_FORFEIT)
        return true;
    bool had_sandbox = record->sandbox != 0;
    if (record->is_aside && !schedule->plan->entrants)
        return false;
    return had_sandbox ? record->sandbox == schedule->sandbox
                       : schedule->plan->confinement.shares.count == 0 || schedule->sandbox == 0;
}

/* A run that is no contest only ever grows: a smaller -n takes no game from it. */
bool schedule_has(const struct schedule *schedule, const struct record *record)
{
    const char *leader = schedule->lineup->players[schedule->plan->leader].name;
    bool has_leader = false;
    int references = 0;
    for (int seat = 0; seat < record->seats; seat++) {
        if (schedule_has_replaced(schedule, record, seat))
            return false;
        has_leader |= strcmp(record->players[seat], leader) == 0;
        references +=
            schedule->plan->players[schedule_player(schedule, record->players[seat])].is_reference;
    }
    if (schedule->plan->references > 0 && references != record->seats - 1)
        return false;
    return (has_leader || !schedule->gauntlet) && fits_sandbox(schedule, record) &&
           (!schedule->plan->entrants || record->number <= schedule->games / schedule->pairings);
}
