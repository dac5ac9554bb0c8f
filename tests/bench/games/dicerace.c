/* A race with a die, on 5x5. Each seat has six numbered stones in a corner. The die picks the
   stone, or if that has gone, the next higher or lower one. It steps towards the far corner, and
   takes whatever stands there. Reaching that corner wins, and so does taking the last stone. */
#include "two_seats.h"

enum { SIDE = 5, CELLS = SIDE * SIDE, STONES = 6, GONE = -1 };

struct view {
    struct standing standing;
    int8_t die;
    int8_t places[2][STONES]; /* counted from the seat's own corner */
};

struct state {
    struct view view;
    uint64_t dice;
};

static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    (void)options, (void)seats, (void)error;
    *shape = (struct gg_shape){sizeof(struct state), sizeof(struct view), 6};
    return malloc(1);
}

static int start(const void *rules, void *block, int first, uint64_t seed)
{
    (void)rules;
    static const int8_t places[STONES] = {2, 0, SIDE + 1, 1, SIDE, 2 * SIDE};
    struct state *state = block;
    memcpy(state->view.places[0], places, STONES);
    memcpy(state->view.places[1], places, STONES);
    state->dice = seed;
    state->view.die = (int8_t)gg_random_below(&state->dice, STONES);
    return begin_with(state, first);
}

static int cell_of(int seat, int place)
{
    return seat == 0 ? place : CELLS - 1 - place;
}

/* A move is its stone times CELLS, plus the place that it goes to. */
static int play(const void *rules, void *block, gg_move move)
{
    (void)rules;
    struct state *state = block;
    struct view *view = &state->view;
    int mover = view->standing.mover == 1;
    int others = 0;
    for (int seat = 0; seat < 2; seat++)
        for (int8_t *place = view->places[seat]; place < view->places[seat] + STONES; place++) {
            if (*place != GONE && cell_of(seat, *place) == cell_of(mover, move % CELLS))
                *place = GONE;
            others += seat != mover && *place != GONE;
        }
    view->places[mover][move / CELLS] = (int8_t)(move % CELLS);
    view->die = (int8_t)gg_random_below(&state->dice, STONES);
    return end_move(&view->standing, move % CELLS == CELLS - 1 || others == 0);
}

static int list_moves(const void *rules, const void *block, gg_move *moves)
{
    (void)rules;
    const struct view *view = block;
    const int8_t *places = view->places[view->standing.mover];
    int count = 0;
    for (int way = -1; way <= (places[view->die] == GONE ? 1 : -1); way += 2) {
        int stone = view->die + 0;
        while (stone >= 0 && stone < STONES && places[stone] == GONE)
            stone += way;
        for (int step = 1; stone >= 0 && stone < STONES && step <= 3; step++)
            if (places[stone] % SIDE + step % 2 < SIDE && places[stone] / SIDE + step / 2 < SIDE)
                moves[count++] = stone * CELLS + places[stone] + step % 2 + step / 2 * SIDE;
    }
    return count;
}

static void name_move(const void *rules, const void *view, gg_move move, char name[GG_NAME_SIZE])
{
    (void)rules;
    int cell = cell_of(((const struct standing *)view)->mover, move % CELLS);
    snprintf(name, GG_NAME_SIZE, "%d%c%d", 1 + move / CELLS, 'A' + cell % SIDE, 1 + cell / SIDE);
}

static void draw(const void *rules, const void *block, struct gg_canvas *canvas)
{
    (void)rules;
    enum { RED = GG_TONE_SEAT, BLUE };
    static const struct gg_role roles[] = {
        {'.', .tone = GG_TONE_EMPTY}, {'1', .tone = RED},  {'2', .tone = RED},  {'3', .tone = RED},
        {'4', .tone = RED},           {'5', .tone = RED},  {'6', .tone = RED},  {'a', .tone = BLUE},
        {'b', .tone = BLUE},          {'c', .tone = BLUE}, {'d', .tone = BLUE}, {'e', .tone = BLUE},
        {'f', .tone = BLUE}};
    const struct view *view = block;
    struct gg_cell cells[CELLS] = {0};
    for (int seat = 0; seat < 2; seat++)
        for (int stone = 0; stone < STONES; stone++)
            if (view->places[seat][stone] != GONE)
                cells[cell_of(seat, view->places[seat][stone])].role =
                    (uint8_t)(1 + seat * STONES + stone);
    canvas->grid(canvas,
                 &(struct gg_grid){"main", NULL, GG_NOBODY, true, SIDE, SIDE, roles, cells});
    canvas->grid(canvas, &(struct gg_grid){"die", NULL, GG_NOBODY, false, 1, 1, roles,
                                           &(struct gg_cell){(uint8_t)(1 + view->die)}});
}

static void observe(const void *rules, const void *state, int seat, void *view)
{
    (void)rules, (void)seat;
    memcpy(view, state, sizeof(struct view));
}

static unsigned disclose(const void *rules, const void *view, gg_move move)
{
    (void)rules, (void)view, (void)move;
    return GG_MOVE_PUBLIC;
}

static bool sample(const void *rules, const void *view, uint64_t seed, void *state)
{
    (void)rules;
    memcpy(memset(state, 0, sizeof(struct state)), view, sizeof(struct view));
    ((struct state *)state)->dice = seed;
    return true;
}

static const void *get(const char *id)
{
    static const struct gg_game game = {
        2, 2, open_rules, free, start, play, score_winner, list_moves, name_move, draw};
    static const struct gg_secrets secrets = {observe, disclose, .sample = sample};
    if (strcmp(id, GG_SECRETS) == 0)
        return &secrets;
    return strcmp(id, GG_GAME) == 0 ? &game : NULL;
}

const struct gg_plugin GG_PLUGIN = {"race to the far corner, as the die allows", .get = get};
