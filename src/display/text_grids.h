/* A picture's grids as lines of text. One grid gets boxes; several stand side by side without. */
#ifndef DISPLAY_TEXT_GRIDS_H
#define DISPLAY_TEXT_GRIDS_H

#include "base/buffer.h"
#include "picture/picture.h"

/* Grids that do not fit into `width` columns go below the others. */
void text_grids_add(struct buffer *out, const struct picture *picture, int width, bool color);

#endif
