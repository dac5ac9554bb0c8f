/* Gomoku's board: a plain grid, and for the screen stones on wood. */
#include "common/i18n.h"
#include "rules.h"

static void mark_latest_move(const struct rules *rules, const struct state *state,
                             struct gg_cell *cells)
{
    struct gg_point last = five_point(state->last);
    cells[last.row * rules->size + last.column].marks |= GG_MARK_LAST;
    for (int axis = 0; axis < ALL_AXES && state->winner != GG_NOBODY; axis++) {
        struct chain chain = rules_chain(state, state->winner, state->last, axis);
        for (int i = 0; i < chain.length && rules_is_winning(rules, chain); i++) {
            struct gg_point point = point_along(chain.first, AXES[axis], i);
            cells[point.row * rules->size + point.column].marks |= GG_MARK_WINNING;
        }
    }
}

/* The grid points to the rest, so it must not move. */
struct drawn_board {
    struct gg_grid grid;
    struct gg_role roles[3];
    struct gg_cell cells[FIVE_MAX_CELLS];
};

static void draw_board(const struct rules *rules, const struct state *state,
                       struct drawn_board *drawn)
{
    int size = rules->size;
    *drawn = (struct drawn_board){.grid = {.name = "main",
                                           .owner = GG_NOBODY,
                                           .active = true,
                                           .columns = size,
                                           .rows = size,
                                           .roles = drawn->roles,
                                           .cells = drawn->cells},
                                  .roles = {{'.', " ", N_("empty"), GG_TONE_EMPTY},
                                            {'1', rules->symbols[0], NULL, GG_TONE_SEAT},
                                            {'2', rules->symbols[1], NULL, GG_TONE_SEAT + 1}}};
    for (int i = 0; i < size * size; i++)
        drawn->cells[i].role =
            state->position.stones[five_cell((struct gg_point){i % size, i / size})];
    if (state->last != NO_CELL)
        mark_latest_move(rules, state, drawn->cells);
}

void draw_view(const void *self, const void *view, struct gg_canvas *canvas)
{
    struct drawn_board drawn;
    draw_board(self, view, &drawn);
    canvas->grid(canvas, &drawn.grid);
}

/* Marks that the players have chosen are shown on their stones. */
static void draw_scene(const void *self, const void *view, struct gg_scene_canvas *canvas)
{
    const struct rules *rules = self;
    bool is_usual = strcmp(rules->symbols[0], "X") == 0 && strcmp(rules->symbols[1], "O") == 0;
    enum gg_figure stone = is_usual ? GG_FIGURE_STONE : GG_FIGURE_DISC;
    const enum gg_figure figures[] = {GG_FIGURE_SYMBOL, stone, stone};
    struct drawn_board drawn;
    draw_board(rules, view, &drawn);
    canvas->scene(canvas, &(struct gg_scene){drawn.grid, GG_GROUND_CROSSINGS, figures});
}

static void paint(const void *rules, const void *view, const char *grid, struct gg_colors *colors)
{
    (void)rules, (void)view, (void)grid;
    colors->squares[0] = 0xd7af5f;
    colors->tones[GG_TONE_SEAT] = 0x010101;
    colors->tones[GG_TONE_SEAT + 1] = 0xffffff;
}

const struct gg_scenery gomoku_scenery = {.draw = draw_scene};
const struct gg_painter gomoku_painter = {paint};
