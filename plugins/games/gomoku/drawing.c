/* Gomoku's grid. */
#include "common/i18n.h"
#include "interfaces.h"
#include "rules.h"

static void mark_latest_move(const struct rules *rules, const struct state *state,
                             struct gg_cell *cells)
{
    struct gg_point last = five_point(state->last);
    cells[last.row * rules->size + last.column].marks |= GG_MARK_LAST;
    for (int axis = 0; axis < ALL_AXES && state->winner != GG_NOBODY; axis++) {
        struct run run = rules_run(state, state->winner, state->last, axis);
        for (int i = 0; i < run.length && rules_is_winning(rules, run); i++) {
            struct gg_point point = point_along(run.first, AXES[axis], i);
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
