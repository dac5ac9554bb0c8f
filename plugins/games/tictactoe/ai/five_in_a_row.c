#include "five_in_a_row.h"

static struct five_position position_of(const struct state *state)
{
    struct five_position position = {state->mover};
    for (int seat = 0; seat < 2; seat++)
        for (struct bits marks = state->marks[seat]; bits_any(marks);)
            position.stones[five_cell(cell_point(bits_take(&marks)))] = (uint8_t)(1 + seat);
    return position;
}

struct choice five_in_a_row_choose(struct five *five, const struct state *state)
{
    struct five_position position = position_of(state);
    struct choice choice = five_choose(five, &position);
    choice.cell = cell_at(five_point(choice.cell));
    return choice;
}

enum gg_worth five_in_a_row_judge_move(struct five *five, const struct state *state, int cell)
{
    struct five_position position = position_of(state);
    return five_judge_move(five, &position, five_cell(cell_point(cell)));
}
