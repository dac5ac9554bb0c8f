/* Copies what a game draws into a picture, and makes it safe to show. */
#ifndef CORE_PICTURE_GRIDS_H
#define CORE_PICTURE_GRIDS_H

#include "core/game.h"
#include "picture/picture.h"

/* Adds the grids and the status of a view. `names` are the seats'. */
void picture_add_grids(struct picture *picture, const struct game *game, const void *view,
                       const char *const *names);

#endif
