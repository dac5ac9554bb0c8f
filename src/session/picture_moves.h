/* Puts the legal moves into a picture, with what pointing at each cell would do. */
#ifndef SESSION_PICTURE_MOVES_H
#define SESSION_PICTURE_MOVES_H

#include "picture/picture.h"
#include "referee/game.h"

/* The picture has its grids already. */
void picture_add_moves(struct picture *picture, const struct game *game,
                       const struct gg_turn *turn);

#endif
