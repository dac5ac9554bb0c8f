/*
 * Each simulation walks down a tree, taking the moves that have done well or been tried little
 * (UCB1), plays on at random to the end, and credits the result to the moves that it took.
 *
 * Where the game has an estimate, that stands in for playing on.
 *
 * Under secrets a simulation starts from a state that the game invents to fit the view, and a node
 * stands for what its mover can see (an information set). Legal moves follow from the view, so a
 * node has the same moves whichever invented state reaches it.
 *
 * Effort is counted in work, never in time, so that a seed gives the same game on any machine.
 * Listing or weighing one move is a unit. Only arithmetic that IEEE 754 defines exactly is used.
 */
#include "search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_NODES = 1 << 18,
    MAX_EDGES = 1 << 20,
    MAX_DEPTH = 128,
    MAX_SIMULATIONS = 1 << 20, /* keeps float sums exact enough */
    PLAYOUT_LIMIT = 10000,     /* moves before a game that will not end counts as a draw */
    WORK_A_MOVE = 24,          /* making a move, against listing one */
    WORK_A_SAMPLE = 6000,
    NONE = -1
};

struct edge {
    gg_move move;
    int32_t child; /* the first of the nodes that have followed this move, or NONE */
    float visits;
    float reward; /* summed over the visits, for the seat that makes the move */
};

struct node {
    uint64_t view_hash; /* 0 without secrets */
    int32_t sibling;    /* another view that has followed the same move, or NONE */
    int32_t edges, count;
    int32_t visits;
    int32_t winning; /* an edge that is known to win on the spot, or NONE */
};

struct step {
    struct edge *edge;
    int seat;
};

struct search {
    const struct gg_table *table;
    const struct gg_secrets *secrets;
    const struct gg_estimator *estimator; /* or NULL */
    /* With one seat, a reward is the score minus the first score that the search saw. `lowest` and
       `highest` are the extremes of the rewards so far. */
    double first_score;
    float lowest, highest;
    int64_t budget, work;
    uint64_t random;
    void *state;
    void *view; /* the state itself without secrets */
    gg_move *moves;
    struct node *nodes;
    struct edge *edges;
    int32_t node_count, edge_count;
    int32_t root;
    struct step path[MAX_DEPTH];
    int depth;
};

bool search_is_possible(const struct gg_table *table)
{
    const struct gg_secrets *secrets = table->plugin->get(GG_SECRETS);
    return !secrets || secrets->sample;
}

struct search *search_open(const struct gg_table *table, int64_t work)
{
    struct search *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    search->table = table;
    search->secrets = table->plugin->get(GG_SECRETS);
    search->estimator = table->plugin->get(GG_ESTIMATE);
    search->budget = work;
    search->state = malloc(table->shape.state_size);
    search->view = search->secrets ? malloc(table->shape.view_size) : search->state;
    search->moves = malloc((size_t)table->shape.max_moves * sizeof *search->moves);
    search->nodes = malloc(MAX_NODES * sizeof *search->nodes);
    search->edges = malloc(MAX_EDGES * sizeof *search->edges);
    if (search->state && search->view && search->moves && search->nodes && search->edges)
        return search;
    search_close(search);
    return NULL;
}

void search_close(struct search *search)
{
    if (!search)
        return;
    if (search->secrets)
        free(search->view);
    free(search->state);
    free(search->moves);
    free(search->nodes);
    free(search->edges);
    free(search);
}

static void observe(struct search *search, int seat)
{
    if (search->secrets)
        search->secrets->observe(search->table->rules, search->state, seat, search->view);
}

/* FNV-1a. */
static uint64_t hash_view(struct search *search)
{
    if (!search->secrets)
        return 0;
    const unsigned char *bytes = search->view;
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < search->table->shape.view_size; i++)
        hash = (hash ^ bytes[i]) * UINT64_C(0x100000001b3);
    search->work += (int64_t)search->table->shape.view_size;
    return hash;
}

/* Adds a node for the view at the head of `chain`, with its moves shuffled; NULL if full. */
static struct node *add_node(struct search *search, int32_t *chain, uint64_t view_hash)
{
    const struct gg_table *table = search->table;
    if (search->node_count == MAX_NODES || search->edge_count > MAX_EDGES - table->shape.max_moves)
        return NULL;
    int count = table->game->moves(table->rules, search->view, search->moves);
    struct edge *edges = &search->edges[search->edge_count];
    for (int i = 0; i < count; i++) {
        int pick = gg_random_below(&search->random, count - i);
        edges[i] = (struct edge){.move = search->moves[pick], .child = NONE};
        search->moves[pick] = search->moves[count - i - 1];
    }
    struct node *node = &search->nodes[search->node_count];
    *node = (struct node){view_hash, *chain, search->edge_count, count, .winning = NONE};
    *chain = search->node_count++;
    search->edge_count += count;
    return node;
}

static struct node *reach_node(struct search *search, int32_t *chain, int seat)
{
    observe(search, seat);
    uint64_t view_hash = hash_view(search);
    for (int32_t i = *chain; i != NONE; i = search->nodes[i].sibling)
        if (search->nodes[i].view_hash == view_hash)
            return &search->nodes[i];
    return add_node(search, chain, view_hash);
}

/* The range of the rewards: 1, unless there is only one seat. */
static float span(const struct search *search)
{
    return search->highest > search->lowest ? search->highest - search->lowest : 1;
}

static struct edge *select_edge(struct search *search, struct node *node)
{
    struct edge *edges = &search->edges[node->edges];
    int32_t visits = node->visits++;
    if (node->winning != NONE)
        return &search->edges[node->winning];
    if (visits < node->count)
        return &edges[visits];
    /* The bit length of the visits stands in for their logarithm, which is not portable. */
    float curiosity =
        0.6F * span(search) * span(search) * (float)(32 - __builtin_clz((unsigned)visits));
    struct edge *best = edges;
    float best_bound = -INFINITY;
    for (struct edge *edge = edges; edge < edges + node->count; edge++) {
        float bound = (edge->reward + sqrtf(curiosity * edge->visits)) / edge->visits;
        if (bound > best_bound) {
            best_bound = bound;
            best = edge;
        }
    }
    search->work += node->count;
    return best;
}

/* One point, shared among the best scores. A game that did not end is shared by all. */
static void share_rewards(const struct search *search, bool ended, float *rewards)
{
    const struct gg_table *table = search->table;
    int scores[GG_MAX_SEATS];
    int best = 0;
    int sharers = 0;
    for (int seat = 0; seat < table->seats; seat++) {
        scores[seat] = ended ? table->game->score(table->rules, search->state, seat) : 0;
        if (seat == 0 || scores[seat] > best) {
            best = scores[seat];
            sharers = 0;
        }
        sharers += scores[seat] == best;
    }
    for (int seat = 0; seat < table->seats; seat++)
        rewards[seat] = scores[seat] == best ? 1 / (float)sharers : 0;
}

/* Notes a move that wins at once, so that this node is never again misjudged by its average. */
static void note_win(struct search *search, struct node *node, const struct step *step)
{
    float rewards[GG_MAX_SEATS];
    share_rewards(search, true, rewards);
    if (!search->secrets && search->table->seats > 1 && rewards[step->seat] == 1)
        node->winning = (int32_t)(step->edge - search->edges);
}

/* Walks the tree as far as a move that is new to it, and returns the seat to move. */
static int descend(struct search *search, int seat)
{
    int32_t *chain = &search->root;
    for (search->depth = 0; search->depth < MAX_DEPTH;) {
        struct node *node = reach_node(search, chain, seat);
        if (!node)
            break;
        struct step *step = &search->path[search->depth++];
        *step = (struct step){select_edge(search, node), seat};
        seat = search->table->game->play(search->table->rules, search->state, step->edge->move);
        search->work += WORK_A_MOVE;
        if (seat == GG_NOBODY)
            note_win(search, node, step);
        if (seat == GG_NOBODY || step->edge->visits == 0)
            break;
        chain = &step->edge->child;
    }
    return seat;
}

/* Plays at random, and returns how many moves it took, or PLAYOUT_LIMIT. */
static int play_out(struct search *search, int seat)
{
    const struct gg_game *game = search->table->game;
    const void *rules = search->table->rules;
    int played = 0;
    for (; seat != GG_NOBODY && played < PLAYOUT_LIMIT; played++) {
        observe(search, seat);
        int count = game->moves(rules, search->view, search->moves);
        gg_move move = search->moves[gg_random_below(&search->random, count)];
        seat = game->play(rules, search->state, move);
        /* Listing is charged as `max_moves`, since most games test every possible move. */
        search->work += WORK_A_MOVE + search->table->shape.max_moves;
    }
    return played;
}

/* With one seat there is nobody to beat, so the reward is the score itself. That may have any size,
   so the range is noted for select_edge() to scale by. */
static float reward_for_score(struct search *search, double score)
{
    if (isnan(search->first_score))
        search->first_score = score;
    float reward = (float)(score - search->first_score);
    search->lowest = fminf(search->lowest, reward);
    search->highest = fmaxf(search->highest, reward);
    return reward;
}

/* Plays to the end at random, and sets the rewards. With one seat, a shorter game gets a bonus of
   less than one point, which breaks ties between equal scores. */
static void reward_play_out(struct search *search, int seat, float *rewards)
{
    const struct gg_table *table = search->table;
    int played = play_out(search, seat);
    if (table->seats > 1)
        share_rewards(search, played < PLAYOUT_LIMIT, rewards);
    else if (played < PLAYOUT_LIMIT)
        rewards[0] = reward_for_score(search, table->game->score(table->rules, search->state, 0) +
                                                  8.0 / (8 + search->depth + played));
    else
        rewards[0] = search->lowest;
}

/* A clear lead counts as three wins in four. */
static void reward_estimates(struct search *search, float *rewards)
{
    const struct gg_table *table = search->table;
    for (int seat = 0; seat < table->seats; seat++) {
        int estimate = search->estimator->estimate(table->rules, search->state, seat);
        float lead = (float)estimate;
        rewards[seat] = table->seats == 1 ? reward_for_score(search, estimate)
                                          : 0.5F + 0.5F * lead / (fabsf(lead) + GG_CLEAR_LEAD);
    }
}

static bool set_up(struct search *search, const void *view)
{
    if (!search->secrets) {
        memcpy(search->state, view, search->table->shape.state_size);
        return true;
    }
    search->work += WORK_A_SAMPLE;
    return search->secrets->sample(search->table->rules, view, gg_random(&search->random),
                                   search->state);
}

static void simulate(struct search *search, int seat)
{
    float rewards[GG_MAX_SEATS] = {0};
    seat = descend(search, seat);
    if (search->estimator && seat != GG_NOBODY)
        reward_estimates(search, rewards);
    else
        reward_play_out(search, seat, rewards);
    for (const struct step *step = search->path; step < search->path + search->depth; step++) {
        step->edge->visits++;
        step->edge->reward += rewards[step->seat];
    }
}

static const struct edge *best_edge(const struct search *search)
{
    const struct node *root = &search->nodes[search->root];
    if (root->winning != NONE)
        return &search->edges[root->winning];
    const struct edge *edges = &search->edges[root->edges];
    const struct edge *best = edges;
    for (const struct edge *edge = edges; edge < edges + root->count; edge++)
        if (edge->visits + edge->reward / span(search) > best->visits + best->reward / span(search))
            best = edge;
    return best;
}

struct search_result search_choose(struct search *search, const struct gg_turn *turn, int seat,
                                   uint64_t *random)
{
    struct search_result verdict = {.move = gg_random_below(random, turn->count)};
    search->random = gg_random(random);
    search->work = search->node_count = search->edge_count = 0;
    search->root = NONE;
    search->first_score = NAN;
    search->lowest = search->highest = 0;
    while (turn->count > 1 && search->work < search->budget &&
           verdict.simulations < MAX_SIMULATIONS && set_up(search, turn->view)) {
        simulate(search, seat);
        verdict.simulations++;
    }
    if (search->root == NONE)
        return verdict;
    const struct edge *best = best_edge(search);
    verdict.share = search->table->seats > 1 ? best->reward / best->visits : -1;
    for (int i = 0; i < turn->count; i++)
        if (turn->moves[i] == best->move)
            verdict.move = i;
    return verdict;
}

float search_share(const struct search *search, gg_move move)
{
    enum { FEWEST_VISITS = 30 };
    if (search->root == NONE || search->table->seats == 1)
        return -1;
    const struct node *root = &search->nodes[search->root];
    const struct edge *edges = &search->edges[root->edges];
    for (const struct edge *edge = edges; edge < edges + root->count; edge++)
        if (edge->move == move && edge->visits >= FEWEST_VISITS)
            return edge->reward / edge->visits;
    return -1;
}
