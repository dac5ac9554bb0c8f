/* Two seats take 1 to 5 from a pile of a size that chance sets. The last to take loses, so no game
   is won by the winner's move. With PILE=draw in the environment, every game is a draw. */
#include "gridgames.h"

#include <stdlib.h>

enum { MOST_TAKEN = 5 };

struct state {
    int pile, mover;
};

static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    (void)options, (void)seats, (void)error;
    *shape = (struct gg_shape){sizeof(struct state), .max_moves = MOST_TAKEN};
    bool *is_drawn = malloc(sizeof *is_drawn);
    if (is_drawn)
        *is_drawn = getenv("PILE") != NULL;
    return is_drawn;
}

static int start(const void *rules, void *block, int first, uint64_t seed)
{
    (void)rules;
    *(struct state *)block = (struct state){30 + gg_random_below(&seed, 30), first};
    return first;
}

static int play(const void *rules, void *block, gg_move move)
{
    (void)rules;
    struct state *state = block;
    state->pile -= move;
    state->mover = 1 - state->mover;
    return state->pile > 0 ? state->mover : GG_NOBODY;
}

static int score(const void *is_drawn, const void *block, int seat)
{
    return !*(const bool *)is_drawn && ((const struct state *)block)->mover == seat;
}

static int list_moves(const void *rules, const void *view, gg_move *moves)
{
    (void)rules;
    int count = 0;
    for (; count < MOST_TAKEN && count < ((const struct state *)view)->pile; count++)
        moves[count] = count + 1;
    return count;
}

static void name_move(const void *rules, const void *view, gg_move move, char name[GG_NAME_SIZE])
{
    (void)rules, (void)view;
    snprintf(name, GG_NAME_SIZE, "take%d", move);
}

static void draw(const void *rules, const void *view, struct gg_canvas *canvas)
{
    (void)rules;
    static const struct gg_role roles[] = {{'.', .tone = GG_TONE_EMPTY}, {'o'}};
    struct gg_cell cells[60] = {0};
    for (int i = 0; i < ((const struct state *)view)->pile; i++)
        cells[i].role = 1;
    canvas->grid(canvas, &(struct gg_grid){"pile", NULL, GG_NOBODY, true, 10, 6, roles, cells});
}

static const void *get(const char *id)
{
    static const struct gg_game game = {2,    2,     open_rules, free,      start,
                                        play, score, list_moves, name_move, draw};
    return strcmp(id, GG_GAME) == 0 ? &game : NULL;
}

const struct gg_plugin GG_PLUGIN = {.summary = "the last to take loses", .get = get};
