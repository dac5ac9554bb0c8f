#include "referee/shelf.h"

#include "base/buffer.h"
#include "base/paths.h"
#include "base/siphash.h"
#include "config/options.h"

#include <stdlib.h>
#include <string.h>

/* What sets these rules apart from the game's usual ones. Symbols change only how it looks. */
static void describe_rules(const struct game *game, struct buffer *text)
{
    const struct gg_option *options = game->plugin->exported->options;
    if (game->seats != 2 && game->calls->min_seats != game->calls->max_seats)
        buffer_printf(text, "seats=%d ", game->seats);
    for (int i = 0; i < options_count(options); i++)
        if (options[i].type != GG_OPTION_SYMBOLS &&
            strcmp(game->options[i].text, options[i].fallback ? options[i].fallback : "") != 0)
            buffer_printf(text, "%s=%s ", options[i].name, game->options[i].text);
}

/* Users' files are found by this name, so it must never change. */
char *shelf_own_path(const struct game *game)
{
    struct buffer rules = {0};
    struct buffer name = {0};
    describe_rules(game, &rules);
    buffer_printf(&name, "learned/%s", game->plugin->name);
    if (rules.length > 0)
        buffer_printf(&name, "-%012jx", (uintmax_t)(siphash_text(0, rules.data) >> 16));
    buffer_add(&name, ".learned");
    char *path = path_personal(PERSONAL_DATA, name.data);
    buffer_free(&rules);
    buffer_free(&name);
    return path;
}

static const char *find_path(struct gg_shelf *service, int place)
{
    struct shelf *shelf = (struct shelf *)service;
    free(shelf->latest);
    shelf->latest = place == 0 ? shelf_own_path(shelf->game) : NULL;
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
