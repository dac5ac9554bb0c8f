/* What the tree knows of a move without trial games: a result that is certain, or a hunch. */
#include "tree_private.h"

#include <string.h>

int16_t proofs_of_end(const struct tree *tree, const void *state)
{
    for (int seat = 0; seat < tree->table->seats; seat++)
        if (evaluator_result(tree->table, state, seat) == 1)
            return (int16_t)seat;
    return tree->table->seats == 2 ? DRAWN : UNPROVED;
}

void proofs_scan(struct tree *tree, struct node *node)
{
    const double hunch_a_lead = 0.125 / GG_CLEAR_LEAD;
    const struct gg_table *table = tree->table;
    struct edge *edges = &tree->edges[node->edges];
    void *state = tree->spare_state;
    int64_t work = -(int64_t)node->count * WORK_A_MOVE;
    float most = -INFINITY;
    for (struct edge *edge = edges; edge < edges + node->count; edge++) {
        memcpy(state, tree->playout.state, table->shape.state_size);
        int mover = table->game->play(table->rules, state, edge->move);
        if (mover == GG_NOBODY)
            edge->proof = proofs_of_end(tree, state);
        else if (tree->evaluator->reader)
            edge->hunch = (float)(hunch_a_lead * evaluator_lead(tree->evaluator, state, state,
                                                                mover, node->mover, &work));
        most = mover != GG_NOBODY && edge->hunch > most ? edge->hunch : most;
    }
    for (struct edge *edge = edges; edge < edges + node->count; edge++)
        edge->hunch = fminf(edge->hunch - most, 0);
    tree->playout.work -= work;
    node->is_scanned = true;
}

struct edge *proofs_find_edge(const struct tree *tree, const struct node *node)
{
    struct edge *edges = &tree->edges[node->edges];
    struct edge *win = NULL;
    struct edge *other = edges;
    bool is_open = false;
    for (struct edge *edge = edges; edge < edges + node->count; edge++) {
        if (edge->proof == node->mover && (!win || edge->moves_left < win->moves_left))
            win = edge;
        is_open |=
            edge->proof == UNPROVED || (tree->table->seats > 2 && edge->proof != other->proof);
        if (other->proof != DRAWN && (edge->proof == DRAWN || edge->moves_left > other->moves_left))
            other = edge;
    }
    return win ? win : is_open ? NULL : other;
}

void proofs_pass_up(const struct tree *tree, const struct node *node, struct edge *edge)
{
    const struct edge *proving = proofs_find_edge(tree, node);
    if (!proving)
        return;
    edge->proof = proving->proof;
    edge->moves_left = (uint16_t)(proving->moves_left + 1);
}
