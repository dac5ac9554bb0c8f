/*
 * Erdos and Selfridge: count each run of five that is open to a seat as 1, halved for each stone
 * that it lacks. If that potential is under 1 after the seat has moved, the other can keep it so
 * for good, by always taking the cell that has the most of it.
 */
#include "draws.h"

enum { CERTAIN = 1 << FIVE };

struct potential {
    int total;
    uint16_t at[PADDED_CELLS]; /* the part that lies on runs through each cell */
};

static int weigh_run(const struct board *board, int seat, int first, int step)
{
    int weight = 1;
    for (int i = 0; i < FIVE && weight > 0; i++) {
        int owner = board->owner[first + i * step];
        weight *= owner == seat ? 2 : owner == EMPTY;
    }
    return weight;
}

/* It stops at `most`, beyond which nothing can be proved. */
static struct potential weigh(const struct board *board, int seat, int most)
{
    struct potential potential = {0};
    for (int i = 0; i < board_area(board) && potential.total < most; i++)
        for (int axis = 0; axis < ALL_AXES; axis++) {
            int weight = weigh_run(board, seat, board->cells[i], AXIS_STEPS[axis]);
            potential.total += weight;
            for (int along = 0; along < FIVE; along++)
                potential.at[board->cells[i] + along * AXIS_STEPS[axis]] += (uint16_t)weight;
        }
    return potential;
}

bool draws_can_never_win(const struct board *board, int seat)
{
    struct potential potential = weigh(board, seat, CERTAIN);
    for (int i = 0; i < board_area(board); i++) {
        int cell = board->cells[i];
        if (board->owner[cell] == EMPTY && potential.total + potential.at[cell] >= CERTAIN)
            return false;
    }
    return true;
}

static bool is_safe(struct board *board, int seat, int cell, const struct potential *others)
{
    if (board->owner[cell] != EMPTY || others->total - others->at[cell] >= CERTAIN)
        return false;
    board_place(board, seat, cell);
    bool safe = draws_can_never_win(board, 1 - seat);
    board_take_back(board);
    return safe;
}

int draws_safe_move(struct board *board, int seat, int preferred)
{
    struct potential others = weigh(board, 1 - seat, 4 * CERTAIN);
    if (is_safe(board, seat, preferred, &others))
        return preferred;
    for (int i = 0; i < board_area(board); i++)
        if (is_safe(board, seat, board->cells[i], &others))
            return board->cells[i];
    return NO_CELL;
}
