/* A picture's grids as lines of text. One gets boxes, if its layout has plain lines; several stand
   side by side without. */
#ifndef DISPLAY_TEXT_GRIDS_H
#define DISPLAY_TEXT_GRIDS_H

#include "base/buffer.h"
#include "picture/picture.h"

enum { USUAL_WIDTH = 80 };

/* `width` is the terminal's, or 0 if there is none. Grids that do not fit go below the others. On a
   terminal, a large grid has no boxes even if it is alone. */
void text_grids_add(struct buffer *out, const struct picture *picture, int width, bool color);

#endif
