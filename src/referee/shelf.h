/* The service GG_SHELF: where the learned files of a game are kept. */
#ifndef REFEREE_SHELF_H
#define REFEREE_SHELF_H

#include "referee/game.h"

struct shelf {
    struct gg_shelf service;
    const struct game *game;
    struct gg_learning declared; /* by the player that is being opened */
    char *latest;                /* the path that was last given out */
};

struct shelf shelf_make(const struct game *game);
void shelf_free(struct shelf *shelf);

/* What these return is the caller's to free. */

/* The file for the game with its options, in any folder. */
char *shelf_path_in(const char *folder, const struct game *game);

/* The user's own folder, and such a file in it. NULL for a user with no home. */
char *shelf_own_folder(void);
char *shelf_own_path(const struct game *game);

/* Where the files are that come with the game. NULL for a plugin that is no folder. */
char *shelf_games_folder(const struct plugin *game);

#endif
