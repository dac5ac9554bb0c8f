/* Tells the score of the series, and the running score over all games. */
#ifndef TABLE_SCORES_H
#define TABLE_SCORES_H

#include "table/play.h"

/* Puts it where the display keeps it in view. */
void scores_update(const struct play *play, struct presenter *presenter);
void scores_tell_wins(const struct play *play, struct presenter *presenter);
/* After a game that has been counted. */
void scores_tell_after_game(const struct play *play, struct presenter *presenter);

#endif
