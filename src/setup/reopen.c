#include "setup/reopen.h"

#include "base/i18n.h"
#include "config/options.h"
#include "setup/plan.h"

void reopened_free(struct reopened *reopened)
{
    referee_free(&reopened->referee);
    game_close(&reopened->game);
    json_decref(reopened->options);
    config_free(&reopened->config);
    *reopened = (struct reopened){0};
}

static bool is_open_for(const struct reopened *reopened, const struct record *record)
{
    return reopened->options && reopened->game.seats == record->seats &&
           text_same(reopened->game.plugin->name, record->game) &&
           json_equal(reopened->options, record->options);
}

static struct plugin *find_plugin(struct world *world, const struct record *record)
{
    struct plugin *plugin = catalog_find(&world->catalog, record->game);
    if (plugin && !plugin_load(plugin))
        plugin_complain(plugin);
    else if (!plugin || !plugin->game)
        complain_at(record->origin, _("the game \"%s\" is not installed"), record->game);
    else if (plan_check_seats(plugin->name, plugin->game, record->seats, record->origin))
        return plugin;
    return NULL;
}

static bool open_anew(struct reopened *reopened, struct world *world, const struct record *record)
{
    struct entry entry = {record->game, SECTION_GAME, find_plugin(world, record), NULL};
    if (!entry.plugin)
        return false;
    const struct gg_option *options = entry.plugin->exported->options;
    struct section *section = config_copy_section(&reopened->config, NULL);
    const char *key;
    json_t *value;
    json_object_foreach (record->options, key, value) {
        config_set(&reopened->config, section, key, json_string_value(value), record->origin)
            ->literal = true;
        if (!options_check_keys(section, options, NULL))
            return false;
    }
    if (!plan_open_game(&reopened->game, &reopened->config.pool, &entry, section, record->seats))
        return false;
    referee_init(&reopened->referee, &reopened->game, true);
    reopened->options = json_incref(record->options);
    return true;
}

bool reopen_game(struct reopened *reopened, struct world *world, const struct record *record)
{
    if (!is_open_for(reopened, record)) {
        reopened_free(reopened);
        if (!open_anew(reopened, world, record))
            return false;
    }
    return referee_begin(&reopened->referee,
                         &(struct deal){record->seed, record->number, record->first});
}
