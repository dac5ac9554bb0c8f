/* Tic-tac-toe's grid. */
#include "common/i18n.h"
#include "interfaces.h"
#include "rules.h"

static struct bits winning_cells(const struct rules *rules, const struct state *state)
{
    struct bits cells = {0};
    if (state->winner != GG_NOBODY)
        for (int i = 0; i < rules->line_count; i++)
            if (bits_within(rules->lines[i], state->marks[state->winner]))
                cells = bits_or(cells, rules->lines[i]);
    return cells;
}

static struct gg_cell *drawn_cell(struct gg_cell *cells, int cell, int size)
{
    struct gg_point point = cell_point(cell);
    return &cells[point.row * size + point.column];
}

void draw_view(const void *self, const void *view, struct gg_canvas *canvas)
{
    const struct rules *rules = self;
    const struct state *state = view;
    struct gg_role roles[1 + MAX_PLAYERS] = {{'.', " ", N_("empty"), GG_TONE_EMPTY}};
    struct gg_cell cells[BOARD_CELLS] = {0};
    for (int seat = 0; seat < rules->seats; seat++) {
        roles[1 + seat] =
            (struct gg_role){(char)('1' + seat), rules->symbols[seat], NULL, GG_TONE_SEAT + seat};
        for (struct bits marks = state->marks[seat]; bits_any(marks);)
            drawn_cell(cells, bits_take(&marks), rules->size)->role = (uint8_t)(1 + seat);
    }
    for (struct bits line = winning_cells(rules, state); bits_any(line);)
        drawn_cell(cells, bits_take(&line), rules->size)->marks |= GG_MARK_WINNING;
    if (state->last != NO_CELL)
        drawn_cell(cells, state->last, rules->size)->marks |= GG_MARK_LAST;
    canvas->grid(canvas, &(struct gg_grid){.name = "main",
                                           .owner = GG_NOBODY,
                                           .active = true,
                                           .columns = rules->size,
                                           .rows = rules->size,
                                           .roles = roles,
                                           .cells = cells});
}
