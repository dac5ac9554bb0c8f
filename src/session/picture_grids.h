/* Copies what a game draws into a picture, and makes it safe to show. */
#ifndef SESSION_PICTURE_GRIDS_H
#define SESSION_PICTURE_GRIDS_H

#include "picture/picture.h"
#include "referee/game.h"

/* Adds the grids and the status of a view: the game's scenery if `is_rich`, and it has one. `names`
   are the seats' in sentences, and `labels` in titles. */
void picture_add_grids(struct picture *picture, const struct game *game, const void *view,
                       bool is_rich, const char *const *names, const char *const *labels);
/* Has the game say which cells of the active grid to shade, should that be asked for. */
void picture_offer_shade(struct picture *picture, const struct game *game, const void *view);

#endif
