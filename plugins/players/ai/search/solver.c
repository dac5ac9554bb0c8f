/*
 * Asks of each seat whether it can force a win against all the others, a move deeper in each round
 * (alpha-beta with a window of one). If one can, the rest are lost. If there are two and neither
 * can, it is a draw. A line that runs past the round's depth leaves the question open.
 */
#include "solver.h"

#include "common/effort.h"
#include "plies.h"

#include <stdlib.h>

enum { CACHE_SIZE = 1 << 18, WORK = 30000000, SHARE_WITHOUT_HOPE = 32 };

enum answer { ANSWER_OPEN, ANSWER_NO, ANSWER_YES };

struct entry {
    uint64_t key;
    int32_t move; /* the index that gave the answer */
    uint8_t depth;
    uint8_t answer;
};

struct solver {
    struct plies plies;
    int64_t budget; /* for one question */
    uint64_t salt;  /* part of every key; changing it empties the cache */
    int attacker;
    bool has_seen_an_end;
    struct entry entries[CACHE_SIZE];
};

bool solver_is_possible(const struct gg_table *table)
{
    return table->seats > 1 && !table->plugin->get(GG_SECRETS);
}

struct solver *solver_open(const struct gg_table *table, int effort)
{
    struct solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return NULL;
    solver->budget = work_at_effort(WORK, effort);
    if (plies_init(&solver->plies, table))
        return solver;
    solver_close(solver);
    return NULL;
}

void solver_close(struct solver *solver)
{
    if (!solver)
        return;
    plies_free(&solver->plies);
    free(solver);
}

/* The slot is chosen without the salt, so a result does not depend on which searches came
   before. */
static struct entry *look_up(struct solver *solver, int ply, int mover, uint64_t *key)
{
    uint64_t hash =
        plies_hash(&solver->plies, ply, (uint64_t)solver->attacker << 32 | (uint64_t)mover);
    *key = hash ^ solver->salt;
    return &solver->entries[hash % CACHE_SIZE];
}

static struct entry search(struct solver *solver, int ply, int mover, int depth);

static enum answer try_move(struct solver *solver, int ply, gg_move move, int depth)
{
    int mover = plies_play(&solver->plies, ply, move);
    solver->has_seen_an_end |= mover == GG_NOBODY;
    if (mover == GG_NOBODY)
        return plies_final_worth(&solver->plies, ply + 1, solver->attacker) == GG_WORTH_WIN
                   ? ANSWER_YES
                   : ANSWER_NO;
    if (depth == 1 || solver->plies.work <= 0)
        return ANSWER_OPEN;
    return search(solver, ply + 1, mover, depth - 1).answer;
}

/* The attacker needs one move that wins, and the others one that is not shown to lose. The move
   that did best in the round before is tried first. */
static struct entry try_moves(struct solver *solver, int ply, int mover, struct entry found)
{
    int count;
    const gg_move *moves = plies_list_moves(&solver->plies, ply, &count);
    bool attacks = mover == solver->attacker;
    found.answer = attacks ? ANSWER_NO : ANSWER_YES;
    for (int i = 0, first = found.move; i < count; i++) {
        int index = (first + i) % count;
        enum answer answer = try_move(solver, ply, moves[index], found.depth);
        if (answer == (attacks ? ANSWER_NO : ANSWER_YES))
            continue;
        found.answer = (uint8_t)answer;
        found.move = index;
        if (!attacks || answer == ANSWER_YES)
            break;
    }
    return found;
}

/* A win that takes longer than `depth` is not used, so the one that is found is the quickest. */
static struct entry search(struct solver *solver, int ply, int mover, int depth)
{
    uint64_t key;
    struct entry *entry = look_up(solver, ply, mover, &key);
    struct entry known = entry->key == key ? *entry : (struct entry){key};
    if (known.answer == ANSWER_NO ||
        (known.answer == ANSWER_YES ? known.depth <= depth : known.depth >= depth))
        return known;
    known.depth = (uint8_t)depth;
    return *entry = try_moves(solver, ply, mover, known);
}

/* Whether one of a few random games from ply 0 ends within so many moves. */
static bool may_end_within(struct plies *plies, int moves)
{
    enum { GAMES = 4 };
    uint64_t random = 0;
    for (int game = 0; game < GAMES; game++)
        for (int ply = 0; ply < moves && ply < MOST_PLIES; ply++) {
            int count;
            const gg_move *legal = plies_list_moves(plies, ply, &count);
            if (plies_play(plies, ply, legal[gg_random_below(&random, count)]) == GG_NOBODY)
                return true;
        }
    return false;
}

/* While the end is far off, it soon gives up, and leaves the time to the search. */
static bool has_hope(struct solver *solver, int depth)
{
    int64_t spent = solver->budget - solver->plies.work;
    return solver->plies.work > 0 &&
           (solver->has_seen_an_end || spent < solver->budget / SHARE_WITHOUT_HOPE ||
            may_end_within(&solver->plies, 2 * depth + 2));
}

/* Solves the state at ply 0, where `mover` is to move. The worth is for `seat`. */
static struct solution solve(struct solver *solver, int mover, int seat)
{
    int seats = solver->plies.table->seats;
    struct entry found[GG_MAX_SEATS] = {0};
    solver->plies.work = solver->budget;
    solver->salt = gg_random(&(uint64_t){solver->salt});
    solver->has_seen_an_end = false;
    int hopeless = 0;
    for (int depth = 1; depth < MOST_PLIES && hopeless < seats && has_hope(solver, depth); depth++)
        for (int attacker = 0; attacker < seats; attacker++) {
            if (found[attacker].answer == ANSWER_NO)
                continue;
            solver->attacker = attacker;
            found[attacker] = search(solver, 0, mover, depth);
            if (found[attacker].answer == ANSWER_YES)
                return (struct solution){attacker == seat ? GG_WORTH_WIN : GG_WORTH_LOSS,
                                         found[attacker].move};
            hopeless += found[attacker].answer == ANSWER_NO;
        }
    if (seats == 2 && hopeless == seats)
        return (struct solution){GG_WORTH_DRAW, found[1 - seat].move};
    return (struct solution){GG_WORTH_UNKNOWN};
}

struct solution solver_solve(struct solver *solver, const struct gg_turn *turn, int seat)
{
    plies_start(&solver->plies, turn);
    return solve(solver, seat, seat);
}

enum gg_worth solver_judge_move(struct solver *solver, const struct gg_turn *turn, int seat,
                                int move)
{
    const struct gg_table *table = solver->plies.table;
    plies_start(&solver->plies, turn);
    int mover = table->game->play(table->rules, plies_state(&solver->plies, 0), turn->moves[move]);
    return mover == GG_NOBODY ? plies_final_worth(&solver->plies, 0, seat)
                              : solve(solver, mover, seat).worth;
}
