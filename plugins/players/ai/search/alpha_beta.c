/*
 * Alpha-beta search with iterative deepening. It takes the move whose worst line ends in the best
 * estimate, as if all the other seats played against this one. Each round looks one move further,
 * until the work is used up.
 *
 * Once one reply has refuted a move, the other replies can be skipped. So the reply that did best
 * before is tried first, and the rest in the order of what was learned. The worse a move looks, the
 * less deep it is searched, unless it turns out well. No move is left out, so a win or a loss that
 * it finds is certain.
 *
 * A value is for the side that is to move: the searching seat, or all the others.
 */
#include "alpha_beta.h"

#include "hashing.h"
#include "plies.h"

#include <stdlib.h>
#include <string.h>

enum {
    CACHE_SIZE = 1 << 18,
    PLY = 16,                 /* the unit of depth */
    MOST_UNSETTLED = 8 * PLY, /* beyond a round's depth */
    SCALE = 4096              /* a value is a lead times this */
};

static const int64_t WON = INT64_C(1) << 50;
static const int64_t PROVED = WON - 2 * MOST_PLIES;

enum bound { BOUND_EXACT, BOUND_LOWER, BOUND_UPPER };

struct entry {
    uint64_t key;
    int64_t value;
    gg_move move;
    int16_t depth;
    uint8_t bound;
    bool is_estimated; /* some line did not reach the end of the game */
};

struct candidate {
    int64_t merit; /* its estimate; at the root, what is added to its value */
    gg_move move;
    int32_t is_unsettled;
};

struct node {
    int ply, mover, depth;
    int64_t alpha, beta; /* what each side can already be sure of */
    int64_t best;
    gg_move move;
    int tried;
};

struct alpha_beta {
    struct plies plies;
    const struct evaluator *evaluator;
    struct candidate *candidates; /* a list for each ply */
    double *leads;                /* of the root's moves */
    int seat;
    int64_t work_to_settle;         /* with no more left, an unsettled position is taken as it is */
    struct gg_forecast best;        /* so far */
    int64_t value;                  /* of that */
    uint64_t salt;                  /* part of every key; changing it empties the cache */
    uint64_t estimates;             /* how often an estimate was used in this round */
    gg_move killers[MOST_PLIES];    /* the latest refutation at each ply */
    int32_t history[2][MOVE_SLOTS]; /* how often each side's moves have been refutations */
    struct entry entries[CACHE_SIZE];
};

struct alpha_beta *alpha_beta_open(const struct evaluator *evaluator)
{
    struct alpha_beta *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    size_t most = (size_t)evaluator->table->shape.max_moves;
    search->evaluator = evaluator;
    search->candidates = calloc(MOST_PLIES, most * sizeof *search->candidates);
    search->leads = calloc(most, sizeof *search->leads);
    if (plies_init(&search->plies, evaluator->table) && search->candidates && search->leads)
        return search;
    alpha_beta_close(search);
    return NULL;
}

void alpha_beta_close(struct alpha_beta *search)
{
    if (!search)
        return;
    plies_free(&search->plies);
    free(search->candidates);
    free(search->leads);
    free(search);
}

/* ---- Positions that are not searched. Their values are for the searching seat. ---- */

static int64_t final_value(const struct alpha_beta *search, int ply)
{
    const struct gg_table *table = search->plies.table;
    if (table->seats == 1)
        return (int64_t)SCALE *
                   table->game->score(table->rules, plies_state(&search->plies, ply), 0) -
               ply;
    enum gg_worth worth = plies_final_worth(&search->plies, ply, search->seat);
    return ((worth == GG_WORTH_WIN) - (worth == GG_WORTH_LOSS)) * (WON - ply);
}

static int64_t estimate(struct alpha_beta *search, int ply, int mover)
{
    const double most = 1e11;
    const void *state = plies_state(&search->plies, ply);
    double lead =
        evaluator_lead(search->evaluator, state, state, mover, search->seat, &search->plies.work);
    lead = lead > most ? most : lead < -most ? -most : lead;
    return (int64_t)(lead * SCALE) - (search->plies.table->seats == 1 ? ply : 0);
}

static bool is_unsettled(const struct alpha_beta *search, int ply)
{
    const struct gg_estimator *estimator = search->evaluator->estimator;
    return estimator && estimator->is_unsettled &&
           estimator->is_unsettled(search->plies.table->rules, plies_state(&search->plies, ply));
}

/* ---- One move ---- */

static int64_t search_node(struct alpha_beta *search, struct node node);

static int64_t for_mover(const struct alpha_beta *search, int mover, int64_t value)
{
    return mover == search->seat ? value : -value;
}

/* The value of making the move, for the node's mover, who wants more than `alpha`. */
static int64_t try_move(struct alpha_beta *search, const struct node *node, gg_move move, int depth,
                        int64_t alpha, int64_t beta)
{
    int mover = plies_play(&search->plies, node->ply, move);
    int ply = node->ply + 1;
    if (mover == GG_NOBODY)
        return for_mover(search, node->mover, final_value(search, ply));
    if (ply == MOST_PLIES || search->plies.work <= 0 ||
        (depth <= 0 && (depth <= -MOST_UNSETTLED || search->plies.work <= search->work_to_settle ||
                        !is_unsettled(search, ply)))) {
        search->estimates++;
        return for_mover(search, node->mover, estimate(search, ply, mover));
    }
    if ((mover == search->seat) == (node->mover == search->seat))
        return search_node(search, (struct node){ply, mover, depth, alpha, beta});
    return -search_node(search, (struct node){ply, mover, depth, -beta, -alpha});
}

static void note_value(struct node *node, gg_move move, int64_t value)
{
    if (node->tried++ > 0 && value <= node->best)
        return;
    node->best = value;
    node->move = move;
    node->alpha = value > node->alpha ? value : node->alpha;
}

/* After the first move, it is enough to show that a move is no better. */
static int64_t test_move(struct alpha_beta *search, const struct node *node, gg_move move,
                         int reduction, int64_t alpha)
{
    int depth = node->depth;
    if (node->tried == 0 || depth <= 0)
        return try_move(search, node, move, depth, alpha, node->beta);
    int64_t value = try_move(search, node, move, depth - reduction, alpha, alpha + 1);
    if (value > alpha && reduction > 0 && value < PROVED)
        value = try_move(search, node, move, depth, alpha, alpha + 1);
    if (value > alpha && value < node->beta)
        value = try_move(search, node, move, depth, alpha, node->beta);
    return value;
}

/* ---- All the moves of a position ---- */

static int32_t *history_of(struct alpha_beta *search, int mover, gg_move move)
{
    return &search->history[mover == search->seat][move_slot(move)];
}

/* Brings the best of the candidates to the front. */
static void pick_best(struct candidate *candidates, int count)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        best = candidates[i].merit > candidates[best].merit ? i : best;
    struct candidate picked = candidates[best];
    candidates[best] = candidates[0];
    candidates[0] = picked;
}

/* One move from the horizon, an estimate would cost as much as the move's whole search. A game's
   own estimate is mostly too coarse to order moves by. So there the history has to do. */
static struct candidate weigh(struct alpha_beta *search, const struct node *node, gg_move move)
{
    if (node->ply > 0 && (node->depth <= 0 || !search->evaluator->reader))
        return (struct candidate){*history_of(search, node->mover, move), move, true};
    int mover = plies_play(&search->plies, node->ply, move);
    if (mover == GG_NOBODY)
        return (struct candidate){
            for_mover(search, node->mover, final_value(search, node->ply + 1)), move, true};
    return (struct candidate){
        for_mover(search, node->mover, estimate(search, node->ply + 1, mover)), move,
        is_unsettled(search, node->ply + 1)};
}

/* How much less deep a move is searched at first: by how many came before it, and by how far its
   estimate falls short. A lone seat's points have no known scale. */
static int reduction_of(const struct alpha_beta *search, const struct node *node,
                        struct candidate candidate)
{
    if (node->tried == 0 || node->depth <= 0 || node->alpha <= -PROVED ||
        !search->evaluator->reader)
        return 0;
    enum { LEAD_A_PLY = 40 };
    int doublings = 31 - __builtin_clz((unsigned)node->tried + 1);
    int reduction = doublings * PLY / 2;
    int64_t gap = node->alpha - candidate.merit;
    if (gap > 0 && !candidate.is_unsettled && search->plies.table->seats > 1) {
        gap = gap * PLY / ((int64_t)LEAD_A_PLY * SCALE);
        reduction += gap < node->depth ? (int)gap : node->depth;
    }
    return reduction < node->depth ? reduction : node->depth;
}

static void try_candidates(struct alpha_beta *search, struct node *node, struct candidate *left,
                           int count)
{
    for (; count > 0 && node->alpha < node->beta; left++, count--) {
        pick_best(left, count);
        search->plies.work -= count / 8;
        int reduction = reduction_of(search, node, *left);
        bool is_hopeless = reduction > 0 && reduction == node->depth && !left->is_unsettled &&
                           left->merit <= node->alpha;
        search->estimates += is_hopeless;
        note_value(node, left->move,
                   is_hopeless ? left->merit
                               : test_move(search, node, left->move, reduction, node->alpha));
    }
}

/* A ply with few moves uses up less depth. From here on, the node's depth is that of its moves. */
static void try_moves(struct alpha_beta *search, struct node *node, const struct entry *known)
{
    int count;
    const gg_move *moves = plies_list_moves(&search->plies, node->ply, &count);
    struct candidate *candidates =
        search->candidates + (size_t)node->ply * (size_t)search->plies.table->shape.max_moves;
    node->depth -= node->depth <= 0 || count > 2 ? PLY : (count - 1) * PLY * 5 / 8;
    gg_move favourite = known ? known->move : search->killers[node->ply];
    int first = -1;
    for (int i = 0; i < count; i++)
        first = moves[i] == favourite ? i : first;
    first = count == 1 ? 0 : first;
    if (first >= 0)
        note_value(node, moves[first], test_move(search, node, moves[first], 0, node->alpha));
    int weighed = 0;
    for (int i = 0; i < count && node->alpha < node->beta; i++)
        if (i != first)
            candidates[weighed++] = weigh(search, node, moves[i]);
    try_candidates(search, node, candidates, weighed);
    if (node->alpha < node->beta || count == 1)
        return;
    int32_t *history = history_of(search, node->mover, node->move);
    *history += *history < INT32_MAX;
    search->killers[node->ply] = node->move;
}

/* The cache counts the moves to a win from the position itself, and with one seat those to any
   result. */
static int64_t shift_value(const struct alpha_beta *search, int64_t value, int plies)
{
    if (value >= PROVED || search->plies.table->seats == 1)
        return value + plies;
    return value <= -PROVED ? value - plies : value;
}

/* An entry from a shallower search serves only if more depth could not change it: every line has
   ended, or it proves a win or a loss. */
static bool settles(const struct entry *entry, const struct node *node, int64_t value)
{
    bool is_final = llabs(value) >= PROVED ? entry->bound != (value > 0 ? BOUND_UPPER : BOUND_LOWER)
                                           : !entry->is_estimated;
    if (entry->depth < node->depth && !is_final)
        return false;
    return entry->bound == BOUND_EXACT ||
           (entry->bound == BOUND_LOWER ? value >= node->beta : value <= node->alpha);
}

/* The slot is chosen without the salt, so a result does not depend on which searches came
   before. */
static struct entry *look_up(struct alpha_beta *search, int ply, int mover, uint64_t *key)
{
    uint64_t hash = plies_hash(&search->plies, ply, (uint64_t)mover);
    *key = hash ^ search->salt;
    return &search->entries[hash % CACHE_SIZE];
}

static int64_t search_node(struct alpha_beta *search, struct node node)
{
    uint64_t key;
    struct entry *entry = look_up(search, node.ply, node.mover, &key);
    struct entry known = *entry;
    int64_t value = shift_value(search, known.value, -node.ply);
    if (known.key == key && settles(&known, &node, value)) {
        search->estimates += known.is_estimated;
        return value;
    }
    struct node before = node;
    uint64_t estimates = search->estimates;
    try_moves(search, &node, known.key == key ? &known : NULL);
    enum bound bound = node.best <= before.alpha ? BOUND_UPPER
                       : node.best >= node.beta  ? BOUND_LOWER
                                                 : BOUND_EXACT;
    if (search->plies.work > 0)
        *entry = (struct entry){key,
                                shift_value(search, node.best, node.ply),
                                bound == BOUND_UPPER && known.key == key ? known.move : node.move,
                                (int16_t)before.depth,
                                (uint8_t)bound,
                                search->estimates != estimates};
    return node.best;
}

/* ---- The root ---- */

static void put_first(struct candidate *candidates, int index)
{
    struct candidate first = candidates[index];
    for (; index > 0; index--)
        candidates[index] = candidates[index - 1];
    candidates[0] = first;
}

/* Puts the moves in the order of their estimates, and gives each the level's misjudgement. */
static void list_root(struct alpha_beta *search, const struct query *query)
{
    const struct gg_turn *turn = query->turn;
    struct candidate *candidates = search->candidates;
    int first = gg_random_below(query->random, turn->count);
    int open = 0;
    for (int i = 0; i < turn->count; i++) {
        candidates[i] = weigh(search, &(struct node){0, query->seat, PLY},
                              turn->moves[(first + i) % turn->count]);
        if (llabs(candidates[i].merit) < PROVED)
            search->leads[open++] = (double)candidates[i].merit;
    }
    double spread = spread_of(search->leads, open) + SCALE / 4.0 * (search->plies.table->seats > 1);
    for (int i = 0; i < turn->count; i++) {
        pick_best(candidates + i, turn->count - i);
        candidates[i].merit = (int64_t)query_misjudge(query, spread);
    }
}

static int64_t misjudged(int64_t value, int64_t bias)
{
    return llabs(value) >= PROVED ? value : value + bias;
}

/* Follows the moves that the cache has, before other searches push them out. */
static void note_best(struct alpha_beta *search, gg_move move, int64_t value)
{
    struct gg_forecast *best = &search->best;
    double lead = (double)value / SCALE;
    *best = (struct gg_forecast){
        search->plies.table->seats == 1 ? lead : evaluator_chance(lead), 1, {move}};
    search->value = value;
    while (best->length < GG_LONGEST_LINE) {
        int ply = best->length;
        int mover = plies_play(&search->plies, ply - 1, best->line[ply - 1]);
        uint64_t key;
        const struct entry *entry = mover == GG_NOBODY ? NULL : look_up(search, ply, mover, &key);
        if (!entry || entry->key != key)
            return;
        best->line[best->length++] = entry->move;
    }
}

/* Searches every move, and puts the best one first. If the work runs out, the move in hand and
   those after it are ignored. */
static void search_round(struct alpha_beta *search, int count, int depth)
{
    struct candidate *candidates = search->candidates;
    struct node root = {0, search->seat, depth - PLY, -WON, WON};
    for (int i = 0; i < count; i++) {
        struct candidate candidate = candidates[i];
        int reduction = depth > 2 * PLY
                            ? reduction_of(search, &root, (struct candidate){.is_unsettled = true})
                            : 0;
        int64_t found = test_move(search, &root, candidate.move, reduction,
                                  misjudged(root.alpha, -candidate.merit));
        if (search->plies.work <= 0)
            return;
        if (root.tried++ > 0 && misjudged(found, candidate.merit) <= root.alpha)
            continue;
        root.alpha = misjudged(found, candidate.merit);
        note_best(search, candidate.move, found);
        put_first(candidates, i);
    }
}

static void forget(struct alpha_beta *search)
{
    search->salt = gg_random(&(uint64_t){search->salt});
    memset(search->killers, 0, sizeof search->killers);
    memset(search->history, 0, sizeof search->history);
}

/* The first rounds are always completed. Deeper ones tell nothing new once the result is certain,
   or every line has ended. */
static int deepen(struct alpha_beta *search, const struct query *query)
{
    int least = query_heeds(query) ? 2 : 1;
    int64_t left = query->level.work;
    for (int depth = 1;; depth++) {
        int64_t allowed = depth <= least ? INT64_MAX : left;
        search->plies.work = allowed;
        search->work_to_settle = depth <= least ? allowed - query->level.most_work : 0;
        search->estimates = 0;
        search_round(search, query->turn->count, depth * PLY);
        left -= allowed - search->plies.work;
        if (search->plies.work <= 0)
            return depth - 1;
        if ((depth >= least && left <= 0) || depth == 2 * MOST_PLIES || search->estimates == 0 ||
            llabs(search->value) >= PROVED)
            return depth;
    }
}

int alpha_beta_forecast(struct alpha_beta *search, const struct query *query,
                        struct gg_forecast *forecast)
{
    plies_start(&search->plies, query->turn);
    forget(search);
    search->seat = query->seat;
    list_root(search, query);
    int depth = deepen(search, query);
    *forecast = search->best;
    return depth;
}
