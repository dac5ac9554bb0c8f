/* Twenty choices between two moves, on a large empty grid, with an expert that knows only the first
 * release's levels. */
#include <gridgames.h>

#include <stdlib.h>
#include <string.h>

static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    (void)options, (void)seats, (void)error;
    *shape = (struct gg_shape){.state_size = sizeof(int), .max_moves = 2};
    return malloc(1);
}

static int start(const void *rules, void *state, int first, uint64_t seed)
{
    (void)rules, (void)state, (void)seed;
    return first;
}

static int play(const void *rules, void *state, gg_move move)
{
    (void)rules, (void)move;
    return ++*(int *)state < 20 ? 0 : GG_NOBODY;
}

static int score(const void *rules, const void *state, int seat)
{
    (void)rules, (void)state;
    return seat;
}

static int list_moves(const void *rules, const void *view, gg_move *moves)
{
    (void)rules, (void)view;
    moves[0] = GG_LEVEL_EASY;
    moves[1] = GG_LEVEL_HARD;
    return 2;
}

static void name_move(const void *rules, const void *view, gg_move move, char name[GG_NAME_SIZE])
{
    (void)rules, (void)view;
    snprintf(name, GG_NAME_SIZE, "%s", move == GG_LEVEL_EASY ? "first" : "last");
}

static void draw(const void *rules, const void *view, struct gg_canvas *canvas)
{
    (void)rules, (void)view;
    static const struct gg_role empty = {'.', " ", NULL, GG_TONE_EMPTY};
    static const struct gg_cell cells[20 * 20];
    canvas->grid(canvas, &(struct gg_grid){"main", NULL, GG_NOBODY, true, 20, 20, &empty, cells});
}

static void *open_expert(const void *rules, enum gg_level level, uint64_t key)
{
    (void)rules, (void)key;
    gg_move *move = level <= GG_LEVEL_EXPERT ? malloc(sizeof *move) : NULL;
    if (move)
        *move = (gg_move)level;
    return move;
}

static void begin(void *expert, const struct gg_seating *seating)
{
    (void)expert, (void)seating;
}

static gg_move choose(void *expert, const struct gg_turn *turn, struct gg_advice *advice)
{
    (void)turn, (void)advice;
    return *(gg_move *)expert;
}

static const void *get(const char *id)
{
    static const struct gg_game game = {1,    1,     open_rules, free,      start,
                                        play, score, list_moves, name_move, draw};
    static const struct gg_expert expert = {open_expert, free, begin, choose};
    if (strcmp(id, GG_GAME) == 0)
        return &game;
    return strcmp(id, GG_EXPERT) == 0 ? &expert : NULL;
}

const struct gg_plugin GG_PLUGIN = {.summary = "shows which level chose", .get = get};
