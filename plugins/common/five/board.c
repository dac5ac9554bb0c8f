#include "board.h"

#include <string.h>

const int AXIS_STEPS[ALL_AXES] = {1, ROW_STEP, ROW_STEP + 1, ROW_STEP - 1};

static int empty_side(const struct board *board, int cell, int step)
{
    int room = 0;
    while (room < board->patterns.reach && board->owner[cell + (room + 1) * step] == EMPTY)
        room++;
    return 1 << room;
}

static void add_first_outlook(struct board *board, int index)
{
    int cell = board->cells[index];
    struct outlook *outlook = &board->outlooks[index];
    *outlook = (struct outlook){.cell = (uint16_t)cell};
    for (int axis = 0; axis < ALL_AXES; axis++)
        outlook->lines[0][axis] = outlook->lines[1][axis] =
            (uint16_t)(empty_side(board, cell, -AXIS_STEPS[axis]) * SIDE_CODES +
                       empty_side(board, cell, AXIS_STEPS[axis]));
    board->latest[cell] = (uint16_t)index;
}

void board_init(struct board *board, int size, bool exact)
{
    uint64_t random = 0;
    board->size = size;
    board->stones = 0;
    patterns_init(&board->patterns, exact);
    memset(board->owner, OFF_BOARD, sizeof board->owner);
    for (int i = 0; i < size * size; i++) {
        int cell = board_cell((struct gg_point){i % size, i / size});
        board->cells[i] = (uint16_t)cell;
        board->owner[cell] = EMPTY;
        board->keys[0][cell] = gg_random(&random);
        board->keys[1][cell] = gg_random(&random);
    }
    for (int i = 0; i < size * size; i++)
        add_first_outlook(board, i);
    board->placings[0] =
        (struct placing){NO_CELL, size * size, .fours = {{.best = NO_CELL}, {.best = NO_CELL}}};
}

/* Offsets from a stone to the cells that it may affect: by distance, then axis, then direction. */
enum { WAYS_A_DISTANCE = 2 * ALL_AXES };
#define STEPS(d)                                                                                   \
    (d), -(d), (d)*ROW_STEP, -(d)*ROW_STEP, (d) * (ROW_STEP + 1), -(d) * (ROW_STEP + 1),           \
        (d) * (ROW_STEP - 1), -(d) * (ROW_STEP - 1)
static const int WAYS[FIVE * WAYS_A_DISTANCE] = {STEPS(1), STEPS(2), STEPS(3), STEPS(4), STEPS(5)};

/* A bit for each way that leads to an empty cell. This needs no branches, which would be hard to
   predict. */
static uint64_t ways_to_empty_cells(const struct board *board, int stone)
{
    uint64_t ways = 0;
#pragma GCC unroll 40
    for (int way = FIVE * WAYS_A_DISTANCE - 1; way >= 0; way--)
        ways = 2 * ways + (board->owner[stone + WAYS[way]] & EMPTY) / EMPTY;
    return ways & ((UINT64_C(1) << board->patterns.reach * WAYS_A_DISTANCE) - 1);
}

static inline void change_line(const struct patterns *patterns, const struct outlook *old,
                               struct outlook *fresh, int seat, bool is_own, size_t way,
                               struct fours *fours)
{
    size_t axis = way / 2 % ALL_AXES;
    const struct line_change *change =
        &patterns->changes[old->lines[seat][axis]][way / WAYS_A_DISTANCE][way % 2][is_own];
    int threat = old->threat[seat] + change->threat;
    fresh->lines[seat][axis] = change->line;
    fresh->changes[seat] = change->features;
    fresh->threat[seat] = (uint16_t)threat;
    if (threat >= THREAT_FOUR && old->threat[seat] < THREAT_FOUR)
        fours->cells[fours->count++] = old->cell;
}

/* Returns how many outlooks are then in use. It is compiled once for each seat. */
static inline __attribute__((always_inline)) int
add_outlooks(struct board *board, int seat, int stone, int used, struct fours *fours)
{
    for (uint64_t ways = ways_to_empty_cells(board, stone); ways; ways &= ways - 1, used++) {
        size_t way = (size_t)__builtin_ctzll(ways);
        uint16_t *latest = &board->latest[stone + WAYS[way]];
        const struct outlook *old = &board->outlooks[*latest];
        struct outlook *fresh = &board->outlooks[used];
        *fresh = *old;
        fresh->previous = *latest;
        *latest = (uint16_t)used;
        change_line(&board->patterns, old, fresh, seat, true, way, &fours[seat]);
        change_line(&board->patterns, old, fresh, 1 - seat, false, way, &fours[1 - seat]);
    }
    return used;
}

/* `fours` comes with the cells where the new stone has made a four possible. This adds those of
   `earlier` where one is still possible, and finds the best. */
static void complete_fours(const struct board *board, int seat, const struct fours *earlier,
                           struct fours *fours)
{
    for (int i = 0; i < earlier->count; i++) {
        int cell = fours->cells[fours->count] = earlier->cells[i];
        fours->count +=
            (board->owner[cell] == EMPTY) & (board_threat(board, seat, cell) >= THREAT_FOUR);
    }
    fours->fives = fours->threat = 0;
    fours->best = NO_CELL;
    for (int i = 0; i < fours->count; i++) {
        int threat = board_threat(board, seat, fours->cells[i]);
        fours->fives += threat >= THREAT_FIVE;
        fours->best = threat > fours->threat ? fours->cells[i] : fours->best;
        fours->threat = threat > fours->threat ? threat : fours->threat;
    }
}

void board_place(struct board *board, int seat, int cell)
{
    const struct placing *earlier = &board->placings[board->stones];
    struct placing *placing = &board->placings[++board->stones];
    board->owner[cell] = (uint8_t)seat;
    placing->cell = cell;
    placing->key = earlier->key ^ board->keys[seat][cell];
    placing->fours[0].count = placing->fours[1].count = 0;
    placing->outlooks = seat == 0 ? add_outlooks(board, 0, cell, earlier->outlooks, placing->fours)
                                  : add_outlooks(board, 1, cell, earlier->outlooks, placing->fours);
    for (int each = 0; each < 2; each++)
        complete_fours(board, each, &earlier->fours[each], &placing->fours[each]);
}

void board_take_back(struct board *board)
{
    const struct placing *placing = &board->placings[board->stones--];
    board->owner[placing->cell] = EMPTY;
    for (int i = board->placings[board->stones].outlooks; i < placing->outlooks; i++)
        board->latest[board->outlooks[i].cell] = board->outlooks[i].previous;
}

void board_clear(struct board *board)
{
    board->stones = 0;
    for (int i = 0; i < board_area(board); i++) {
        board->owner[board->cells[i]] = EMPTY;
        board->latest[board->cells[i]] = (uint16_t)i;
    }
}
