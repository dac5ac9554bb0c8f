/* A question's notices, such as invitations. They have no box, whose lines would be copied too. */
#ifndef DISPLAY_SCREEN_NOTICES_H
#define DISPLAY_SCREEN_NOTICES_H

#include "display/screen/state.h"

/* Paints them with the question's text and the log. */
void notices_paint(struct screen *screen, struct area room);

/* Only one QR code is shown at a time, so that a camera cannot take the wrong one. */
bool notices_have_more_codes(const struct screen *screen);

#endif
