/* Tells the score of the series, and the running score over all games. */
#ifndef PLAY_SCORES_H
#define PLAY_SCORES_H

#include "play/play.h"

/* Puts it where the display keeps it in view. */
void scores_update(struct play *play);
void scores_tell_wins(struct play *play);
/* After a game that has been counted. */
void scores_tell_after_game(struct play *play);

#endif
