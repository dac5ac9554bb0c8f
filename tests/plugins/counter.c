/* A player of checkers that looks four moves ahead and counts the pieces, a king as one and a half.
   It sees them in what the game draws, and shares no code with the general search. */
#include <gridgames.h>

#include <stdlib.h>
#include <string.h>

enum { DEPTH = 4, WON = 1000, MOST_MOVES = 128, STATE_WORDS = 32 };

struct counter {
    struct gg_canvas canvas;
    const struct gg_table *table;
    uint64_t random;
    int seat, lead;
};

static void count(struct gg_canvas *canvas, const struct gg_grid *grid)
{
    struct counter *counter = (struct counter *)canvas;
    counter->lead = 0;
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        const struct gg_role *role = &grid->roles[grid->cells[i].role];
        int worth = role->code < 'a' ? 3 : 2;
        if (role->tone >= GG_TONE_SEAT)
            counter->lead += role->tone == GG_TONE_SEAT + counter->seat ? worth : -worth;
    }
}

static int value_of(struct counter *counter, const void *before, gg_move move, int depth)
{
    const struct gg_game *game = counter->table->game;
    const void *rules = counter->table->rules;
    uint64_t state[STATE_WORDS];
    int mover = game->play(rules, memcpy(state, before, counter->table->shape.state_size), move);
    if (mover == GG_NOBODY)
        return (WON + depth) * (game->score(rules, state, counter->seat) -
                                game->score(rules, state, 1 - counter->seat));
    if (depth == 1) {
        game->draw(rules, state, &counter->canvas);
        return counter->lead;
    }
    gg_move moves[MOST_MOVES];
    int sign = mover == counter->seat ? 1 : -1;
    int best = -2 * WON;
    for (int i = game->moves(rules, state, moves); i-- > 0;) {
        int value = sign * value_of(counter, state, moves[i], depth - 1);
        best = value > best ? value : best;
    }
    return sign * best;
}

static int choose(void *self, const struct gg_turn *turn, struct gg_text *why)
{
    (void)why;
    struct counter *counter = self;
    int chosen = 0;
    for (int i = 0, best = -2 * WON, ties = 0; i < turn->count; i++) {
        int value = value_of(counter, turn->view, turn->moves[i], DEPTH);
        ties = value > best ? 0 : ties;
        if (value >= best && gg_random_below(&counter->random, ++ties) == 0)
            chosen = i;
        best = value > best ? value : best;
    }
    return chosen;
}

static void begin(void *self, const struct gg_seating *seating)
{
    struct counter *counter = self;
    counter->seat = seating->seat;
    counter->random = seating->seed;
}

static void *open_counter(struct gg_host *host, const struct gg_value *options,
                          const struct gg_table *table, unsigned *traits, struct gg_error *error)
{
    (void)host, (void)options, (void)traits, (void)error;
    struct counter *counter = malloc(sizeof *counter);
    if (counter)
        *counter = (struct counter){{count}, table};
    return counter;
}

static const void *get(const char *id)
{
    static const struct gg_player player = {
        .open = open_counter, .close = free, .begin = begin, .choose = choose};
    return strcmp(id, GG_PLAYER) == 0 ? &player : NULL;
}

const struct gg_plugin GG_PLUGIN = {.summary = "counts pieces", .get = get};
