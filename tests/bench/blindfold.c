/* The player `ai`, from the file $AI_PLUGIN, but it cannot see the game's estimate. So it can play
   an `ai` that uses the estimate. It has the same options, in the same order. */
#include <gridgames.h>

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

struct player {
    struct gg_plugin game;
    struct gg_table table;
    const struct gg_player *calls;
    void *ai;
};

static const struct gg_plugin *whole_game;

static const void *get_all_but_the_estimate(const char *id)
{
    return strcmp(id, GG_ESTIMATE) == 0 ? NULL : whole_game->get(id);
}

static void *open_player(struct gg_host *host, const struct gg_value *options,
                         const struct gg_table *table, unsigned *traits, struct gg_error *error)
{
    void *module = dlopen(getenv("AI_PLUGIN"), RTLD_NOW);
    const struct gg_plugin *ai = module ? dlsym(module, "gg_plugin_1") : NULL;
    struct player *player = ai ? malloc(sizeof *player) : NULL;
    if (!player)
        return NULL;
    whole_game = table->plugin;
    *player = (struct player){*whole_game, *table, ai->get(GG_PLAYER)};
    player->game.get = get_all_but_the_estimate;
    player->table.plugin = &player->game;
    player->ai = player->calls->open(host, options, &player->table, traits, error);
    if (player->ai)
        return player;
    free(player);
    return NULL;
}

static void close_player(void *self)
{
    struct player *player = self;
    player->calls->close(player->ai);
    free(player);
}

static void begin(void *self, const struct gg_seating *seating)
{
    const struct player *player = self;
    player->calls->begin(player->ai, seating);
}

static int choose(void *self, const struct gg_turn *turn, struct gg_text *why)
{
    const struct player *player = self;
    return player->calls->choose(player->ai, turn, why);
}

static const void *get(const char *id)
{
    static const struct gg_player player = {open_player, close_player, NULL, begin, choose};
    return strcmp(id, GG_PLAYER) == 0 ? &player : NULL;
}

static const struct gg_option options[] = {
    {"level", GG_OPTION_CHOICE, "hard", .choices = "easy,medium,hard,expert"},
    {"method", GG_OPTION_CHOICE, "auto", .choices = "auto,search"},
    {"effort", GG_OPTION_NUMBER, "100", 1, 10000},
    {"learned", GG_OPTION_TEXT, "auto"},
    {0}};

const struct gg_plugin GG_PLUGIN = {"ai, without the estimate", .options = options, .get = get};
