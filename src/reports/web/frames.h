/* The pictures of one game, as the page's viewer steps through them. */
#ifndef REPORTS_WEB_FRAMES_H
#define REPORTS_WEB_FRAMES_H

#include "session/session.h"

/* The session has just begun the record's game, and is left at its end. Each frame but the first
   has only what has changed. NULL, with an error, if the record breaks the rules. */
json_t *game_frames(struct session *session, const struct record *record,
                    struct problems *problems);

#endif
