/* Shows a recorded game with all its secrets; at a terminal, a move for each key. */
#ifndef TABLE_PLAYBACK_H
#define TABLE_PLAYBACK_H

#include "setup/reopen.h"
#include "store/reader.h"
#include "table/presenter.h"

/* The record's game has been reopened. With an analyst, its mistakes are marked. */
enum visit playback_show(struct display *display, const struct installation *installation,
                         const struct reopened *reopened, const struct record *record,
                         const struct player *analyst, struct problems *problems);

/* The same for a game that has just been played and is now begun again, from its first mistake. */
bool playback_review_own(struct presenter *presenter, const struct record *record,
                         const struct player *analyst, struct problems *problems);

#endif
