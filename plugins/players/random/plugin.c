/* The player that picks uniformly among the legal moves. */
#include "common/plugin_helpers.h"

static void *open_player(struct gg_host *host, const struct gg_value *options,
                         const struct gg_table *table, unsigned *traits, struct gg_error *error)
{
    (void)host;
    (void)options;
    (void)table;
    (void)traits;
    uint64_t *random = malloc(sizeof *random);
    return random ? random : refuse_for_memory(error);
}

static void begin(void *random, const struct gg_seating *seating)
{
    *(uint64_t *)random = seating->seed;
}

static int choose(void *random, const struct gg_turn *turn, struct gg_text *why)
{
    (void)why;
    return gg_random_below(random, turn->count);
}

static const struct gg_title titles[] = {
    {GG_TOPIC_PLUGIN, NULL, N_("Robot"), N_("Picks any move, without thinking.")},
    {0},
};

static const void *get(const char *id)
{
    static const struct gg_player player = {
        .open = open_player, .close = free, .begin = begin, .choose = choose};
    static const struct gg_offer offers[] = {{GG_PLAYER, &player}, {GG_TITLES, titles}, {0}};
    return gg_find_offer(offers, id);
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("plays any legal move"),
    .text_domain = PACKAGE,
    .get = get,
};
