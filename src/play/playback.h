/* Shows a recorded game with all its secrets; at a terminal, a move for each key. */
#ifndef PLAY_PLAYBACK_H
#define PLAY_PLAYBACK_H

#include "display/display.h"
#include "records/reader.h"
#include "setup/reopen.h"

/* The record's game has been reopened. */
enum visit playback_show(struct display *display, const struct installation *installation,
                         const struct reopened *reopened, const struct record *record,
                         struct problems *problems);

#endif
