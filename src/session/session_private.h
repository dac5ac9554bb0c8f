/* What the files of the session share. Nothing outside this folder includes it. */
#ifndef SESSION_SESSION_PRIVATE_H
#define SESSION_SESSION_PRIVATE_H

#include "referee/referee.h"
#include "session/session.h"

struct session {
    struct referee referee;
    struct seat_names names;
    struct identity absent[GG_MAX_SEATS]; /* who had each seat that has no player */
    unsigned helped;                      /* as in a record */
    bool is_practice;
    size_t given; /* in a game for practice, the opening of the game that it came from */
};

#endif
