/*
 * Which moves matter in a race to five. A window is five cells in a line, with no stone of the
 * other seat. A seat with N moves left can use only the windows in which it has 5 - N stones or
 * more. A stone outside all such windows, of either seat, changes nothing in time.
 */
#include "rules.h"

enum { LINES = 2 * FIVE_MAX_SIZE - 1, WINDOW = (1 << FIVE) - 1 };

/* A bit for each stone. Along a column a bit is a row, and along the other lines a column. */
struct lines {
    uint32_t stones[2][ALL_AXES][LINES];
};

static int cell_on(int axis, int line, int bit)
{
    const struct gg_point points[ALL_AXES] = {
        {bit, line}, {line, bit}, {bit, line + bit - FIVE_MAX_SIZE + 1}, {bit, line - bit}};
    return five_cell(points[axis]);
}

static void gather(struct lines *lines, const struct state *state, int size)
{
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            int stone = state->position.stones[row * FIVE_MAX_SIZE + column];
            if (!stone)
                continue;
            lines->stones[stone - 1][0][row] |= 1U << column;
            lines->stones[stone - 1][1][column] |= 1U << row;
            lines->stones[stone - 1][2][row - column + FIVE_MAX_SIZE - 1] |= 1U << column;
            lines->stones[stone - 1][3][row + column] |= 1U << column;
        }
    }
}

/* The bits of a line that are on the board. */
static uint32_t extent_of(int axis, int line, int size)
{
    int shift = axis == 2 ? FIVE_MAX_SIZE - 1 - line : axis == 3 ? line - size + 1 : 0;
    uint32_t all = (1U << size) - 1;
    return all & (shift >= 0 ? (uint32_t)((uint64_t)all << shift) : all >> -shift);
}

/* One seat's windows that have so many stones or more. */
struct windows {
    int least;
    int most; /* stones in any of them; less than `least` if there are none */
    uint8_t crossing[FIVE_MAX_CELLS]; /* how many lie over an empty cell */
    bool borders[FIVE_MAX_CELLS];     /* a stone here would make six of a five */
    int five[2], five_count;          /* different cells that win at once */
};

struct survey {
    const struct rules *rules;
    struct lines lines;
    uint16_t weights[FIVE_MAX_CELLS];
};

static int count_stones(uint32_t window)
{
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return counts[window & 15] + (int)(window >> 4);
}

static void add_cell(struct survey *survey, struct windows *windows, int cell, int stones)
{
    windows->crossing[cell]++;
    survey->weights[cell] += (uint16_t)(1 << 2 * stones);
    if (stones == FIVE - 1 && windows->five_count < 2 &&
        (windows->five_count == 0 || windows->five[0] != cell))
        windows->five[windows->five_count++] = cell;
}

static void add_line(struct survey *survey, struct windows *windows, int seat, int axis, int line)
{
    const struct rules *rules = survey->rules;
    uint32_t own = survey->lines.stones[seat][axis][line];
    uint32_t extent = extent_of(axis, line, rules->size);
    uint32_t room = extent & ~survey->lines.stones[1 - seat][axis][line];
    for (int start = 0; room >> start >= WINDOW; start++) {
        int stones = count_stones(own >> start & WINDOW);
        uint32_t ends = (1U << start >> 1 | 1U << (start + FIVE)) & extent;
        if (stones < windows->least || (room >> start & WINDOW) != WINDOW ||
            (rules->exact && (own & ends)))
            continue;
        windows->most = stones > windows->most ? stones : windows->most;
        for (int bit = start; bit < start + FIVE; bit++)
            if (!(own >> bit & 1))
                add_cell(survey, windows, cell_on(axis, line, bit), stones);
        for (int bit = start - 1; rules->exact && bit <= start + FIVE; bit += FIVE + 1)
            if (bit >= 0 && ends >> bit & 1)
                windows->borders[cell_on(axis, line, bit)] = true;
    }
}

/* For a seat with so many moves left. Its fives are always found, and bare windows never. */
static void find_windows(struct survey *survey, struct windows *windows, int seat, int moves)
{
    windows->least = moves < 1 ? FIVE - 1 : moves >= FIVE ? 1 : FIVE - moves;
    for (int axis = 0; axis < ALL_AXES; axis++) {
        for (int line = 0; line < LINES; line++) {
            uint32_t rest = survey->lines.stones[seat][axis][line];
            for (int i = 1; i < windows->least; i++)
                rest &= rest - 1;
            if (rest)
                add_line(survey, windows, seat, axis, line);
        }
    }
}

/* Keeps the list in the order of the weights. */
static void insert(const struct survey *survey, gg_move *moves, int count, int cell)
{
    for (; count > 0 && survey->weights[moves[count - 1]] < survey->weights[cell]; count--)
        moves[count] = moves[count - 1];
    moves[count] = cell;
}

struct contest {
    struct gg_goal goal;
    bool attacks; /* the mover does */
    struct windows attack, defence;
};

/* Where no window is ahead of the others, the attacker must add to two at once, since the defender
   can spoil one. */
static bool must_fork(const struct contest *contest)
{
    return contest->attacks && contest->goal.moves < FIVE &&
           contest->attack.most <= contest->attack.least;
}

static bool matters(const struct contest *contest, int cell)
{
    if (must_fork(contest))
        return contest->attack.crossing[cell] > 1;
    return contest->goal.moves >= FIVE || contest->attack.crossing[cell] ||
           contest->defence.crossing[cell] || contest->defence.borders[cell];
}

/* The defender gets one of the other cells too, as a pass. On a crowded board there may be too few
   to pass with later, and then every cell counts. */
static int list_cells(const struct survey *survey, const struct state *state,
                      const struct contest *contest, gg_move *moves)
{
    int size = survey->rules->size;
    int count = 0;
    int idle = NO_CELL;
    for (int row = 0; row < size; row++) {
        for (int cell = row * FIVE_MAX_SIZE; cell < row * FIVE_MAX_SIZE + size; cell++) {
            if (state->position.stones[cell])
                continue;
            if (matters(contest, cell))
                insert(survey, moves, count++, cell);
            else
                idle = cell;
        }
    }
    int idle_count = size * size - state->played - count;
    if (idle_count > 0 && idle_count < 2 * contest->goal.moves && !must_fork(contest))
        return gomoku_game.moves(survey->rules, state, moves);
    if (idle_count > 0 && !contest->attacks)
        moves[count++] = idle;
    return count;
}

static int sift(const void *rules, const void *block, struct gg_goal goal, gg_move *moves)
{
    const struct state *state = block;
    struct survey survey = {rules};
    struct contest contest = {goal, state->position.mover == goal.seat};
    const struct windows *own = contest.attacks ? &contest.attack : &contest.defence;
    const struct windows *other = contest.attacks ? &contest.defence : &contest.attack;
    gather(&survey.lines, state, survey.rules->size);
    find_windows(&survey, &contest.attack, goal.seat, goal.moves);
    find_windows(&survey, &contest.defence, 1 - goal.seat, goal.moves - 2 * contest.attacks);
    if (own->five_count > 0 || other->five_count > 0) {
        moves[0] = (own->five_count > 0 ? own : other)->five[0];
        return 1;
    }
    if (contest.attacks && goal.moves == 1)
        return 0;
    return list_cells(&survey, state, &contest, moves);
}

const struct gg_sieve gomoku_sieve = {sift};
