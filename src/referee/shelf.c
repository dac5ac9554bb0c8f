#include "referee/shelf.h"

#include "base/buffer.h"
#include "base/paths.h"
#include "base/siphash.h"
#include "config/options.h"

#include <stdlib.h>
#include <string.h>

#define FOLDER "learned"

/* What sets these rules apart from the game's usual ones. Symbols change only how it looks. */
static void describe_rules(const struct game *game, struct buffer *text)
{
    const struct gg_option *options = game->plugin->exported->options;
    if (game->seats != 2 && game->calls->min_seats != game->calls->max_seats)
        buffer_printf(text, "seats=%d ", game->seats);
    for (int i = 0; i < options_count(options); i++)
        if (options[i].type != GG_OPTION_SYMBOLS &&
            strcmp(game->options[i].text, option_default(&options[i])) != 0)
            buffer_printf(text, "%s=%s ", options[i].name, game->options[i].text);
}

/* Users' files are found by this name, so it must never change. */
char *shelf_path_in(const char *folder, const struct game *game)
{
    struct buffer rules = {0};
    struct buffer path = {0};
    describe_rules(game, &rules);
    buffer_printf(&path, "%s/%s", folder, game->plugin->name);
    if (rules.length > 0)
        buffer_printf(&path, "-%012jx", (uintmax_t)(siphash_text(0, rules.data) >> 16));
    buffer_add(&path, ".learned");
    buffer_free(&rules);
    return buffer_release(&path);
}

/* It frees the folder, which may be NULL. */
static char *path_in_any(char *folder, const struct game *game)
{
    char *path = folder ? shelf_path_in(folder, game) : NULL;
    free(folder);
    return path;
}

char *shelf_own_folder(void)
{
    return path_personal(PERSONAL_DATA, FOLDER);
}

char *shelf_own_path(const struct game *game)
{
    return path_in_any(shelf_own_folder(), game);
}

char *shelf_games_folder(const struct plugin *game)
{
    return plugin_part(game, FOLDER);
}

static const char *find_path(struct gg_shelf *service, int place)
{
    struct shelf *shelf = (struct shelf *)service;
    char *paths[] = {shelf_own_path(shelf->game),
                     path_in_any(shelf_games_folder(shelf->game->plugin), shelf->game)};
    free(shelf->latest);
    shelf->latest = NULL;
    for (size_t i = 0; i < COUNT(paths); i++) {
        if (paths[i] && place-- == 0)
            shelf->latest = paths[i];
        else
            free(paths[i]);
    }
    return shelf->latest;
}

static void declare(struct gg_shelf *service, struct gg_learning learning)
{
    ((struct shelf *)service)->declared = learning;
}

struct shelf shelf_make(const struct game *game)
{
    return (struct shelf){{find_path, declare}, game};
}

void shelf_free(struct shelf *shelf)
{
    free(shelf->latest);
}
