/* Copies what a game draws, and its legal moves, into a picture, and makes them safe to show. */
#ifndef SESSION_PICTURE_PARTS_H
#define SESSION_PICTURE_PARTS_H

#include "picture/picture.h"
#include "referee/game.h"

/* Adds the grids and the status of a view. `names` are the seats' names in sentences, and `labels`
   those in titles. */
void picture_add_grids(struct picture *picture, const struct game *game, const void *view,
                       bool with_scenery, const char *const *names, const char *const *labels);
/* Has the game say which cells of the active grid to shade, should that be asked for. */
void picture_offer_shade(struct picture *picture, const struct game *game, const void *view);

/* The picture has its grids already. */
void picture_add_moves(struct picture *picture, const struct game *game,
                       const struct gg_turn *turn);

#endif
