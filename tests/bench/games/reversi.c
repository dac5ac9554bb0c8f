/* Reversi. Seat 1 is Black. A board is a bit for each cell, row by row. */
#include "two_seats.h"

enum { SIDE = 8, CELLS = SIDE * SIDE, PASS = CELLS };

struct state {
    uint64_t discs[2];
    int64_t mover;
};

/* Moves each disc one step, in one of eight directions. */
static inline uint64_t step(uint64_t discs, int direction)
{
    const uint64_t not_first = UINT64_C(0xfefefefefefefefe);
    const uint64_t not_last = not_first >> 1;
    const uint64_t steps[] = {discs << 1 & not_first,
                              discs >> 1 & not_last,
                              discs << 8,
                              discs >> 8,
                              discs << 9 & not_first,
                              discs >> 9 & not_last,
                              discs << 7 & not_last,
                              discs >> 7 & not_first};
    return steps[direction];
}

/* The other seat's discs that follow these without a gap. */
static inline uint64_t run_from(uint64_t discs, uint64_t others, int direction)
{
    uint64_t run = step(discs, direction) & others;
    for (int i = 0; i < SIDE - 3; i++)
        run |= step(run, direction) & others;
    return run;
}

static uint64_t legal_cells(uint64_t own, uint64_t others)
{
    uint64_t cells = 0;
#pragma GCC unroll 8
    for (int direction = 0; direction < 8; direction++)
        cells |= step(run_from(own, others, direction), direction);
    return cells & ~(own | others);
}

static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    (void)options, (void)seats, (void)error;
    *shape = (struct gg_shape){sizeof(struct state), .max_moves = 36, .fixed_opener = true};
    return malloc(1);
}

static int start(const void *rules, void *state, int first, uint64_t seed)
{
    (void)rules, (void)seed;
    *(struct state *)state = (struct state){{UINT64_C(0x0810) << 24, UINT64_C(0x1008) << 24}};
    return first;
}

static int play(const void *rules, void *block, gg_move move)
{
    (void)rules;
    struct state *state = block;
    uint64_t *own = &state->discs[state->mover];
    uint64_t *others = &state->discs[1 - state->mover];
    uint64_t placed = move == PASS ? 0 : UINT64_C(1) << move;
    uint64_t turned = 0;
#pragma GCC unroll 8
    for (int direction = 0; direction < 8; direction++) {
        uint64_t run = run_from(placed, *others, direction);
        turned |= step(run, direction) & *own ? run : 0;
    }
    *own |= placed | turned;
    *others &= ~turned;
    state->mover = 1 - state->mover;
    return legal_cells(*others, *own) || legal_cells(*own, *others) ? (int)state->mover : GG_NOBODY;
}

static int score(const void *rules, const void *state, int seat)
{
    (void)rules;
    return __builtin_popcountll(((const struct state *)state)->discs[seat]);
}

static int list_moves(const void *rules, const void *view, gg_move *moves)
{
    (void)rules;
    const struct state *state = view;
    int count = 0;
    moves[0] = PASS;
    for (uint64_t cells = legal_cells(state->discs[state->mover], state->discs[1 - state->mover]);
         cells; cells &= cells - 1)
        moves[count++] = __builtin_ctzll(cells);
    return count > 0 ? count : 1;
}

static void name_move(const void *rules, const void *view, gg_move move, char name[GG_NAME_SIZE])
{
    (void)rules, (void)view;
    if (move == PASS)
        snprintf(name, GG_NAME_SIZE, "pass");
    else
        snprintf(name, GG_NAME_SIZE, "%c%d", 'A' + move % SIDE, 1 + move / SIDE);
}

static void draw(const void *rules, const void *view, struct gg_canvas *canvas)
{
    (void)rules;
    const struct state *state = view;
    struct gg_cell cells[CELLS];
    for (int cell = 0; cell < CELLS; cell++)
        cells[cell] = (struct gg_cell){
            (uint8_t)((state->discs[0] >> cell & 1) + 2 * (state->discs[1] >> cell & 1))};
    draw_stones(canvas, cells, SIDE);
}

static const void *get(const char *id)
{
    static const struct gg_game game = {2,    2,     open_rules, free,      start,
                                        play, score, list_moves, name_move, draw};
    return strcmp(id, GG_GAME) == 0 ? &game : NULL;
}

const struct gg_plugin GG_PLUGIN = {"turn the other side's discs", .get = get};
