/* What tic-tac-toe shows and says. */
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

static void explain_rules(const void *self, struct gg_text *text)
{
    const struct rules *rules = self;
    gg_say(text,
           _("Tic-tac-toe, on a board of %d by %d. Take turns to mark an empty cell. The first to "
             "have %d in a row, across, down or diagonally, wins. A full board is a draw."),
           rules->size, rules->size, rules->length);
    gg_say(text, "\n");
    cell_explain(text);
}

static const char *symbol(const void *self, int seat)
{
    const struct rules *rules = self;
    return rules->symbols[seat];
}

static void status(const void *self, const void *view, const char *const *names,
                   struct gg_text *text)
{
    (void)names;
    const struct state *state = view;
    if (state->mover != GG_NOBODY && !rules_can_be_won(self, state))
        gg_say(text, _("No line can be completed any more: this will be a draw."));
}

const struct gg_narrator tictactoe_narrator = {
    .rules = explain_rules,
    .symbol = symbol,
    .status = status,
};
