/* Takes the place of ai. It has the same levels, and always makes the first legal move. */
#include "gridgames.h"

static void *open_player(struct gg_host *host, const struct gg_value *options,
                         const struct gg_table *table, unsigned *traits, struct gg_error *error)
{
    (void)options, (void)table, (void)traits, (void)error;
    return host;
}

static void close_player(void *player)
{
    (void)player;
}

static int choose(void *player, const struct gg_turn *turn, struct gg_text *why)
{
    (void)player, (void)turn, (void)why;
    return 0;
}

static const void *get(const char *id)
{
    static const struct gg_player player = {open_player, close_player, .choose = choose};
    static const struct gg_title titles[] = {{GG_TOPIC_PLUGIN, NULL, "Computer"}, {0}};
    static const struct gg_offer offers[] = {{GG_PLAYER, &player}, {GG_TITLES, titles}, {0}};
    return gg_find_offer(offers, id);
}

static const struct gg_option options[] = {
    {"level", GG_OPTION_CHOICE, "hard", .choices = "easy,medium,hard,expert,1,2,3,4,5,6,7,8,9,10"},
    {0}};

const struct gg_plugin GG_PLUGIN = {
    .summary = "takes the first cell", .options = options, .get = get};
