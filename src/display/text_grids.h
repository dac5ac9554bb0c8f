/* A scene's grids as lines of text. One grid gets boxes; several stand side by side without. */
#ifndef DISPLAY_TEXT_GRIDS_H
#define DISPLAY_TEXT_GRIDS_H

#include "base/buffer.h"
#include "display/scene.h"

/* Grids that do not fit into `width` columns go below the others. */
void text_grids_add(struct buffer *out, const struct scene *scene, int width, bool color);

#endif
