#include "setup/open_plugin.h"

#include "base/i18n.h"
#include "config/options.h"

#include <string.h>

bool open_check_seats(const char *name, const struct gg_game *game, int seats, struct origin origin,
                      struct problems *problems)
{
    if (game->min_seats == game->max_seats && seats != game->min_seats)
        return add_error_at(problems, origin,
                            PLURAL("%s takes %d player (seat), not %d",
                                   "%s takes %d players (seats), not %d", game->min_seats),
                            name, game->min_seats, seats);
    return (seats >= game->min_seats && seats <= game->max_seats) ||
           add_error_at(problems, origin, _("%s takes from %d to %d players (seats), not %d"), name,
                        game->min_seats, game->max_seats, seats);
}

/* Where the option was set. If it was not, its default can be wrong only because of another option,
   so the first one that was set gets the blame. */
static struct origin find_blame(const struct plugin *plugin, const struct section *section,
                                const char *name)
{
    const struct setting *setting = name ? section_find(section, name) : NULL;
    const struct gg_option *options = plugin->exported->options;
    for (int i = 0; name && !setting && i < options_count(options); i++)
        setting = section_find(section, options[i].name);
    return setting ? setting->origin : (struct origin){0};
}

void open_explain(bool opened, const char *name, const struct plugin *plugin,
                  const struct section *section, const struct gg_error *error,
                  struct problems *problems)
{
    struct origin origin = find_blame(plugin, section, error->option);
    const char *subject = error->option ? error->option : name;
    if (!opened)
        add_error_at(problems, origin, "%s: %s", subject,
                     error->message.length > 0
                         ? error->message.data
                         : _("its open function refuses, and gives no reason"));
    else if (error->message.length > 0)
        add_warning_at(problems, origin, "%s: %s", subject, error->message.data);
}

bool open_game(struct game *game, struct pool *pool, const struct definition *definition,
               const struct section *section, int seats, struct problems *problems)
{
    const struct gg_option *options = definition->plugin->exported->options;
    const struct gg_value *values = options_resolve(pool, options, section, seats, problems);
    if (!values)
        return false;
    for (int i = 0; i < options_count(options); i++)
        if (strpbrk(values[i].text, BLANKS "\r\n"))
            return add_error_at(problems, section_origin(section, options[i].name),
                                _("%s cannot be \"%s\"; a game's option has no spaces"),
                                options[i].name, values[i].text);
    struct gg_error error = {0};
    bool opened = game_open(game, definition->plugin, values, seats, &error);
    open_explain(opened, definition->name, definition->plugin, section, &error, problems);
    return opened;
}
