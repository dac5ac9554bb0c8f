#include "setup/reopen.h"

#include "base/i18n.h"
#include "config/options.h"
#include "setup/open_plugin.h"

void reopened_free(struct reopened *reopened)
{
    session_close(reopened->session);
    game_close(&reopened->game);
    json_decref(reopened->options);
    pool_free(&reopened->pool);
    *reopened = (struct reopened){0};
}

static bool is_open_for(const struct reopened *reopened, const struct record *record)
{
    return reopened->options && reopened->game.seats == record->seats &&
           text_same(reopened->game.plugin->name, record->game) &&
           json_equal(reopened->options, record->options);
}

struct plugin *reopen_plugin(const struct installation *installation, enum section_kind kind,
                             const char *name, struct origin origin, struct problems *problems)
{
    struct definition found;
    if (lookup_find_plugin(installation, kind, name, &found))
        return found.plugin;
    if (found.plugin && found.plugin->fault)
        plugin_refuse(found.plugin, problems);
    else
        add_error_at(problems, origin, _("the plugin \"%s\" is not installed"), name);
    return NULL;
}

struct section *reopen_section(struct pool *pool, const struct plugin *plugin, json_t *options,
                               struct origin origin, struct problems *problems)
{
    struct section *section = section_copy(pool, NULL);
    const char *key;
    json_t *value;
    json_object_foreach (options, key, value) {
        section_set(pool, section, key, json_string_value(value), origin)->literal = true;
        if (!options_check_keys(section, plugin->exported->options, NULL, problems))
            return NULL;
    }
    return section;
}

static bool check_opener(const struct game *game, const struct record *record,
                         struct problems *problems)
{
    return !game->shape.fixed_opener || record->first == 0 ||
           add_error_at(problems, record->origin,
                        _("first cannot be \"%s\"; seat 1 always opens this game"),
                        (const char[]){(char)('1' + record->first), '\0'});
}

bool reopen_rules(struct game *game, struct pool *pool, const struct installation *installation,
                  const struct record *record, struct problems *problems)
{
    struct plugin *plugin =
        reopen_plugin(installation, SECTION_GAME, record->game, record->origin, problems);
    if (!plugin ||
        !open_check_seats(plugin->name, plugin->game, record->seats, record->origin, problems))
        return false;
    struct definition definition = {
        record->game, SECTION_GAME, plugin,
        reopen_section(pool, plugin, record->options, record->origin, problems)};
    return definition.section &&
           open_game(game, pool, &definition, definition.section, record->seats, problems) &&
           check_opener(game, record, problems);
}

static bool open_anew(struct reopened *reopened, const struct installation *installation,
                      const struct record *record, struct problems *problems)
{
    reopened_free(reopened);
    if (!reopen_rules(&reopened->game, &reopened->pool, installation, record, problems))
        return false;
    reopened->session = session_open(&reopened->game);
    reopened->options = json_incref(record->options);
    return true;
}

bool reopen_game(struct reopened *reopened, const struct installation *installation,
                 const struct record *record, struct problems *problems)
{
    bool ready = is_open_for(reopened, record)
                     ? check_opener(&reopened->game, record, problems)
                     : open_anew(reopened, installation, record, problems);
    if (ready)
        session_begin_record(reopened->session, record);
    return ready;
}
