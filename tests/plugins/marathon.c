/* A game of as many steps as it is told. The second seat opens, and the first has only the last. */
#include <gridgames.h>

#include <stdlib.h>
#include <string.h>

static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    (void)seats, (void)error;
    int *steps = malloc(sizeof *steps);
    if (steps)
        *steps = options[0].number;
    *shape = (struct gg_shape){.state_size = sizeof(int), .max_moves = 1};
    return steps;
}

static int start(const void *steps, void *left, int first, uint64_t seed)
{
    (void)seed;
    *(int *)left = *(const int *)steps;
    return first;
}

static int play(const void *steps, void *state, gg_move move)
{
    (void)steps, (void)move;
    int left = --*(int *)state;
    return left == 0 ? GG_NOBODY : left > 1;
}

static int score(const void *steps, const void *state, int seat)
{
    (void)steps, (void)state;
    return seat == 0;
}

static int list_moves(const void *steps, const void *view, gg_move *moves)
{
    (void)steps, (void)view;
    moves[0] = 0;
    return 1;
}

/* A long name, so that fewer moves make a long record. */
static void name_move(const void *steps, const void *view, gg_move move, char name[GG_NAME_SIZE])
{
    (void)steps, (void)view, (void)move;
    snprintf(name, GG_NAME_SIZE, "one-more-step-on-a-long-way");
}

static void draw(const void *steps, const void *view, struct gg_canvas *canvas)
{
    (void)steps, (void)view, (void)canvas;
}

static const void *get(const char *id)
{
    static const struct gg_game game = {2,    2,     open_rules, free,      start,
                                        play, score, list_moves, name_move, draw};
    return strcmp(id, GG_GAME) == 0 ? &game : NULL;
}

static const struct gg_option options[] = {
    {"steps", GG_OPTION_NUMBER, "40000", 2, 10000000, NULL, "how many moves it takes"}, {NULL}};

const struct gg_plugin GG_PLUGIN = {.summary = "goes on for long", .options = options, .get = get};
