/*
 * Each trial game walks down a tree, taking the moves that have done well or been tried little,
 * plays on to the end, and credits the result to the moves that it took. Where the game has an
 * estimate, that stands in for playing on.
 *
 * A move is also credited, as hearsay, with the games in which its seat made it at any later time
 * (RAVE). That tells much sooner which moves are good, but misleads where the order of moves
 * matters. So hearsay counts for more the more moves there are to choose from, since only then is
 * there no time to try them all.
 *
 * Without secrets, a result that is certain is passed up the tree as a proof, and what has been
 * learned of the game says which moves to try first.
 *
 * Under secrets a trial game starts from a state that the game invents to fit the view, and a node
 * stands for what its mover can see (an information set). Legal moves follow from the view, so a
 * node has the same moves whichever invented state reaches it.
 */
#include "tree.h"

#include "tree_private.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

struct tree *tree_open(const struct evaluator *evaluator)
{
    struct tree *tree = calloc(1, sizeof *tree);
    if (!tree)
        return NULL;
    const struct gg_table *table = tree->table = evaluator->table;
    tree->evaluator = evaluator;
    tree->proves = table->seats > 1 && !table->plugin->get(GG_SECRETS);
    tree->spare_state = malloc(table->shape.state_size);
    tree->nodes = malloc(MAX_NODES * sizeof *tree->nodes);
    tree->edges = malloc((MAX_EDGES + (size_t)table->shape.max_moves) * sizeof *tree->edges);
    if (playout_init(&tree->playout, table) && tree->spare_state && tree->nodes && tree->edges)
        return tree;
    tree_close(tree);
    return NULL;
}

void tree_close(struct tree *tree)
{
    if (!tree)
        return;
    playout_free(&tree->playout);
    free(tree->spare_state);
    free(tree->nodes);
    free(tree->edges);
    free(tree);
}

/* ---- Nodes ---- */

static uint64_t hash_view(struct playout *playout)
{
    if (!playout->secrets)
        return 0;
    size_t size = playout->table->shape.view_size;
    playout->work += (int64_t)size;
    return hash_bytes(playout->view, size, (uint64_t)playout->mover);
}

/* Adds a node with the playout's list of moves, shuffled. Their hearsay starts with how they have
   done anywhere. */
static struct node *add_node(struct tree *tree, int count, uint64_t view_hash, int32_t sibling)
{
    struct playout *playout = &tree->playout;
    struct edge *edges = &tree->edges[tree->edge_count];
    float even = 1 / (float)tree->table->seats;
    const float prior = 10;
    for (int i = 0; i < count; i++) {
        int pick = gg_random_below(&playout->random, count - i);
        uint16_t slot = move_slot(playout->moves[pick]);
        float share = even + playout_habit(playout, playout->mover, slot)->share;
        edges[i] = (struct edge){playout->moves[pick], NONE, 0,    0,       prior,
                                 prior * share,        0,    slot, UNPROVED};
        playout->moves[pick] = playout->moves[count - i - 1];
    }
    struct node *node = &tree->nodes[tree->node_count++];
    *node = (struct node){view_hash, sibling, tree->edge_count, count, .mover = playout->mover};
    tree->edge_count += count;
    playout->work += count;
    return node;
}

/* The node that follows the edge in this trial game. NULL if it is new and the tree is full. */
static struct node *reach_node(struct tree *tree, struct edge *edge)
{
    playout_observe(&tree->playout);
    uint64_t view_hash = hash_view(&tree->playout);
    for (int32_t i = edge->child; i != NONE; i = tree->nodes[i].sibling)
        if (tree->nodes[i].view_hash == view_hash)
            return &tree->nodes[i];
    if (tree->node_count == MAX_NODES || tree->edge_count >= MAX_EDGES)
        return NULL;
    struct node *node = add_node(tree, playout_list_moves(&tree->playout), view_hash, edge->child);
    edge->child = (int32_t)(node - tree->nodes);
    return node;
}

/* ---- Going down ---- */

/* With one seat, this is plain UCB1. The bit length of the visits stands in for their logarithm,
   which is not portable. */
static struct edge *select_alone(struct tree *tree, const struct node *node)
{
    struct edge *edges = &tree->edges[node->edges];
    if (node->visits < node->count)
        return &edges[node->visits];
    float span = tree->highest > tree->lowest ? tree->highest - tree->lowest : 1;
    float curiosity = 0.6F * span * span * (float)(32 - __builtin_clz((unsigned)node->visits));
    struct edge *best = edges;
    float best_bound = -INFINITY;
    for (struct edge *edge = edges; edge < edges + node->count; edge++) {
        float bound = (edge->reward + sqrtf(curiosity * edge->visits)) / edge->visits;
        if (bound > best_bound) {
            best_bound = bound;
            best = edge;
        }
    }
    return best;
}

/* Hearsay counts as its own games would, but never as more than `trust` of them. */
static float blend(const struct edge *edge, float trust)
{
    float share = trust / (trust + edge->heard_games);
    return (edge->reward + share * edge->heard_reward) / (edge->visits + share * edge->heard_games);
}

static bool uses_estimate(const struct tree *tree)
{
    return tree->evaluator->estimator && !tree->evaluator->reader;
}

static float trust_in_hearsay(const struct tree *tree, const struct node *node)
{
    float count = (float)node->count;
    return uses_estimate(tree) ? 1 : 8 + count * count * 0.3F;
}

/* A move that has been tried little gets a bonus, and one that was learned to be bad is held back
   until it has been tried often. */
static float appeal_of(const struct node *node, const struct edge *edge, float trust,
                       float curiosity)
{
    const float fading = 30;
    if (edge->proof != UNPROVED)
        return edge->proof == DRAWN ? 0.5F : edge->proof == node->mover ? INFINITY : -FLT_MAX;
    return blend(edge, trust) + sqrtf(curiosity / (edge->visits + 1)) +
           edge->hunch * fading / (fading + edge->visits);
}

/* Where hearsay is trusted, it brings in new moves by itself, so little curiosity is needed. */
static struct edge *select_edge(struct tree *tree, const struct node *node)
{
    struct edge *edges = &tree->edges[node->edges];
    float trust = trust_in_hearsay(tree, node);
    float curiosity = 5.5F / (25 + trust) * (float)(32 - __builtin_clz((unsigned)node->visits + 1));
    struct edge *best = edges;
    float most = -INFINITY;
    for (struct edge *edge = edges; edge < edges + node->count; edge++) {
        float appeal = appeal_of(node, edge, trust, curiosity);
        if (appeal > most) {
            most = appeal;
            best = edge;
        }
    }
    return best;
}

/* Walks the tree as far as a move that is new to it, or is proved. */
static void descend(struct tree *tree)
{
    struct playout *playout = &tree->playout;
    tree->depth = 0;
    for (struct node *node = tree->nodes; node && tree->depth < MAX_DEPTH;) {
        if (tree->proves && !node->is_scanned &&
            node->visits >= (tree->evaluator->reader ? 3 : node->count / 6))
            proofs_scan(tree, node);
        struct edge *edge = (tree->table->seats == 1 ? select_alone : select_edge)(tree, node);
        tree->path[tree->depth++] = (struct step){node, edge};
        node->visits++;
        playout->work += node->count;
        playout_play(playout, edge->move);
        if (playout->mover == GG_NOBODY && tree->proves)
            edge->proof = proofs_of_end(tree, playout->state);
        if (playout->mover == GG_NOBODY || edge->proof != UNPROVED || edge->visits == 0)
            return;
        node = reach_node(tree, edge);
    }
}

/* ---- Rewards ---- */

/* With one seat there is nobody to beat, so the reward is the score itself. That may have any size,
   so the range is noted for select_alone() to scale by. */
static float reward_for_score(struct tree *tree, double score)
{
    if (isnan(tree->first_score))
        tree->first_score = score;
    float reward = (float)(score - tree->first_score);
    tree->lowest = fminf(tree->lowest, reward);
    tree->highest = fmaxf(tree->highest, reward);
    return reward;
}

/* With one seat, a shorter game gets a bonus of less than one point, which breaks ties between
   equal scores. A game that did not end is shared by all. */
static float reward_for_end(struct tree *tree, int seat)
{
    const struct playout *playout = &tree->playout;
    if (playout->mover != GG_NOBODY)
        return tree->table->seats == 1 ? tree->lowest : 1 / (float)tree->table->seats;
    double result = evaluator_result(tree->table, playout->state, seat);
    if (tree->table->seats > 1)
        return (float)result;
    double bonus = 8.0 / (8 + playout->length);
    tree->bonuses += bonus;
    return reward_for_score(tree, result + bonus);
}

static float reward_for_estimate(struct tree *tree, int seat)
{
    double lead =
        tree->evaluator->estimator->estimate(tree->table->rules, tree->playout.state, seat);
    return tree->table->seats == 1 ? reward_for_score(tree, lead) : (float)evaluator_chance(lead);
}

static void find_rewards(struct tree *tree, float *rewards)
{
    struct playout *playout = &tree->playout;
    int proof = tree->path[tree->depth - 1].edge->proof;
    bool estimates = uses_estimate(tree) && playout->mover != GG_NOBODY;
    if (proof == UNPROVED && !estimates)
        playout_finish(playout);
    for (int seat = 0; seat < tree->table->seats; seat++)
        rewards[seat] = proof == DRAWN      ? 0.5F
                        : proof != UNPROVED ? (float)(proof == seat)
                        : estimates         ? reward_for_estimate(tree, seat)
                                            : reward_for_end(tree, seat);
}

/* ---- Going up ---- */

static void spread_hearsay(struct tree *tree, const struct node *node, float reward)
{
    const struct habit *habits = playout_habit(&tree->playout, node->mover, 0);
    struct edge *edges = &tree->edges[node->edges];
    for (struct edge *edge = edges; edge < edges + node->count; edge++) {
        float was_made = (float)(habits[edge->slot].seen_in == tree->trials);
        edge->heard_games += was_made;
        edge->heard_reward += was_made * reward;
    }
}

static void credit(struct tree *tree, const float *rewards)
{
    struct playout *playout = &tree->playout;
    bool has_rivals = tree->table->seats > 1;
    for (int i = playout->length - 1; i >= 0; i--) {
        playout_habit(playout, playout->played[i].seat, playout->played[i].slot)->seen_in =
            tree->trials;
        if (i >= tree->depth)
            continue;
        struct step step = tree->path[i];
        step.edge->visits++;
        step.edge->reward += rewards[step.node->mover];
        if (has_rivals)
            spread_hearsay(tree, step.node, rewards[step.node->mover]);
        if (i > 0 && step.edge->proof != UNPROVED)
            proofs_pass_up(tree, step.node, tree->path[i - 1].edge);
    }
    if (has_rivals)
        playout_learn(playout, rewards);
}

/* ---- The answer ---- */

static bool is_lost(const struct node *node, const struct edge *edge)
{
    return edge->proof != UNPROVED && edge->proof != DRAWN && edge->proof != node->mover;
}

/* The move that has won most, of those that are not known to lose. */
static struct edge *best_edge(const struct tree *tree, const struct node *node)
{
    struct edge *best = tree->proves ? proofs_find_edge(tree, node) : NULL;
    if (best)
        return best;
    struct edge *edges = &tree->edges[node->edges];
    float best_merit = -INFINITY;
    for (struct edge *edge = edges; edge < edges + node->count; edge++) {
        float merit = tree->table->seats == 1
                          ? edge->visits + edge->reward / (tree->highest - tree->lowest + 1e-6F)
                          : (is_lost(node, edge) ? -1 : edge->reward + blend(edge, 1000));
        if (!best || merit > best_merit) {
            best_merit = merit;
            best = edge;
        }
    }
    return best;
}

/* A short search may not have seen that its best move lets the next seat win at once. */
static void look_before_leaping(struct tree *tree, const struct query *query)
{
    for (;;) {
        struct edge *edge = best_edge(tree, tree->nodes);
        if (edge->proof != UNPROVED)
            return;
        playout_start(&tree->playout, query->turn->view, query->seat);
        playout_play(&tree->playout, edge->move);
        struct node *node = tree->playout.mover == GG_NOBODY ? NULL : reach_node(tree, edge);
        if (!node || node->is_scanned)
            return;
        proofs_scan(tree, node);
        proofs_pass_up(tree, node, edge);
    }
}

static double expected_after(const struct tree *tree, const struct edge *edge)
{
    if (edge->proof != UNPROVED)
        return edge->proof == DRAWN ? 0.5 : edge->proof == tree->nodes->mover;
    if (tree->table->seats > 1)
        return blend(edge, 1);
    return edge->visits > 0 && !isnan(tree->first_score)
               ? tree->first_score + edge->reward / edge->visits - tree->bonuses / tree->trials
               : 0;
}

/* The line ends where it would rest on only a few games, or on a secret. */
static void trace_line(const struct tree *tree, struct gg_forecast *forecast)
{
    enum { FEWEST_VISITS = 10 };
    const struct edge *edge = best_edge(tree, tree->nodes);
    *forecast = (struct gg_forecast){expected_after(tree, edge), 1, {edge->move}};
    while (forecast->length < GG_LONGEST_LINE && edge->child != NONE && !tree->playout.secrets) {
        edge = best_edge(tree, &tree->nodes[edge->child]);
        if (edge->visits < FEWEST_VISITS && edge->proof == UNPROVED)
            return;
        forecast->line[forecast->length++] = edge->move;
    }
}

static void plant(struct tree *tree, const struct query *query)
{
    const struct gg_turn *turn = query->turn;
    struct playout *playout = &tree->playout;
    playout_forget(playout, gg_random(query->random));
    tree->node_count = tree->edge_count = 0;
    tree->trials = 0;
    tree->bonuses = 0;
    tree->first_score = NAN;
    tree->lowest = tree->highest = 0;
    playout->mover = query->seat;
    memcpy(playout->moves, turn->moves, (size_t)turn->count * sizeof *turn->moves);
    add_node(tree, turn->count, 0, NONE);
    if (tree->proves && playout_start(playout, turn->view, query->seat))
        proofs_scan(tree, tree->nodes);
    playout->work = 0;
}

static bool goes_on(const struct tree *tree, const struct level *level)
{
    int64_t work = tree->playout.work;
    if (tree->trials == MAX_TRIALS || (tree->proves && proofs_find_edge(tree, tree->nodes)))
        return false;
    return tree->trials == 0 || work < level->work ||
           (tree->trials < (uint32_t)level->trials && work < level->most_work);
}

int tree_forecast(struct tree *tree, const struct query *query, struct gg_forecast *forecast)
{
    plant(tree, query);
    while (goes_on(tree, &query->level) &&
           playout_start(&tree->playout, query->turn->view, query->seat)) {
        float rewards[GG_MAX_SEATS];
        tree->trials++;
        descend(tree);
        find_rewards(tree, rewards);
        credit(tree, rewards);
    }
    if (tree->proves && query_heeds(query))
        look_before_leaping(tree, query);
    trace_line(tree, forecast);
    return (int)tree->trials;
}
