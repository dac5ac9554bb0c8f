/* What the files of the session share. Nothing outside this folder includes it. */
#ifndef CORE_SESSION_PRIVATE_H
#define CORE_SESSION_PRIVATE_H

#include "core/referee.h"
#include "core/session.h"

struct session {
    struct referee referee;
    struct seat_names names;
    struct identity absent[GG_MAX_SEATS]; /* for whom the caller makes the moves of a seat */
};

#endif
