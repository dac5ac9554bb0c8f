#include "setup/open_plugin.h"

#include "base/i18n.h"
#include "config/options.h"

#include <string.h>

bool open_check_seats(const char *name, const struct gg_game *game, int seats, struct origin origin)
{
    if (game->min_seats == game->max_seats && seats != game->min_seats)
        return complain_at(origin,
                           PLURAL("%s takes %d player (seat), not %d",
                                  "%s takes %d players (seats), not %d", game->min_seats),
                           name, game->min_seats, seats);
    return (seats >= game->min_seats && seats <= game->max_seats) ||
           complain_at(origin, _("%s takes from %d to %d players (seats), not %d"), name,
                       game->min_seats, game->max_seats, seats);
}

/* Where the option was set. A default can only be wrong beside another option, so then that. */
static struct origin find_blame(const struct plugin *plugin, const struct section *section,
                                const char *name)
{
    const struct setting *setting = name ? section_find(section, name) : NULL;
    const struct gg_option *options = plugin->exported->options;
    for (int i = 0; name && !setting && i < options_count(options); i++)
        setting = section_find(section, options[i].name);
    return setting ? setting->origin : (struct origin){0};
}

void open_explain(const char *name, const struct plugin *plugin, const struct section *section,
                  const struct gg_error *error)
{
    complain_at(find_blame(plugin, section, error->option), "%s: %s",
                error->option ? error->option : name, error->message.data);
}

bool open_game(struct game *game, struct pool *pool, const struct definition *definition,
               const struct section *section, int seats)
{
    const struct gg_option *options = definition->plugin->exported->options;
    const struct gg_value *values = options_resolve(pool, options, section, seats);
    if (!values)
        return false;
    for (int i = 0; i < options_count(options); i++)
        if (strpbrk(values[i].text, BLANKS "\r\n"))
            return complain_at(section_origin(section, options[i].name),
                               _("%s cannot be \"%s\"; a game's option has no spaces"),
                               options[i].name, values[i].text);
    struct gg_error error = {0};
    bool opened = game_open(game, definition->plugin, values, seats, &error);
    if (!opened || error.message.length > 0)
        open_explain(definition->name, definition->plugin, section, &error);
    return opened;
}
