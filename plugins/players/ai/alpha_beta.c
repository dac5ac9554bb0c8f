/*
 * Alpha-beta search with iterative deepening. It takes the move whose worst line ends in the best
 * estimate, as if all the other seats played against this one. Each round looks one move further,
 * until the work is used up. Once one reply has refuted a move, the other replies can be skipped,
 * so the reply that did best before is tried first.
 */
#include "alpha_beta.h"
#include "plies.h"

#include <stdlib.h>

enum {
    CACHE_SIZE = 1 << 16,
    MOST_UNSETTLED = 8, /* moves beyond a round's depth */
    /* A value is an estimate times this, which leaves room to prefer the nearer of two ends. */
    SCALE = 2 * MOST_PLIES
};

static const int64_t WON = INT64_C(1) << 40;

enum bound { BOUND_EXACT, BOUND_LOWER, BOUND_UPPER };

struct entry {
    uint64_t key;
    int64_t value;
    gg_move move;
    int8_t depth;
    uint8_t bound;
    bool is_estimated; /* some line did not reach the end of the game */
};

struct window {
    int64_t low, high; /* what each side can already be sure of */
};

struct alpha_beta {
    struct plies plies;
    const struct gg_estimator *estimator;
    int64_t budget;
    int seat;                    /* values are from its side */
    uint64_t salt;               /* part of every key; changing it empties the cache */
    int depth;                   /* of the latest round that was completed */
    int64_t value;               /* of the best move in that round */
    uint64_t estimates;          /* how often an estimate was used in this round */
    gg_move killers[MOST_PLIES]; /* the latest refutation at each ply */
    struct entry entries[CACHE_SIZE];
};

bool alpha_beta_is_possible(const struct gg_table *table)
{
    return table->plugin->get(GG_ESTIMATE) && !table->plugin->get(GG_SECRETS);
}

struct alpha_beta *alpha_beta_open(const struct gg_table *table, int64_t work)
{
    struct alpha_beta *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    search->estimator = table->plugin->get(GG_ESTIMATE);
    search->budget = work;
    if (plies_init(&search->plies, table))
        return search;
    alpha_beta_close(search);
    return NULL;
}

void alpha_beta_close(struct alpha_beta *search)
{
    if (search)
        plies_free(&search->plies);
    free(search);
}

static int64_t final_value(const struct alpha_beta *search, int ply)
{
    const struct gg_table *table = search->plies.table;
    if (table->seats == 1)
        return (int64_t)SCALE *
                   table->game->score(table->rules, plies_state(&search->plies, ply), 0) +
               MOST_PLIES - ply;
    enum gg_worth worth = plies_final_worth(&search->plies, ply, search->seat);
    return ((worth == GG_WORTH_WIN) - (worth == GG_WORTH_LOSS)) * (WON - ply);
}

static bool goes_on(const struct alpha_beta *search, int ply, int depth)
{
    if (ply == MOST_PLIES || depth <= -MOST_UNSETTLED || search->plies.work <= 0)
        return false;
    return depth > 0 || (search->estimator->is_unsettled &&
                         search->estimator->is_unsettled(search->plies.table->rules,
                                                         plies_state(&search->plies, ply)));
}

static void put_first(gg_move *moves, int count, gg_move move)
{
    int at = 0;
    while (at < count && moves[at] != move)
        at++;
    for (; at > 0 && at < count; at--) {
        moves[at] = moves[at - 1];
        moves[at - 1] = move;
    }
}

static int64_t try_move(struct alpha_beta *search, int ply, gg_move move, int depth,
                        struct window window);

/* Searches the state at this ply. `known` brings its key, the depth, and the move to try first. */
static struct entry try_moves(struct alpha_beta *search, int ply, bool is_ours,
                              struct window window, struct entry known)
{
    int count;
    gg_move *moves = plies_list_moves(&search->plies, ply, &count);
    put_first(moves, count, search->killers[ply]);
    put_first(moves, count, known.move);
    struct window left = window;
    for (int i = 0; i < count && left.low < left.high; i++) {
        int64_t value = try_move(search, ply, moves[i], known.depth, left);
        if (i > 0 && (is_ours ? value <= known.value : value >= known.value))
            continue;
        known.value = value;
        known.move = moves[i];
        if (is_ours ? value > left.low : value < left.high)
            *(is_ours ? &left.low : &left.high) = value;
    }
    if (left.low >= left.high)
        search->killers[ply] = known.move;
    known.bound = known.value <= window.low    ? BOUND_UPPER
                  : known.value >= window.high ? BOUND_LOWER
                                               : BOUND_EXACT;
    return known;
}

static bool settles(struct entry entry, int depth, struct window window)
{
    return entry.depth >= depth &&
           (entry.bound == BOUND_EXACT ||
            (entry.bound == BOUND_LOWER ? entry.value >= window.high : entry.value <= window.low));
}

/* Makes a move, and returns the value of the result. The cache's slot is chosen without the salt,
   so the result does not depend on which searches came before. */
static int64_t try_move(struct alpha_beta *search, int ply, gg_move move, int depth,
                        struct window window)
{
    struct plies *plies = &search->plies;
    int mover = plies_play(plies, ply++, move);
    if (mover == GG_NOBODY)
        return final_value(search, ply);
    if (!goes_on(search, ply, --depth)) {
        search->estimates++;
        return (int64_t)SCALE * search->estimator->estimate(plies->table->rules,
                                                            plies_state(plies, ply), search->seat);
    }
    uint64_t hash = plies_hash(plies, ply, (uint64_t)mover);
    struct entry *entry = &search->entries[hash % CACHE_SIZE];
    struct entry known = {hash ^ search->salt, .move = search->killers[ply],
                          .depth = (int8_t)depth};
    if (entry->key == known.key && settles(*entry, depth, window)) {
        search->estimates += entry->is_estimated;
        return entry->value;
    }
    if (entry->key == known.key)
        known.move = entry->move;
    uint64_t estimates = search->estimates;
    *entry = try_moves(search, ply, mover == search->seat, window, known);
    entry->is_estimated = search->estimates != estimates;
    return entry->value;
}

static void forget(struct alpha_beta *search, int64_t work)
{
    search->plies.work = work;
    search->salt = gg_random(&(uint64_t){search->salt});
    for (int ply = 0; ply < MOST_PLIES; ply++)
        search->killers[ply] = 0;
}

/* Searches every move to this depth, and puts the best one first. If the work runs out, the move in
   hand and those after it are ignored; but the round of depth 1 is always completed. */
static void search_round(struct alpha_beta *search, gg_move *moves, int count, int depth)
{
    struct window window = {-WON, WON};
    for (int i = 0; i < count; i++) {
        int64_t value = try_move(search, 0, moves[i], depth, window);
        if (search->plies.work <= 0 && depth > 1)
            return;
        if (value > window.low) {
            window.low = value;
            put_first(moves, count, moves[i]);
        }
    }
    search->depth = depth;
    search->value = window.low;
}

static void shuffle(gg_move *moves, int count, uint64_t *random)
{
    for (int i = count - 1; i > 0; i--) {
        int other = gg_random_below(random, i + 1);
        gg_move move = moves[other];
        moves[other] = moves[i];
        moves[i] = move;
    }
}

/* Deeper rounds tell nothing new once the result is certain, or every line has ended. */
static void deepen(struct alpha_beta *search, gg_move *moves, int count)
{
    for (int depth = 1; depth < MOST_PLIES; depth++) {
        search->estimates = 0;
        search_round(search, moves, count, depth);
        if (search->plies.work <= 0 || search->estimates == 0 ||
            llabs(search->value) >= WON - MOST_PLIES)
            return;
    }
}

struct alpha_beta_result alpha_beta_choose(struct alpha_beta *search, const struct gg_turn *turn,
                                           int seat, uint64_t *random)
{
    int count;
    plies_start(&search->plies, turn);
    gg_move *moves = plies_list_moves(&search->plies, 0, &count);
    shuffle(moves, count, random);
    forget(search, search->budget);
    search->seat = seat;
    search->depth = 0;
    search->value = 0;
    if (count > 1)
        deepen(search, moves, count);
    int index = 0;
    while (index + 1 < turn->count && turn->moves[index] != moves[0])
        index++;
    return (struct alpha_beta_result){index, search->depth};
}

bool alpha_beta_is_far_worse(struct alpha_beta *search, const struct gg_turn *turn, int move)
{
    enum { WIDE_GAP = SCALE * GG_CLEAR_LEAD * 3 / 4 };
    if (search->plies.table->seats == 1 || search->depth == 0)
        return false;
    int64_t limit = search->value - WIDE_GAP;
    forget(search, 2 * search->budget);
    int64_t value =
        try_move(search, 0, turn->moves[move], search->depth, (struct window){limit, limit + 1});
    return search->plies.work > 0 && value <= limit;
}
