/* Breakthrough. A pawn steps straight or slantwise ahead, and takes only slantwise. Reaching the
   far row wins, and so does taking the last pawn. */
#include "two_seats.h"

enum { SIDE = 8, CELLS = SIDE * SIDE, PAWNS = 2 * SIDE };

struct state {
    struct standing standing;
    int8_t lost[2];
    struct gg_cell cells[CELLS];
};

static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    (void)options, (void)seats, (void)error;
    *shape = (struct gg_shape){sizeof(struct state), .max_moves = 3 * PAWNS, .fixed_opener = true};
    return malloc(1);
}

static int start(const void *rules, void *block, int first, uint64_t seed)
{
    (void)rules, (void)seed;
    struct state *state = block;
    for (int cell = 0; cell < PAWNS; cell++) {
        state->cells[cell].role = 1;
        state->cells[CELLS - 1 - cell].role = 2;
    }
    return begin_with(state, first);
}

/* A move is its first cell times CELLS, plus its second. */
static int play(const void *rules, void *block, gg_move move)
{
    (void)rules;
    struct state *state = block;
    int other = 1 - state->standing.mover;
    int to = move % CELLS;
    state->lost[other] = (int8_t)(state->lost[other] + (state->cells[to].role != 0));
    state->cells[to] = state->cells[move / CELLS];
    state->cells[move / CELLS].role = 0;
    return end_move(&state->standing,
                    to < SIDE || to >= CELLS - SIDE || state->lost[other] == PAWNS);
}

/* The foremost pawn can always step slantwise. */
static int list_moves(const void *rules, const void *view, gg_move *moves)
{
    (void)rules;
    const struct state *state = view;
    int own = 1 + state->standing.mover;
    int count = 0;
    for (int from = 0; from < CELLS; from++)
        for (int turn = -1; state->cells[from].role == own && turn <= 1; turn++) {
            int to = from + (own == 1 ? SIDE : -SIDE) + turn;
            if (from % SIDE + turn >= 0 && from % SIDE + turn < SIDE &&
                (turn == 0 ? state->cells[to].role == 0 : state->cells[to].role != own))
                moves[count++] = from * CELLS + to;
        }
    return count;
}

static void name_move(const void *rules, const void *view, gg_move move, char name[GG_NAME_SIZE])
{
    (void)rules, (void)view;
    snprintf(name, GG_NAME_SIZE, "%c%d-%c%d", 'A' + move / CELLS % SIDE, 1 + move / CELLS / SIDE,
             'A' + move % SIDE, 1 + move % CELLS / SIDE);
}

static void draw(const void *rules, const void *view, struct gg_canvas *canvas)
{
    (void)rules;
    draw_stones(canvas, ((const struct state *)view)->cells, SIDE);
}

static const void *get(const char *id)
{
    static const struct gg_game game = {
        2, 2, open_rules, free, start, play, score_winner, list_moves, name_move, draw};
    return strcmp(id, GG_GAME) == 0 ? &game : NULL;
}

const struct gg_plugin GG_PLUGIN = {"get a pawn to the far row", .get = get};
