/* Shows a recorded game with all its secrets; at a terminal, a move for each key. */
#ifndef PLAY_PLAYBACK_H
#define PLAY_PLAYBACK_H

#include "core/session.h"
#include "display/display.h"
#include "records/reader.h"

/* The session has begun the record's game. */
enum visit playback_show(struct display *display, struct session *session, const char *game_name,
                         const struct record *record, struct problems *problems);

#endif
