/*
 * A recorded game as viewer.js draws it: {"looks": [...], "frames": [...]}.
 *
 * A frame is a picture as in gridgames-wire(7), with the words for the latest move as "event" and,
 * at the end, "result". The grids of all frames share one list of looks. Each frame but the first
 * holds only what has changed: an object stands for changes to an object or array, by key or index,
 * and anything else for a new value.
 */
#ifndef REPORTS_WEB_GAME_FRAMES_H
#define REPORTS_WEB_GAME_FRAMES_H

#include "session/session.h"

/* The session has just begun the record's game. NULL, with an error, if that breaks the rules. */
json_t *game_frames(struct session *session, const struct record *record,
                    struct problems *problems);

#endif
