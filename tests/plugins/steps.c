/* A walk along a row of cells, by one or two steps; whoever reaches the end wins. The macros make
   other rules of it, or break it. $POOR_EXPERT gives it an expert, and $POOR_ESTIMATE an estimate.
 */
#include <gridgames.h>

#include <stdlib.h>
#include <string.h>

enum { CELLS = 20 };

#ifndef SEATS
#define SEATS 2
#endif
#ifndef LONGEST_STEP
#define LONGEST_STEP 2
#endif
#ifndef FIRST_STEP
#define FIRST_STEP 0 /* in the list */
#endif
#ifndef SHOWN
#define SHOWN CELLS /* of the cells */
#endif
#ifndef FAULT
#define FAULT
#endif

struct state {
    int mover, at;
};

static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    (void)options, (void)seats, (void)error;
    *shape = (struct gg_shape){sizeof(struct state), 0, LONGEST_STEP};
    return malloc(1);
}

static int start(const void *rules, void *state, int first, uint64_t seed)
{
    (void)rules, (void)seed;
    return ((struct state *)state)->mover = first;
}

static int play(const void *rules, void *block, gg_move step)
{
    static long calls;
    struct state *state = block;
    (void)rules, calls++;
    FAULT;
    state->at += step;
    state->mover = SEATS - 1 - state->mover;
    return state->at >= CELLS ? GG_NOBODY : state->mover;
}

static int score(const void *rules, const void *block, int seat)
{
    const struct state *state = block;
    (void)rules;
    return SEATS == 1 ? state->at >= CELLS : state->mover != seat;
}

static int list_moves(const void *rules, const void *view, gg_move *moves)
{
    (void)rules, (void)view;
    for (int i = 0; i < LONGEST_STEP; i++)
        moves[i] = 1 + (i + FIRST_STEP) % LONGEST_STEP;
    return LONGEST_STEP;
}

static void name_move(const void *rules, const void *view, gg_move step, char name[GG_NAME_SIZE])
{
    (void)rules, (void)view;
    snprintf(name, GG_NAME_SIZE, "step%d", step);
}

static void draw(const void *rules, const void *view, struct gg_canvas *canvas)
{
    (void)rules;
    static const struct gg_role roles[] = {{'.', .tone = GG_TONE_EMPTY}, {'o'}};
    struct gg_cell cells[CELLS + LONGEST_STEP] = {0};
    const struct state *state = view;
    cells[state->at].role = 1;
    canvas->grid(canvas, &(struct gg_grid){"main", NULL, GG_NOBODY, true, SHOWN, 1, roles, cells});
}

static void *open_expert(const void *rules, enum gg_level level, uint64_t key)
{
    (void)rules, (void)level, (void)key;
    return malloc(1);
}

static void begin(void *expert, const struct gg_seating *seating)
{
    (void)expert, (void)seating;
}

static gg_move choose_first(void *expert, const struct gg_turn *turn, struct gg_advice *advice)
{
    (void)expert, (void)advice;
    return turn->moves[0];
}

static int prefer_the_start(const void *rules, const void *state, int seat)
{
    (void)rules, (void)seat;
    return 100 - ((const struct state *)state)->at;
}

static const void *get(const char *id)
{
    static const struct gg_estimator estimator = {prefer_the_start};
    if (getenv("POOR_ESTIMATE") && strcmp(id, GG_ESTIMATE) == 0)
        return &estimator;
    static const struct gg_expert expert = {open_expert, free, begin, choose_first};
    if (getenv("POOR_EXPERT") && strcmp(id, GG_EXPERT) == 0)
        return &expert;
    static const struct gg_game game = {SEATS, SEATS, open_rules, free,      start,
                                        play,  score, list_moves, name_move, draw};
    return strcmp(id, GG_GAME) == 0 ? &game : NULL;
}

const struct gg_plugin GG_PLUGIN = {"reach the end", .get = get};
