/*
 * A player for any game: it takes a win that is one move away, and otherwise plays at random.
 *
 *     cc -shared -fPIC $(pkg-config --cflags gridgames) greedy.c -o greedy.so
 *     gridgames --plugin-dir . match tictactoe -p greedy -p random
 */
#include <gridgames.h>

#include <stdlib.h>
#include <string.h>

struct greedy {
    const struct gg_table *table;
    int seat;
    uint64_t random;
    max_align_t state[]; /* room to try a move in */
};

static void *open_player(struct gg_host *host, const struct gg_value *options,
                         const struct gg_table *table, unsigned *traits, struct gg_error *error)
{
    (void)host, (void)options, (void)traits;
    struct greedy *greedy = malloc(sizeof *greedy + table->shape.state_size);
    if (greedy)
        greedy->table = table;
    else
        gg_say(&error->message, "out of memory");
    return greedy;
}

static void begin(void *self, const struct gg_seating *seating)
{
    struct greedy *greedy = self;
    greedy->seat = seating->seat;
    greedy->random = seating->seed;
}

static bool wins(struct greedy *greedy, const void *view, gg_move move)
{
    const struct gg_table *table = greedy->table;
    memcpy(greedy->state, view, table->shape.state_size);
    if (table->game->play(table->rules, greedy->state, move) != GG_NOBODY)
        return false;
    int own = table->game->score(table->rules, greedy->state, greedy->seat);
    for (int seat = 0; seat < table->seats; seat++)
        if (seat != greedy->seat && table->game->score(table->rules, greedy->state, seat) >= own)
            return false;
    return true;
}

static int choose(void *self, const struct gg_turn *turn, struct gg_text *why)
{
    (void)why;
    struct greedy *greedy = self;
    /* Only without secrets is a view a state that can be played on. */
    bool can_look_ahead = !greedy->table->plugin->get(GG_SECRETS);
    for (int i = 0; can_look_ahead && i < turn->count; i++)
        if (wins(greedy, turn->view, turn->moves[i]))
            return i;
    return gg_random_below(&greedy->random, turn->count);
}

static const void *get(const char *id)
{
    static const struct gg_player player = {
        .open = open_player, .close = free, .begin = begin, .choose = choose};
    return strcmp(id, GG_PLAYER) == 0 ? &player : NULL;
}

const struct gg_plugin GG_PLUGIN = {.summary = "takes a win when it sees one", .get = get};
