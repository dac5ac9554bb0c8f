#include "reports/stats/tally.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "base/siphash.h"

#include <stdlib.h>
#include <string.h>

/* ---- Pairs of games ---- */

struct half {
    struct map_key key; /* the pair's, and the seat */
    int half_points;
};

uint64_t pairs_key(uint64_t run, uint64_t set)
{
    return siphash_byte(run, set, 0) | 1;
}

void pairs_add(struct pairs *pairs, uint64_t key, int seat, int half_points)
{
    pairs->are_played = true;
    struct half *half = map_find(&pairs->halves, (struct map_key){key, (uint64_t)(1 - seat)});
    if (half) {
        pairs->by_half_points[half->half_points + half_points]++;
        map_remove(&pairs->halves, half);
    } else {
        half = map_add(&pairs->halves, (struct map_key){key, (uint64_t)seat}, sizeof *half);
        half->half_points = half_points;
    }
}

uint64_t pairs_count(const struct pairs *pairs)
{
    uint64_t count = 0;
    for (int i = 0; i < PAIR_RESULTS; i++)
        count += pairs->by_half_points[i];
    return count;
}

void pairs_free(struct pairs *pairs)
{
    map_free(&pairs->halves);
}

/* ---- How many of the games are different ---- */

enum { SLOTS = 1 << 15 };
_Static_assert((int)SLOTS > VARIETY_GAMES, "a slot is always vacant");

uint64_t variety_hash_move(uint64_t hash, int seats, const char *name, const char *outcome)
{
    hash = siphash_text(hash, name);
    return seats == 1 ? siphash(hash, 1, outcome, strlen(outcome)) : hash;
}

uint64_t variety_hash_game(uint64_t hash, const uint8_t players[GG_MAX_SEATS], int first)
{
    uint64_t seating;
    _Static_assert(sizeof seating == GG_MAX_SEATS, "a byte for each seat");
    memcpy(&seating, players, sizeof seating);
    hash ^= gg_random(&seating) + (uint64_t)first;
    return gg_random(&hash) | 1;
}

void variety_add(struct variety *variety, uint64_t hash)
{
    if (hash == 0 || variety->games == VARIETY_GAMES)
        return;
    if (!variety->hashes)
        variety->hashes = allocate(SLOTS, sizeof *variety->hashes);
    size_t slot = (size_t)(hash >> 32) % SLOTS;
    while (variety->hashes[slot] && variety->hashes[slot] != hash)
        slot = (slot + 1) % SLOTS;
    variety->games++;
    variety->distinct += !variety->hashes[slot];
    variety->hashes[slot] = hash;
}

static void variety_add_record(struct variety *variety, const struct record *record,
                               const uint8_t players[GG_MAX_SEATS])
{
    if (record->number > VARIETY_GAMES || record_is_provisional(record) ||
        variety->games == VARIETY_GAMES)
        return;
    uint64_t hash = 0;
    for (size_t i = 0; i < record_length(record); i++) {
        struct recorded_move move = record_move(record, i);
        hash = variety_hash_move(hash, record->seats, move.name, move.outcome);
    }
    variety_add(variety, variety_hash_game(hash, players, record->first));
}

/* ---- The totals ---- */

void tally_init(struct tally *tally, int capacity)
{
    size_t side = (size_t)capacity;
    *tally = (struct tally){
        .most_points = 1,
        .capacity = capacity,
        .players = allocate(side, sizeof *tally->players),
        .wins = allocate(side * side, sizeof *tally->wins),
        .draws = allocate(side * side, sizeof *tally->draws),
        .both_lost = allocate(side * side, sizeof *tally->both_lost),
        .first_moves = allocate(side * side, sizeof *tally->first_moves),
    };
}

void tally_free(struct tally *tally)
{
    for (int i = 0; i < tally->count; i++) {
        free(tally->players[i].name);
        free(tally->players[i].id);
        forfeits_free(&tally->players[i].reasons);
    }
    free(tally->players);
    free(tally->wins);
    free(tally->draws);
    free(tally->both_lost);
    free(tally->first_moves);
    map_free(&tally->finishes);
    pairs_free(&tally->pairs);
    free(tally->variety.hashes);
}

int tally_player(struct tally *tally, const char *name)
{
    for (int i = 0; i < tally->count; i++)
        if (strcmp(tally->players[i].name, name) == 0)
            return i;
    if (tally->count == tally->capacity)
        return -1;
    tally->players[tally->count].name = duplicate(name);
    return tally->count++;
}

static void add_finish(struct tally *tally, const struct game_summary *game, uint64_t times)
{
    struct finish finish = {.key = {0, 0}};
    for (int seat = 0; seat < game->seats; seat++) {
        finish.players[seat] = game->players[seat];
        finish.places[seat] = 1;
        for (int other = 0; other < game->seats; other++)
            if (game->result.scores[other] > game->result.scores[seat])
                finish.places[seat]++;
        if (result_gave_up(&game->result, seat))
            finish.places[seat] = PLACE_GAVE_UP;
    }
    struct finish *entry = map_add(&tally->finishes, finish.key, sizeof finish);
    entry->games += times;
}

static void add_to_pair(struct tally *tally, const struct game_summary *game)
{
    _Static_assert(STANDING_DRAW == 1 && STANDING_WIN == 2, "a standing is its half points");
    int seat = game->players[0] == 0 ? 0 : 1;
    if (!result_gave_up(&game->result, 0) || !result_gave_up(&game->result, 1))
        pairs_add(&tally->pairs, game->pair, seat, (int)result_standing(&game->result, 2, seat));
}

static void add_full_game(struct tally *tally, const struct game_summary *game, int seat,
                          uint64_t times)
{
    struct totals *totals = &tally->players[game->players[seat]];
    uint64_t moves = (uint64_t)game->moves_made[seat];
    int points = game->result.scores[seat];
    totals->full_games += times;
    totals->moves += times * moves;
    totals->moves_squared += times * moves * moves;
    totals->points += (int64_t)times * points;
    totals->points_squared += (double)times * points * points;
    if (points < tally->fewest_points)
        tally->fewest_points = points;
    if (points > tally->most_points)
        tally->most_points = points;
}

static void add_meeting(struct tally *tally, const struct game_summary *game, int seat, int other,
                        uint64_t times)
{
    const struct result *result = &game->result;
    int pair = game->players[seat] * tally->capacity + game->players[other];
    if (result->scores[seat] > result->scores[other])
        tally->wins[pair] += times;
    else if (result->scores[seat] == result->scores[other])
        (result_gave_up(result, seat) ? tally->both_lost : tally->draws)[pair] += times;
    if (seat == game->first)
        tally->first_moves[pair] += times;
}

void tally_add(struct tally *tally, const struct game_summary *game, uint64_t times)
{
    const struct result *result = &game->result;
    tally->games += times;
    add_finish(tally, game, times);
    if (game->pair && game->seats == 2 && tally->count == 2)
        add_to_pair(tally, game);
    for (int seat = 0; seat < game->seats; seat++) {
        struct totals *totals = &tally->players[game->players[seat]];
        enum standing standing = result_standing(result, game->seats, seat);
        totals->by_standing[standing] += times;
        if (seat == game->first)
            totals->as_opener[standing] += times;
        if (result->end == END_FORFEIT && result_gave_up(result, seat))
            totals->forfeits += times;
        totals->has_played |= result->end != END_FORFEIT || (game->movers >> seat & 1);
        if (result->end == END_RULES)
            add_full_game(tally, game, seat, times);
        for (int other = 0; other < game->seats; other++)
            if (other != seat)
                add_meeting(tally, game, seat, other, times);
    }
}

void tally_describe(struct tally *tally, int player, const char *id, bool is_reference)
{
    struct totals *totals = &tally->players[player];
    totals->is_reference |= is_reference;
    if (id && !totals->id)
        totals->id = duplicate(id);
}

bool tally_summarize(struct tally *tally, const struct record *record, struct game_summary *game,
                     struct problems *problems)
{
    *game = (struct game_summary){.seats = record->seats,
                                  .result = record->result,
                                  .first = record->first,
                                  .pair = record->set ? pairs_key(record->run, record->set) : 0};
    for (int seat = 0; seat < record->seats; seat++) {
        int player = tally_player(tally, record->players[seat]);
        if (player < 0)
            return add_error_at(problems, record->origin, _("too many players; the limit is %d"),
                                tally->capacity);
        game->players[seat] = (uint8_t)player;
        game->moves_made[seat] = record->moves_made[seat];
        struct recorded_fault fault = record_fault(record, seat);
        char *whole = fault.detail == record->detail ? record_whole_detail(record) : NULL;
        if (fault.detail)
            forfeits_add(&tally->players[player].reasons, record->result.answer,
                         whole ? whole : fault.detail, fault.errors);
        free(whole);
    }
    for (size_t i = record->opening; record->result.end == END_FORFEIT && i < record_length(record);
         i++)
        game->movers |= 1U << record_move(record, i).seat;
    variety_add_record(&tally->variety, record, game->players);
    return true;
}

static void lose_all(uint64_t *by_standing)
{
    by_standing[STANDING_LOSS] += by_standing[STANDING_WIN] + by_standing[STANDING_DRAW];
    by_standing[STANDING_WIN] = by_standing[STANDING_DRAW] = 0;
}

/* Turns all of a player's games into forfeits. With three or more seats it may also have draws,
   with others who were left when somebody forfeited. Those become wins for the others. */
static void take_points_away(struct tally *tally, int player)
{
    struct totals *totals = &tally->players[player];
    totals->forfeits = totals_games(totals);
    lose_all(totals->by_standing);
    lose_all(totals->as_opener);
    for (int other = 0; other < tally->count; other++) {
        int own = player * tally->capacity + other;
        int theirs = other * tally->capacity + player;
        tally->both_lost[own] = tally->both_lost[theirs] += tally->wins[own];
        tally->wins[theirs] += tally->draws[own];
        tally->wins[own] = tally->draws[own] = tally->draws[theirs] = 0;
    }
    memset(tally->pairs.by_half_points, 0, sizeof tally->pairs.by_half_points);
}

void tally_close(struct tally *tally)
{
    for (int i = 0; i < tally->count; i++) {
        const struct totals *totals = &tally->players[i];
        if (!totals->has_played && totals->forfeits > 0 && totals->forfeits < totals_games(totals))
            take_points_away(tally, i);
    }
}

struct score tally_contested(const struct tally *tally, int player, int opponent)
{
    int pair = player * tally->capacity + opponent;
    return (struct score){tally->wins[pair], tally->draws[pair],
                          tally->wins[opponent * tally->capacity + player]};
}

struct score tally_score(const struct tally *tally, int player, int opponent)
{
    struct score score = tally_contested(tally, player, opponent);
    score.losses += tally->both_lost[player * tally->capacity + opponent];
    return score;
}

uint64_t tally_first_moves(const struct tally *tally, int player, int opponent)
{
    return tally->first_moves[player * tally->capacity + opponent];
}
