/* A game that is played outside a referee: its true state, and the turn that follows from it. */
#ifndef AI_WALK_H
#define AI_WALK_H

#include "gridgames.h"

/* A game that has more moves is taken never to end. */
enum { LONGEST_GAME = 1000000 };

struct walk {
    const struct gg_table *table;
    const struct gg_secrets *secrets; /* or NULL */
    void *state;
    void *view; /* the mover's, or at the end seat 0's; without secrets, the state itself */
    gg_move *moves;
    int count; /* of those; 0 at the end */
    int mover;
    int length; /* the moves so far */
};

/* False if out of memory. Free it either way. */
bool walk_init(struct walk *walk, const struct gg_table *table);
void walk_free(struct walk *walk);

/* The seed gives the opener too. */
void walk_start(struct walk *walk, uint64_t seed);
void walk_play(struct walk *walk, gg_move move);
void walk_play_at_random(struct walk *walk, uint64_t *random);
void walk_copy(struct walk *to, const struct walk *from);

/* Makes `to` what the move could lead to from `from`, with the dice thrown afresh. False if the
   game cannot invent them. */
bool walk_suppose(struct walk *to, const struct walk *from, gg_move move, uint64_t *random);

static inline void walk_draw(const struct walk *walk, struct gg_canvas *canvas)
{
    walk->table->game->draw(walk->table->rules, walk->view, canvas);
}

static inline int walk_score(const struct walk *walk, int seat)
{
    return walk->table->game->score(walk->table->rules, walk->state, seat);
}

enum { MOST_CELLS = GG_MAX_GRIDS * GG_MAX_SIDE * GG_MAX_SIDE };

/* The roles of all the cells that are drawn, grid after grid. */
struct drawing {
    struct gg_canvas canvas;
    int grid_count, cell_count;
    struct gg_point sizes[GG_MAX_GRIDS];
    uint8_t roles[MOST_CELLS];
    bool is_marked[MOST_CELLS]; /* as the last move */
};

void drawing_take(struct drawing *drawing, const struct gg_table *table, const void *view);
bool drawings_agree(const struct drawing *one, const struct drawing *other);
uint64_t drawing_hash(const struct drawing *drawing);

/* A hash of how some random games go. It stays the same when the plugin is built afresh or lists
   its moves in another order, and most likely changes with the rules or the drawing. */
uint64_t walk_fingerprint(struct walk *walk);

#endif
