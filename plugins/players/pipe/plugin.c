/* Moves from another program. */
#include "common/offer.h"
#include "script.h"

struct pipe_player {
    struct gg_host *host;
    struct typist typist;
};

static void *open_player(struct gg_host *host, const struct gg_value *options,
                         const struct gg_table *table, unsigned *traits, struct gg_error *error)
{
    (void)options;
    (void)table;
    struct pipe_player *player = calloc(1, sizeof *player);
    if (!player)
        return refuse_for_memory(error);
    player->host = host;
    *traits = GG_TRAIT_READS_STDIN;
    return player;
}

static void begin(void *self, const struct gg_seating *seating)
{
    struct pipe_player *player = self;
    typist_begin(&player->typist, player->host, seating->seed);
}

static int choose(void *self, const struct gg_turn *turn, struct gg_text *why)
{
    struct pipe_player *player = self;
    return script_choose(player->host, &player->typist, turn, why);
}

static const void *get(const char *id)
{
    static const struct gg_player player = {
        .open = open_player, .close = free, .begin = begin, .choose = choose};
    return strcmp(id, GG_PLAYER) == 0 ? &player : NULL;
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("moves from standard input, or from a program"),
    .text_domain = PACKAGE,
    .get = get,
};
