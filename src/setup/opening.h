/* Opens a plugin with the settings of a section, and blames a refusal on the right line. */
#ifndef SETUP_OPENING_H
#define SETUP_OPENING_H

#include "referee/game.h"
#include "setup/entry.h"

/* False, and reported, if the game cannot be played with so many seats. */
bool opening_check_seats(const char *name, const struct gg_game *game, int seats,
                         struct origin origin);

/* Opens the entry's game with the settings in `section`. A failure is reported. */
bool opening_game(struct game *game, struct pool *pool, const struct entry *entry,
                  const struct section *section, int seats);

/* Reports what a plugin's `open` had to say, at the line of the option that it blames. */
void opening_report(const char *name, const struct plugin *plugin, const struct section *section,
                    const struct gg_error *error);

#endif
