/* A player that brings its process down in the third game. */
#include <gridgames.h>
#include <stdlib.h>
#include <string.h>

static void *open_player(struct gg_host *host, const struct gg_value *options,
                         const struct gg_table *table, unsigned *traits, struct gg_error *error)
{
    (void)host, (void)options, (void)table, (void)traits, (void)error;
    return calloc(1, sizeof(uint64_t));
}

static void begin(void *number, const struct gg_seating *seating)
{
    *(uint64_t *)number = seating->number;
}

static int choose(void *number, const struct gg_turn *turn, struct gg_text *why)
{
    (void)turn, (void)why;
    if (*(uint64_t *)number == 3)
        abort();
    return 0;
}

static const void *get(const char *id)
{
    static const struct gg_player player = {open_player, free, NULL, begin, choose};
    return strcmp(id, GG_PLAYER) == 0 ? &player : NULL;
}

const struct gg_plugin GG_PLUGIN = {.summary = "crashes", .get = get};
