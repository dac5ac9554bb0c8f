/* A player that only counts the lines of play of each length, and stops the game with the counts.
 */
#include <gridgames.h>

#include <stdlib.h>
#include <string.h>

enum { LONGEST = 8, MOST_MOVES = 128, STATE_WORDS = 32 };

static void walk(const struct gg_table *table, const void *state, int length, long counts[])
{
    gg_move moves[MOST_MOVES];
    int count = table->game->moves(table->rules, state, moves);
    counts[length] += count;
    for (int i = 0; length + 1 < LONGEST && i < count; i++) {
        uint64_t next[STATE_WORDS];
        memcpy(next, state, table->shape.state_size);
        if (table->game->play(table->rules, next, moves[i]) != GG_NOBODY)
            walk(table, next, length + 1, counts);
    }
}

static int choose(void *table, const struct gg_turn *turn, struct gg_text *why)
{
    long counts[LONGEST] = {0};
    walk(table, turn->view, 0, counts);
    for (int length = 0; length < LONGEST; length++)
        gg_say(why, " %ld", counts[length]);
    return GG_FAILED;
}

static void *open_walker(struct gg_host *host, const struct gg_value *options,
                         const struct gg_table *table, unsigned *traits, struct gg_error *error)
{
    (void)host, (void)options, (void)traits, (void)error;
    struct gg_table *copy = malloc(sizeof *copy);
    if (copy)
        *copy = *table;
    return copy;
}

static const void *get(const char *id)
{
    static const struct gg_player player = {.open = open_walker, .close = free, .choose = choose};
    return strcmp(id, GG_PLAYER) == 0 ? &player : NULL;
}

const struct gg_plugin GG_PLUGIN = {.summary = "counts lines of play", .get = get};
