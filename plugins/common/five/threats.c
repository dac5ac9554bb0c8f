#include "threats.h"

#include <stdlib.h>

enum { MOST_FOURS = 12, MOST_PLACED = 200 };

int threats_outcome(const struct board *board, int seat)
{
    const struct fours *own = board_fours(board, seat);
    int fives = board_fours(board, 1 - seat)->fives;
    if (own->fives > 0)
        return SCORE_WON - (board->stones + 1);
    if (fives > 1)
        return -(SCORE_WON - (board->stones + 2));
    if (fives == 0 && own->threat >= THREAT_DOUBLE)
        return SCORE_WON - (board->stones + 3);
    return board->stones == board_area(board) ? 0 : SCORE_NONE;
}

static bool are_in_line(int one, int other)
{
    int columns = abs(one % ROW_STEP - other % ROW_STEP);
    int rows = abs(one / ROW_STEP - other / ROW_STEP);
    return columns < FIVE && rows < FIVE && (columns == 0 || rows == 0 || columns == rows);
}

struct attack {
    struct board *board;
    int seat;
    int placed;
    int cell; /* the earliest of the fours whose search has ended */
};

static int go_on(struct attack *attack, int last, int fours_left);

/* Makes a four, and the reply that it forces. */
static int force(struct attack *attack, int cell, int fours_left)
{
    struct board *board = attack->board;
    board_place(board, attack->seat, cell);
    board_place(board, 1 - attack->seat, board_fours(board, attack->seat)->best);
    attack->placed += 2;
    int score = threats_outcome(board, attack->seat);
    if (score == SCORE_NONE)
        score = go_on(attack, cell, fours_left - 1);
    board_take_back(board);
    board_take_back(board);
    attack->cell = cell;
    return score > 0 ? score : SCORE_NONE;
}

/* Only fours that build on the last one, and prepare another, are tried. The main search finds the
   rare wins that need others. */
static int go_on(struct attack *attack, int last, int fours_left)
{
    const struct board *board = attack->board;
    const struct fours *own = board_fours(board, attack->seat);
    const struct fours *other = board_fours(board, 1 - attack->seat);
    if (fours_left == 0 || attack->placed >= MOST_PLACED)
        return SCORE_NONE;
    if (other->fives > 0)
        return board_threat(board, attack->seat, other->best) >= THREAT_FOUR
                   ? force(attack, other->best, fours_left)
                   : SCORE_NONE;
    int score = SCORE_NONE;
    for (int i = 0; i < own->count && score == SCORE_NONE; i++) {
        int cell = own->cells[i];
        if (board_threat(board, attack->seat, cell) >= THREAT_FOUR + THREAT_THREE &&
            (last == NO_CELL || are_in_line(last, cell)))
            score = force(attack, cell, fours_left);
    }
    return score;
}

struct finding threats_win_by_fours(struct board *board, int seat, int *placed)
{
    struct attack attack = {board, seat};
    int score = go_on(&attack, NO_CELL, MOST_FOURS);
    *placed += attack.placed;
    return (struct finding){attack.cell, score};
}

/* Lists where a stone could spoil the fours that the seat would make at `cell`: that cell itself,
   and the cells that would complete those fours. */
static int list_spoilers(const struct board *board, int seat, int cell, int *spoilers)
{
    int count = 0;
    spoilers[count++] = cell;
    for (int axis = 0; axis < ALL_AXES; axis++) {
        const uint8_t *gaps = board_pattern(board, seat, cell, axis)->gaps;
        if (gaps[0])
            spoilers[count++] = cell - gaps[0] * AXIS_STEPS[axis];
        if (gaps[1])
            spoilers[count++] = cell + gaps[1] * AXIS_STEPS[axis];
    }
    return count;
}

enum { MOST_SPOILERS = 1 + 2 * ALL_AXES };

static bool spoils_every_double(const struct board *board, int attacker, int cell)
{
    const struct fours *fours = board_fours(board, attacker);
    for (int i = 0; i < fours->count; i++) {
        if (board_threat(board, attacker, fours->cells[i]) < THREAT_DOUBLE)
            continue;
        int spoilers[MOST_SPOILERS];
        int left = list_spoilers(board, attacker, fours->cells[i], spoilers);
        while (left > 0 && spoilers[left - 1] != cell)
            left--;
        if (left == 0)
            return false;
    }
    return true;
}

int threats_defences(const struct board *board, int seat, uint16_t *cells)
{
    const struct fours *own = board_fours(board, seat);
    int spoilers[MOST_SPOILERS];
    int spoiler_count =
        list_spoilers(board, 1 - seat, board_fours(board, 1 - seat)->best, spoilers);
    int count = 0;
    for (; count < own->count; count++)
        cells[count] = own->cells[count];
    for (int i = 0; i < spoiler_count; i++)
        if (board_threat(board, seat, spoilers[i]) < THREAT_FOUR &&
            spoils_every_double(board, 1 - seat, spoilers[i]))
            cells[count++] = (uint16_t)spoilers[i];
    return count;
}
