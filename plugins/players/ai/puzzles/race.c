#include "race.h"

#include <stdlib.h>

enum { SIFTING_COST = 3 }; /* as so many lists of moves */
enum { PULSE = 1024 };     /* positions */

struct race *race_open(const struct gg_table *table)
{
    struct race *race = calloc(1, sizeof *race);
    if (race && plies_init(&race->plies, table)) {
        race->sieve = table->plugin->get(GG_SIEVE);
        return race;
    }
    race_close(race);
    return NULL;
}

void race_close(struct race *race)
{
    if (race)
        plies_free(&race->plies);
    free(race);
}

static void bring_forward(gg_move *moves, int count, gg_move wanted)
{
    for (int i = 1; i < count; i++) {
        if (moves[i] != wanted)
            continue;
        memmove(moves + 1, moves, (size_t)i * sizeof *moves);
        moves[0] = wanted;
        return;
    }
}

/* First comes the move that last settled the matter at this depth. Next comes the last one that did
   so for the other seat, since to take its place often stops it. */
static const gg_move *list_moves(struct race *race, int ply, struct gg_goal goal, int *count)
{
    struct plies *plies = &race->plies;
    const struct gg_table *table = plies->table;
    if (race->sieve) {
        gg_move *sifted = plies->moves + (size_t)ply * (size_t)table->shape.max_moves;
        *count = race->sieve->sift(table->rules, plies_state(plies, ply), goal, sifted);
        plies->work -= (int64_t)SIFTING_COST * table->shape.max_moves;
        return sifted;
    }
    gg_move *moves = plies_list_moves(plies, ply, count);
    bring_forward(moves, *count, race->favourites[ply + 1]);
    bring_forward(moves, *count, race->favourites[ply]);
    return moves;
}

static int find_length(struct race *race, int ply, int mover, struct gg_goal goal);
static bool try_moves(struct race *race, int ply, int mover, struct gg_goal goal);

static bool is_won_after(struct race *race, int ply, int mover, gg_move move, struct gg_goal goal)
{
    int next = plies_play(&race->plies, ply, move);
    goal.moves -= mover == goal.seat;
    if (next == GG_NOBODY)
        return plies_final_worth(&race->plies, ply + 1, goal.seat) == GG_WORTH_WIN;
    if (goal.moves == 0 && (next == goal.seat || !race->counts_replies))
        return false;
    /* So deep a line is one in which the other seat has had turn after turn. */
    if (ply + 1 == MOST_PLIES || (++race->visits % PULSE == 0 && race->goes_on && !race->goes_on()))
        race->plies.work = 0;
    if (race_is_exhausted(race))
        return false;
    return next == goal.seat ? find_length(race, ply + 1, next, goal) != NO_WIN
                             : try_moves(race, ply + 1, next, goal);
}

/* The goal's seat needs one move that wins, and the other one that does not lose. */
static bool try_moves(struct race *race, int ply, int mover, struct gg_goal goal)
{
    int count;
    const gg_move *moves = list_moves(race, ply, goal, &count);
    bool attacks = mover == goal.seat;
    for (int i = 0; i < count && !race_is_exhausted(race); i++) {
        if (is_won_after(race, ply, mover, moves[i], goal) != attacks)
            continue;
        race->favourites[ply] = moves[i];
        return attacks;
    }
    return !attacks;
}

/* It allows one more move in each round, since most wins are quick ones. */
static int find_length(struct race *race, int ply, int mover, struct gg_goal goal)
{
    if (goal.moves == 1 && mover == goal.seat)
        return try_moves(race, ply, mover, goal) ? 1 : NO_WIN;
    uint64_t key = plies_hash(
        &race->plies, ply, 4U * race->counts_replies + 2U * (unsigned)goal.seat + (unsigned)mover);
    struct race_entry *entry = &race->cache[key % RACE_CACHE_SIZE];
    struct race_entry known = {key, mover == goal.seat ? 0 : -1, INT8_MAX};
    if (entry->key == key)
        known = *entry;
    while (known.too_few < goal.moves && known.too_few + 1 < known.enough) {
        if (try_moves(race, ply, mover, (struct gg_goal){goal.seat, known.too_few + 1}))
            known.enough = (int8_t)(known.too_few + 1);
        else
            known.too_few++;
    }
    if (!race_is_exhausted(race))
        *entry = known;
    return known.enough <= goal.moves ? known.enough : NO_WIN;
}

int race_length(struct race *race, int mover, struct gg_goal goal)
{
    return find_length(race, 0, mover, goal);
}

bool race_is_won_after(struct race *race, int mover, gg_move move, struct gg_goal goal)
{
    return (goal.moves > 0 || mover != goal.seat) && is_won_after(race, 0, mover, move, goal);
}
