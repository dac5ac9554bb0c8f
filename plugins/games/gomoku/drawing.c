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

void draw_view(const void *self, const void *view, struct gg_canvas *canvas)
{
    const struct rules *rules = self;
    const struct state *state = view;
    const struct gg_role roles[] = {{'.', " ", N_("empty"), GG_TONE_EMPTY},
                                    {'1', rules->symbols[0], NULL, GG_TONE_SEAT},
                                    {'2', rules->symbols[1], NULL, GG_TONE_SEAT + 1}};
    struct gg_cell cells[FIVE_MAX_CELLS] = {0};
    int size = rules->size;
    for (int i = 0; i < size * size; i++)
        cells[i].role = state->position.stones[five_cell((struct gg_point){i % size, i / size})];
    if (state->last != NO_CELL)
        mark_latest_move(rules, state, cells);
    canvas->grid(canvas, &(struct gg_grid){.name = "main",
                                           .owner = GG_NOBODY,
                                           .active = true,
                                           .columns = size,
                                           .rows = size,
                                           .roles = roles,
                                           .cells = cells});
}

struct scene_maker {
    struct gg_canvas canvas;
    struct gg_scene_canvas *out;
    enum gg_figure figure;
};

static void add_scene(struct gg_canvas *canvas, const struct gg_grid *grid)
{
    const struct scene_maker *maker = (struct scene_maker *)canvas;
    const enum gg_figure figures[] = {GG_FIGURE_SYMBOL, maker->figure, maker->figure};
    maker->out->scene(maker->out, &(struct gg_scene){*grid, GG_GROUND_CROSSINGS, figures});
}

/* Marks that the players have chosen are shown on their stones. */
static void draw_scene(const void *self, const void *view, struct gg_scene_canvas *canvas)
{
    const struct rules *rules = self;
    bool is_usual = strcmp(rules->symbols[0], "X") == 0 && strcmp(rules->symbols[1], "O") == 0;
    struct scene_maker maker = {{add_scene}, canvas, is_usual ? GG_FIGURE_STONE : GG_FIGURE_DISC};
    draw_view(self, view, &maker.canvas);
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
