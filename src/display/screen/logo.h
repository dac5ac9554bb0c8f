/* The program's name in large letters, for the home screen. */
#ifndef DISPLAY_SCREEN_LOGO_H
#define DISPLAY_SCREEN_LOGO_H

#include "display/screen/pen.h"

/* Takes the rows that it needs off the top of the room, if enough are left for the rest. */
void logo_paint(struct pen *pen, struct area *room);

#endif
