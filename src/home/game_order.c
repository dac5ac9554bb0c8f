/*
 * A game and its presets make a group. Groups that the configuration has come first, in its order.
 * The games without presets follow together, and then the groups that plugins have brought along.
 */
#include "home/page.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { WITHOUT_PRESETS = INT_MAX - 1, BROUGHT_ALONG = INT_MAX };

struct placed_game {
    struct definition game;
    int place;
};

static int place_in(const struct config *config, const struct definition *game)
{
    int place = 0;
    for (const struct section *each = config->sections; each; each = each->next, place++)
        if (each->kind == SECTION_GAME && text_same(each->name, game->name))
            return place;
    return BROUGHT_ALONG;
}

static int place_of_group(struct definitions games, const struct config *config,
                          const struct plugin *plugin)
{
    int members = 0;
    int first = BROUGHT_ALONG;
    for (const struct definition *each = games.items; each < games.items + games.count; each++) {
        if (each->plugin != plugin)
            continue;
        int place = place_in(config, each);
        first = place < first ? place : first;
        members++;
    }
    return members > 1 ? first : WITHOUT_PRESETS;
}

static bool is_preset(const struct definition *game)
{
    return !text_same(game->name, game->plugin->name);
}

static int compare(const void *a, const void *b)
{
    const struct placed_game *one = a;
    const struct placed_game *other = b;
    if (one->place != other->place)
        return one->place < other->place ? -1 : 1;
    if (one->game.plugin != other->game.plugin)
        return strcmp(one->game.plugin->name, other->game.plugin->name);
    int order = is_preset(&one->game) - is_preset(&other->game);
    return order != 0 ? order : strcmp(one->game.name, other->game.name);
}

void games_arrange(struct definitions games, const struct config *config, struct menu_item *items)
{
    struct placed_game *placed = allocate((size_t)games.count + 1, sizeof *placed);
    for (int i = 0; i < games.count; i++)
        placed[i] = (struct placed_game){games.items[i],
                                         place_of_group(games, config, games.items[i].plugin)};
    qsort(placed, (size_t)games.count, sizeof *placed, compare);
    for (int i = 0; i < games.count; i++) {
        games.items[i] = placed[i].game;
        items[i].starts_group =
            i > 0 && placed[i].game.plugin != placed[i - 1].game.plugin &&
            (placed[i].place != WITHOUT_PRESETS || placed[i - 1].place != WITHOUT_PRESETS);
    }
    free(placed);
}
