/* Opens a plugin with the settings of a section, and blames a refusal on the right line. */
#ifndef SETUP_OPEN_PLUGIN_H
#define SETUP_OPEN_PLUGIN_H

#include "referee/game.h"
#include "setup/section_lookup.h"

/* False, with an error, if the game cannot be played with so many seats. */
bool open_check_seats(const char *name, const struct gg_game *game, int seats, struct origin origin,
                      struct problems *problems);

/* Opens the definition's game with the settings in `section`. */
bool open_game(struct game *game, struct pool *pool, const struct definition *definition,
               const struct section *section, int seats, struct problems *problems);

/* Adds what a plugin's `open` had to say, if anything, at the line of the option that it blames. */
void open_explain(bool opened, const char *name, const struct plugin *plugin,
                  const struct section *section, const struct gg_error *error,
                  struct problems *problems);

#endif
