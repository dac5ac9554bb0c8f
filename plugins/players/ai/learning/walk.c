#include "walk.h"

#include "../search/evaluator.h"

#include <stdlib.h>
#include <string.h>

bool walk_init(struct walk *walk, const struct gg_table *table)
{
    *walk = (struct walk){table, table->plugin->get(GG_SECRETS), malloc(table->shape.state_size)};
    walk->view = walk->secrets ? malloc(table->shape.view_size) : walk->state;
    walk->moves = calloc((size_t)table->shape.max_moves, sizeof *walk->moves);
    return walk->state && walk->view && walk->moves;
}

void walk_free(struct walk *walk)
{
    if (walk->secrets)
        free(walk->view);
    free(walk->state);
    free(walk->moves);
}

static void look(struct walk *walk, int mover)
{
    const struct gg_table *table = walk->table;
    walk->mover = mover;
    if (walk->secrets)
        walk->secrets->observe(table->rules, walk->state, mover == GG_NOBODY ? 0 : mover,
                               walk->view);
    walk->count =
        mover == GG_NOBODY ? 0 : table->game->moves(table->rules, walk->view, walk->moves);
}

void walk_start(struct walk *walk, uint64_t seed)
{
    const struct gg_table *table = walk->table;
    int first = gg_random_below(&seed, table->shape.fixed_opener ? 1 : table->seats);
    memset(walk->state, 0, table->shape.state_size);
    walk->length = 0;
    look(walk, table->game->start(table->rules, walk->state, first, gg_random(&seed)));
}

void walk_play(struct walk *walk, gg_move move)
{
    walk->length++;
    look(walk, walk->table->game->play(walk->table->rules, walk->state, move));
}

void walk_play_at_random(struct walk *walk, uint64_t *random)
{
    walk_play(walk, walk->moves[gg_random_below(random, walk->count)]);
}

void walk_copy(struct walk *to, const struct walk *from)
{
    memcpy(to->state, from->state, from->table->shape.state_size);
    if (to->secrets)
        memcpy(to->view, from->view, from->table->shape.view_size);
    memcpy(to->moves, from->moves, (size_t)from->count * sizeof *to->moves);
    to->count = from->count;
    to->mover = from->mover;
    to->length = from->length;
}

bool walk_suppose(struct walk *to, const struct walk *from, gg_move move, uint64_t *random)
{
    walk_copy(to, from);
    if (to->secrets && !invent_state(to->table, to->secrets, from->view, random, to->state))
        return false;
    walk_play(to, move);
    return true;
}

/* ---- Drawings ---- */

static void take_grid(struct gg_canvas *canvas, const struct gg_grid *grid)
{
    struct drawing *drawing = (struct drawing *)canvas;
    if (drawing->grid_count == GG_MAX_GRIDS || grid->columns < 1 || grid->columns > GG_MAX_SIDE ||
        grid->rows < 1 || grid->rows > GG_MAX_SIDE)
        return;
    drawing->sizes[drawing->grid_count++] = (struct gg_point){grid->columns, grid->rows};
    for (int cell = 0; cell < grid->columns * grid->rows; cell++) {
        drawing->roles[drawing->cell_count + cell] = grid->cells[cell].role;
        drawing->is_marked[drawing->cell_count + cell] = grid->cells[cell].marks & GG_MARK_LAST;
    }
    drawing->cell_count += grid->columns * grid->rows;
}

void drawing_take(struct drawing *drawing, const struct gg_table *table, const void *view)
{
    drawing->canvas.grid = take_grid;
    drawing->grid_count = drawing->cell_count = 0;
    table->game->draw(table->rules, view, &drawing->canvas);
}

bool drawings_agree(const struct drawing *one, const struct drawing *other)
{
    return one->cell_count == other->cell_count &&
           memcmp(one->roles, other->roles, (size_t)one->cell_count) == 0;
}

/* ---- The fingerprint. Learned files hold it, so it must never change. ---- */

uint64_t drawing_hash(const struct drawing *drawing)
{
    uint64_t hash = 0;
    for (int cell = 0; cell < drawing->cell_count; cell++)
        hash = hash * UINT64_C(0x100000001b3) + drawing->roles[cell];
    return hash;
}

static uint64_t mix(uint64_t hash, int64_t number)
{
    return gg_random(&(uint64_t){hash ^ (uint64_t)number});
}

static gg_move pick_in_any_order(const struct walk *walk, uint64_t salt)
{
    gg_move picked = 0;
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < walk->count; i++) {
        uint64_t lot = mix(salt, walk->moves[i]);
        if (lot <= least) {
            least = lot;
            picked = walk->moves[i];
        }
    }
    return picked;
}

/* Adds the walk's position to the hash, and returns about how much work that position takes. */
static int add_position(const struct walk *walk, uint64_t *hash)
{
    struct drawing drawing;
    drawing_take(&drawing, walk->table, walk->view);
    uint64_t roles = drawing_hash(&drawing);
    *hash = mix(mix(mix(*hash, walk->mover), walk->count), (int64_t)(roles >> 1));
    for (int seat = 0; walk->mover == GG_NOBODY && seat < walk->table->seats; seat++)
        *hash = mix(*hash, walk_score(walk, seat));
    return 50 + drawing.cell_count + walk->count;
}

uint64_t walk_fingerprint(struct walk *walk)
{
    enum { WORK = 700000 }; /* a few milliseconds */
    uint64_t hash = 0;
    uint64_t random = 0;
    walk->mover = GG_NOBODY;
    for (int work = 0; work < WORK; work += add_position(walk, &hash)) {
        if (walk->mover == GG_NOBODY)
            walk_start(walk, gg_random(&random));
        else
            walk_play(walk, pick_in_any_order(walk, gg_random(&random)));
    }
    return hash;
}
