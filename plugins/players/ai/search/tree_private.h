/* What tree.c and tree_proofs.c share. */
#ifndef AI_TREE_PRIVATE_H
#define AI_TREE_PRIVATE_H

#include "evaluator.h"
#include "playout.h"

enum {
    MAX_NODES = 1 << 18,
    MAX_EDGES = 1 << 20,
    MAX_DEPTH = 128,
    MAX_TRIALS = 1 << 20, /* keeps float sums exact enough */
    NONE = -1
};

/* A proof is the seat that wins, or one of these. */
enum { UNPROVED = -1, DRAWN = GG_MAX_SEATS };

/* Rewards are summed over the games, for the seat that makes the move. */
struct edge {
    gg_move move;
    int32_t child; /* the first of the nodes that have followed this move, or NONE */
    float visits, reward;
    float heard_games, heard_reward;
    float hunch; /* what was learned of the move, less the most for any of the node's; or 0 */
    uint16_t slot;
    int16_t proof;
    uint16_t moves_left; /* until the proof comes true */
};

struct node {
    uint64_t view_hash; /* 0 without secrets */
    int32_t sibling;    /* another view that has followed the same move, or NONE */
    int32_t edges, count;
    int32_t visits;
    int mover;
    bool is_scanned; /* for moves that end the game */
};

struct step {
    struct node *node;
    struct edge *edge;
};

struct tree {
    const struct gg_table *table;
    const struct evaluator *evaluator;
    bool proves;
    /* With one seat, a reward is the score minus the first score that the search saw. `lowest` and
       `highest` are the extremes of the rewards so far. */
    double first_score;
    float lowest, highest;
    double bonuses; /* for short games, in all */
    void *spare_state;
    struct node *nodes; /* the first is the root */
    struct edge *edges;
    int32_t node_count, edge_count;
    struct step path[MAX_DEPTH];
    int depth;
    uint32_t trials;
    struct playout playout;
};

/* Of a game that has ended. A draw among several seats is left to the averages. */
int16_t proofs_of_end(const struct tree *tree, const void *state);

/* Makes each move once, to see whether it ends the game, and what has been learned of it. The
   playout is at the node. */
void proofs_scan(struct tree *tree, struct node *node);

/* The move that proves the node, or NULL: the quickest win; or if all are proved, a draw or the
   slowest loss. A loser who could choose among several winners proves nothing. */
struct edge *proofs_find_edge(const struct tree *tree, const struct node *node);

/* If the node is proved, so is the edge that leads to it. */
void proofs_pass_up(const struct tree *tree, const struct node *node, struct edge *edge);

#endif
