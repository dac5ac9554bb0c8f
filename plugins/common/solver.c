/*
 * Asks of each seat whether it can force a win against all the others, a move deeper in each round
 * (alpha-beta with a window of one). If one can, the rest are lost. If there are two and neither
 * can, it is a draw. A line that runs past the round's depth leaves the question open.
 */
#include "common/solver.h"
#include "common/effort.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 64, TABLE_SIZE = 1 << 18, WORK = 30000000, WORK_A_MOVE = 24 };

enum answer { ANSWER_OPEN, ANSWER_NO, ANSWER_YES };

struct entry {
    uint64_t key;
    int32_t move; /* the index that gave the answer */
    uint8_t depth;
    uint8_t answer;
};

struct solver {
    const struct gg_table *table;
    size_t words; /* from one state to the next */
    uint64_t *states;
    gg_move *moves; /* as the states, a list for each depth */
    int64_t budget; /* for one question */
    int64_t work;   /* left */
    uint64_t salt;  /* a new one makes all earlier entries unreadable */
    int attacker;
    struct entry entries[TABLE_SIZE];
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
    size_t unit = sizeof(max_align_t);
    solver->table = table;
    solver->budget = work_at_effort(WORK, effort);
    solver->words = (table->shape.state_size + unit - 1) / unit * unit / sizeof(uint64_t);
    solver->states = calloc(MAX_DEPTH + 1, solver->words * sizeof(uint64_t));
    solver->moves = calloc(MAX_DEPTH, (size_t)table->shape.max_moves * sizeof(gg_move));
    if (solver->states && solver->moves)
        return solver;
    solver_close(solver);
    return NULL;
}

void solver_close(struct solver *solver)
{
    if (!solver)
        return;
    free(solver->states);
    free(solver->moves);
    free(solver);
}

static uint64_t *state_at(const struct solver *solver, int ply)
{
    return solver->states + (size_t)ply * solver->words;
}

static enum gg_worth final_worth(const struct gg_table *table, const void *state, int seat)
{
    int own = table->game->score(table->rules, state, seat);
    enum gg_worth worth = GG_WORTH_WIN;
    for (int other = 0; other < table->seats; other++) {
        int score = table->game->score(table->rules, state, other);
        if (score > own)
            return GG_WORTH_LOSS;
        if (score == own && other != seat)
            worth = GG_WORTH_DRAW;
    }
    return worth;
}

/* The salt has no say in the slot, so earlier searches cannot change what this one finds. */
static struct entry *look_up(struct solver *solver, int ply, int mover, uint64_t *key)
{
    const uint64_t *state = state_at(solver, ply);
    uint64_t hash = (uint64_t)solver->attacker << 32 | (uint64_t)mover;
    for (size_t i = 0; i < solver->words; i++)
        hash = gg_random(&(uint64_t){hash ^ state[i]});
    *key = hash ^ solver->salt;
    return &solver->entries[hash % TABLE_SIZE];
}

static struct entry search(struct solver *solver, int ply, int mover, int depth);

static enum answer try_move(struct solver *solver, int ply, gg_move move, int depth)
{
    const struct gg_table *table = solver->table;
    void *next =
        memcpy(state_at(solver, ply + 1), state_at(solver, ply), solver->words * sizeof(uint64_t));
    int mover = table->game->play(table->rules, next, move);
    solver->work -= WORK_A_MOVE + (int64_t)solver->words;
    if (mover == GG_NOBODY)
        return final_worth(table, next, solver->attacker) == GG_WORTH_WIN ? ANSWER_YES : ANSWER_NO;
    if (depth == 1 || solver->work <= 0)
        return ANSWER_OPEN;
    return search(solver, ply + 1, mover, depth - 1).answer;
}

/* The attacker needs one move that wins, and the others one that is not shown to lose. The move
   that did best in the round before is tried first. */
static struct entry try_moves(struct solver *solver, int ply, int mover, struct entry found)
{
    const struct gg_table *table = solver->table;
    gg_move *moves = solver->moves + (size_t)ply * (size_t)table->shape.max_moves;
    int count = table->game->moves(table->rules, state_at(solver, ply), moves);
    bool attacks = mover == solver->attacker;
    solver->work -= table->shape.max_moves;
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

/* Of the first state, for `seat`. The move is one of `mover`'s. */
static struct solution solve(struct solver *solver, int mover, int seat)
{
    int seats = solver->table->seats;
    struct entry found[GG_MAX_SEATS] = {0};
    solver->work = solver->budget;
    solver->salt = gg_random(&(uint64_t){solver->salt});
    int hopeless = 0;
    for (int depth = 1; depth < MAX_DEPTH && hopeless < seats && solver->work > 0; depth++)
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
    memcpy(solver->states, turn->view, solver->table->shape.state_size);
    return solve(solver, seat, seat);
}

enum gg_worth solver_judge_move(struct solver *solver, const struct gg_turn *turn, int seat,
                                int move)
{
    const struct gg_table *table = solver->table;
    memcpy(solver->states, turn->view, table->shape.state_size);
    int mover = table->game->play(table->rules, solver->states, turn->moves[move]);
    return mover == GG_NOBODY ? final_worth(table, solver->states, seat)
                              : solve(solver, mover, seat).worth;
}
