/* Shows a recorded game with all its secrets; at a terminal, a move for each key. */
#ifndef PLAY_PLAYBACK_H
#define PLAY_PLAYBACK_H

#include "core/referee.h"
#include "display/display.h"
#include "records/reader.h"

/* The referee has begun the record's game. */
enum visit playback_show(struct display *display, struct referee *referee,
                         const struct record *record, struct problems *problems);

#endif
