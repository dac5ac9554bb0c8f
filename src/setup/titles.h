/* What menus call games, players and options. All text is translated, harmless, and the pool's. */
#ifndef SETUP_TITLES_H
#define SETUP_TITLES_H

#include "base/json.h"
#include "referee/identity.h"
#include "setup/plan.h"

struct title {
    const char *text, *description;
};

struct title title_of_definition(struct pool *pool, const struct definition *definition);
struct title title_of_option(struct pool *pool, const struct plugin *plugin,
                             const struct gg_option *option);
/* `value` is as it is written in a file. Only a choice may have a description. */
struct title title_of_value(struct pool *pool, const struct plugin *plugin,
                            const struct gg_option *option, const char *value);
/* The title of a game or a preset, followed by those of the record's options that differ from its
   usual ones. If `name` now belongs to another plugin, the title is that of `plugin`. */
const char *title_of_rules(struct pool *pool, const struct installation *installation,
                           const char *name, const char *plugin, json_t *options);

/* The same for a plan, with the options that it is played with. */
const char *plan_title(struct pool *pool, const struct installation *installation,
                       const struct plan *plan);

/* A player's main option if that is a choice, such as a level; otherwise NULL. */
const struct gg_option *level_option(const struct plugin *plugin);

/* Who a player is in the history. `given` has its name as in records, which is tidied so that ai,
   ai:hard and ai:hard#2 are one opponent. `level` is the value of the plugin's level_option(), or
   NULL. */
struct identity identity_make(struct pool *pool, struct identity given, const struct plugin *plugin,
                              const char *level);
void identity_add_titles(struct identity *identity, struct pool *pool,
                         const struct installation *installation);
/* As in "You", "Player 2" and "Computer (Hard)", for one of a game's seats. */
const char *title_of_seat(struct pool *pool, const struct installation *installation,
                          const struct identity *seats, int count, int seat);

#endif
