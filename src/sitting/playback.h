/* Shows a recorded game with all its secrets; at a terminal, a move for each key. */
#ifndef SITTING_PLAYBACK_H
#define SITTING_PLAYBACK_H

#include "display/display.h"
#include "records/reader.h"
#include "referee/referee.h"

/* The referee has begun the record's game. */
enum visit playback_show(struct display *display, struct referee *referee,
                         const struct record *record);

#endif
