#include "setup/analyst.h"

#include "config/options.h"
#include "setup/reopen.h"

#include <string.h>

static const struct gg_value *choose_options(struct analyst *analyst, struct analyst_terms terms,
                                             struct problems *problems)
{
    struct pool *pool = &analyst->pool;
    const struct gg_option *options = analyst->player.plugin->exported->options;
    struct section *section = section_copy(pool, NULL);
    section_set(pool, section, "level", terms.level ? terms.level : "expert", (struct origin){0});
    if (terms.effort)
        section_set(pool, section, "effort", pool_printf(pool, "%d", terms.effort),
                    (struct origin){0});
    const struct gg_value *values = options_resolve(pool, options, section, 1, problems);
    int learned = options_find(options, "learned");
    if (!values || !terms.learned || learned < 0)
        return values;
    size_t count = (size_t)options_count(options);
    struct gg_value *changed =
        memcpy(pool_allocate(pool, count, sizeof *values), values, count * sizeof *values);
    changed[learned].text = terms.learned;
    return changed;
}

bool analyst_open(struct analyst *analyst, const struct installation *installation,
                  const struct game *game, struct analyst_terms terms, struct problems *problems)
{
    struct player *player = &analyst->player;
    *analyst = (struct analyst){.player = {"ai", .opener = terms.opener}};
    services_init(&analyst->services, game);
    player->plugin =
        reopen_plugin(installation, SECTION_PLAYER, player->name, (struct origin){0}, problems);
    player->options = player->plugin ? choose_options(analyst, terms, problems) : NULL;
    struct gg_error error = {0};
    if (!player->options || player_open(player, &analyst->services, 0, &error))
        return player->options != NULL;
    return error.option ? add_error(problems, "%s", error.message.data)
                        : add_plugin_error(problems, player->name, error.message.data);
}

void analyst_close(struct analyst *analyst)
{
    player_close(&analyst->player);
    services_free(&analyst->services);
    pool_free(&analyst->pool);
    *analyst = (struct analyst){0};
}
