/*
 * A move's value is the mean over some throws of the dice, and a position's is that of its best
 * move. Each round throws twice as often, and where that leaves enough throws it looks a move
 * further. All the moves of a position get the same throws, so that luck hardly tells them apart.
 * Values are what seat 0 can expect.
 */
#include "expectimax.h"

#include "hashing.h"
#include "plies.h"

#include <stdlib.h>
#include <string.h>

enum { NARROWING = 4 }; /* each move gets so many times fewer throws than the one before */
enum { DEEPEST = 8, CACHE_SIZE = 1 << 16, WORK_A_THROW = 16 };

struct entry {
    uint64_t key;
    double value;
};

struct expectimax {
    const struct evaluator *evaluator;
    const struct gg_table *table;
    const struct gg_secrets *secrets;
    bool skips_dice; /* a position is judged alike however they have just fallen */
    size_t words;    /* from one view to the next */
    uint64_t *views; /* for each ply */
    void *state;
    gg_move *moves; /* a list for each ply */
    double *values, *biases;
    uint64_t seed, salt; /* the second is part of every key; changing it empties the cache */
    int64_t work;        /* left */
    struct entry cache[CACHE_SIZE];
};

struct expectimax *expectimax_open(const struct evaluator *evaluator)
{
    const struct gg_table *table = evaluator->table;
    struct expectimax *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    size_t most = (size_t)table->shape.max_moves;
    search->evaluator = evaluator;
    search->table = table;
    search->secrets = table->plugin->get(GG_SECRETS);
    search->skips_dice = reader_network(evaluator->reader)->skips_marks;
    search->words = stride_of(table->shape.view_size) / sizeof(uint64_t);
    search->views = calloc(DEEPEST, search->words * sizeof(uint64_t));
    search->state = malloc(table->shape.state_size);
    search->moves = calloc(DEEPEST, most * sizeof *search->moves);
    search->values = calloc(most, sizeof *search->values);
    search->biases = calloc(most, sizeof *search->biases);
    if (search->views && search->state && search->moves && search->values && search->biases)
        return search;
    expectimax_close(search);
    return NULL;
}

void expectimax_close(struct expectimax *search)
{
    if (!search)
        return;
    free(search->views);
    free(search->state);
    free(search->moves);
    free(search->values);
    free(search->biases);
    free(search);
}

static double judge(struct expectimax *search, const void *view, int mover)
{
    double lead = evaluator_lead(search->evaluator, search->state, view, mover, 0, &search->work);
    return search->table->seats == 1 ? lead : evaluator_chance(lead);
}

static bool is_better(double value, double best, int mover)
{
    return mover == 0 ? value > best : value < best;
}

static double value_of_move(struct expectimax *search, const void *view, gg_move move, int ply,
                            int throws);

/* Of the position that the move at this ply has led to. Many throws lead to the same one. */
static double value_of_position(struct expectimax *search, int ply, int mover, int throws)
{
    const struct gg_table *table = search->table;
    const uint64_t *view = search->views + (size_t)ply * search->words;
    uint64_t hash = hash_words(view, search->words, (uint64_t)ply * GG_MAX_SEATS + (uint64_t)mover);
    struct entry *entry = &search->cache[hash % CACHE_SIZE];
    if (entry->key == (hash ^ search->salt))
        return entry->value;
    gg_move *moves = search->moves + (size_t)ply * (size_t)table->shape.max_moves;
    int count = table->game->moves(table->rules, view, moves);
    search->work -= table->shape.max_moves;
    double best = 0;
    for (int i = 0; i < count; i++) {
        double value = value_of_move(search, view, moves[i], ply + 1, throws);
        best = i == 0 || is_better(value, best, mover) ? value : best;
    }
    *entry = (struct entry){hash ^ search->salt, best};
    return best;
}

/* The move has been made in `search->state`. The next gets `later` throws. */
static double value_of_outcome(struct expectimax *search, int mover, int ply, int later)
{
    const struct gg_table *table = search->table;
    search->work -= WORK_A_MOVE + (int64_t)search->words;
    if (mover == GG_NOBODY)
        return evaluator_result(table, search->state, 0);
    if (!search->secrets)
        return judge(search, search->state, mover);
    uint64_t *view = search->views + (size_t)ply * search->words;
    search->secrets->observe(table->rules, search->state, mover, view);
    search->work -= WORK_A_THROW;
    if (later == 0 || search->work <= 0)
        return judge(search, view, mover);
    return value_of_position(search, ply, mover, later) - (table->seats == 1 ? COST_OF_A_MOVE : 0);
}

static double value_of_move(struct expectimax *search, const void *view, gg_move move, int ply,
                            int throws)
{
    const struct gg_table *table = search->table;
    uint64_t random = search->seed + (uint64_t)ply;
    double sum = 0;
    int count = 0;
    int later = throws / NARROWING >= 2 && ply + 1 < DEEPEST ? throws / NARROWING : 0;
    for (int i = 0; i < (later == 0 && search->skips_dice ? 1 : throws); i++) {
        if (!search->secrets)
            memcpy(search->state, view, table->shape.state_size);
        else if (!invent_state(table, search->secrets, view, &random, search->state))
            continue;
        sum += value_of_outcome(search, table->game->play(table->rules, search->state, move), ply,
                                later);
        count++;
    }
    return count > 0 ? sum / count : 0.5;
}

gg_move expectimax_glance(struct expectimax *search, const struct gg_turn *turn, int mover,
                          uint64_t *random, double *expected, int64_t *work)
{
    int first = gg_random_below(random, turn->count); /* among equals, the first is taken */
    gg_move best = 0;
    search->seed = gg_random(random);
    search->work = 0;
    for (int i = 0, at = first; i < turn->count; i++, at = at + 1 < turn->count ? at + 1 : 0) {
        double value = value_of_move(search, turn->view, turn->moves[at], 0, 1);
        if (i == 0 || is_better(value, *expected, mover)) {
            *expected = value;
            best = turn->moves[at];
        }
    }
    *work += search->work - search->table->shape.max_moves;
    return best;
}

static void take_best(const struct expectimax *search, const struct query *query,
                      struct gg_forecast *forecast)
{
    const double *values = search->values;
    double spread = spread_of(values, query->turn->count);
    int best = 0;
    for (int i = 1; i < query->turn->count; i++)
        if (is_better(values[i] + spread * search->biases[i],
                      values[best] + spread * search->biases[best], query->seat))
            best = i;
    *forecast = (struct gg_forecast){
        query->seat == 0 ? values[best] : 1 - values[best], 1, {query->turn->moves[best]}};
}

/* A solitaire may have thousands of moves, and what was learned needs little search. */
int64_t expectimax_work(const struct gg_table *table, struct level level)
{
    enum { SHARE_WITH_ONE_SEAT = 10 };
    return table->seats == 1 ? level.work / SHARE_WITH_ONE_SEAT : level.work;
}

/* A round takes several times as long as the one before, so none is begun with little work left.
   One that runs out of work is dropped. */
int expectimax_forecast(struct expectimax *search, const struct query *query,
                        struct gg_forecast *forecast)
{
    enum { MOST_THROWS = 1 << 15 };
    const struct gg_turn *turn = query->turn;
    int64_t work = expectimax_work(search->table, query->level);
    int depth = 1;
    /* The work for the first position would depend on the last search. */
    reader_value(search->evaluator->reader, turn->view, query->seat, &(int64_t){0});
    search->work = 2 * work;
    search->seed = gg_random(query->random);
    for (int i = 0; i < turn->count; i++)
        search->biases[i] = query_misjudge(query, 1);
    for (int throws = 2; throws <= MOST_THROWS; throws *= 2) {
        search->salt = gg_random(&(uint64_t){search->salt});
        for (int i = 0; i < turn->count; i++)
            search->values[i] = value_of_move(search, turn->view, turn->moves[i], 0, throws);
        if (search->work <= 0 && throws > 2)
            break;
        take_best(search, query, forecast);
        depth = 1 + __builtin_ctz((unsigned)throws / 2) / 2;
        if (search->work < work * 3 / 2)
            break;
    }
    return depth;
}
